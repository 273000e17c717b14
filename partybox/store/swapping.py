"""Changes several files together, or none of them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from partybox.disk import sync_folder


@contextmanager
def swapped(files: Mapping[Path, bytes | None]) -> Iterator[None]:
    """None removes a file. If the disk fails, or the body raises, each is put back as it was.

    All the writing comes first, so that putting back takes only renames, which need no room on the disk.
    """
    with ExitStack() as tidying, ExitStack() as putting_back:
        for path, content in files.items():
            tidying.callback(_discard, _beside(path, "new"))
            if content is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                _write(_beside(path, "new"), content)
        for path, content in files.items():
            if path.exists():
                path.replace(_beside(path, "old"))
                putting_back.callback(_beside(path, "old").replace, path)
            if content is not None:
                _beside(path, "new").replace(path)
                putting_back.callback(_discard, path)
        for folder in {path.parent for path in files}:
            sync_folder(folder)
        yield
        putting_back.pop_all()
    for path in files:
        _discard(_beside(path, "old"))


def _beside(path: Path, role: str) -> Path:
    """Hidden, so that neither the shelf nor a backup takes it for a pack."""
    return path.with_name(f".{path.name}.{role}")


def _write(path: Path, content: bytes) -> None:
    # A backup holds the players' hands.
    path.touch(0o600 if ".zip" in path.suffixes else 0o666)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
