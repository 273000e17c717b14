"""One file of one shape, and what came of it."""

import multiprocessing
from pathlib import Path
from typing import NamedTuple

from benchmarks.limits import capped
from benchmarks.limits.shapes import Shape

# Each reader starts from a process that has imported the box, and holds none of the files that were made here.
_FRESH = multiprocessing.get_context("forkserver")
_FRESH.set_forkserver_preload([capped.__name__])


class Trial(NamedTuple):
    count: int
    outcome: str
    seconds: float
    megabytes: int
    why: str = ""

    @property
    def answered(self) -> bool:
        return self.outcome in ("read", "refused")


def tried(shape: Shape, count: int, folder: Path) -> Trial:
    content = shape.file(count)
    # A zip file's size shows only once it is packed.
    while len(content) > shape.largest:
        content = shape.file(count := int(0.95 * count * shape.largest / len(content)))
    (path := folder / f"file.{shape.reader}").write_bytes(content)
    answers, to = _FRESH.Pipe(duplex=False)
    with answers, to:
        process = _FRESH.Process(target=capped.report, args=(shape.reader, path, to))
        process.start()
        process.join()
        return Trial(count, *answers.recv()) if answers.poll() else Trial(count, "stopped", float("inf"), 0)
