"""The last races and the last rounds, one file each, for `partybox race` and `partybox round`."""

from collections.abc import Collection, Sequence
from pathlib import Path

KEPT = 20
SUFFIXES = {"race": ".csv", "round": ".json"}
"""Each kind has a folder, `races` and `rounds`."""
FILE_NAME = "|".join(rf"{kind}-[0-9]{{8}}\{suffix}" for kind, suffix in SUFFIXES.items())

Trace = tuple[str, str]
"""A file's name and its text."""


def of_kind(traces: Sequence[Trace], kind: str) -> list[Trace]:
    return [trace for trace in traces if trace[0].startswith(f"{kind}-")]


def added(traces: Sequence[Trace], text: str, kind: str) -> list[Trace]:
    """Newest first. They are numbered, because the box's wall clock may say anything."""
    alike = of_kind(traces, kind)
    number = int(Path(alike[0][0]).stem.removeprefix(f"{kind}-")) + 1 if alike else 1
    return [(f"{kind}-{number:08}{SUFFIXES[kind]}", text), *(old for old in traces if old not in alike[KEPT - 1 :])]


def read(data_dir: Path) -> list[Trace]:
    paths = [path for kind in SUFFIXES for path in sorted(_files(data_dir, kind), reverse=True)[:KEPT]]
    return [(path.name, path.read_bytes().decode(errors="replace")) for path in paths]


def write(data_dir: Path, traces: Sequence[Trace], written: Sequence[Trace], kinds: Collection[str]) -> None:
    """Makes the folders hold `traces` in place of `written`. Nothing is synced: that would delay the next save."""
    for kind in kinds:
        if of_kind(traces, kind) == of_kind(written, kind):
            continue
        folder = data_dir / f"{kind}s"
        folder.mkdir(exist_ok=True)
        draft = folder / f"{kind}.new"
        for name, text in set(of_kind(traces, kind)) - set(written):
            draft.write_bytes(text.encode())
            draft.replace(folder / name)
        for path in _files(data_dir, kind):
            if path.name not in dict(traces):
                path.unlink()


def _files(data_dir: Path, kind: str) -> list[Path]:
    return list((data_dir / f"{kind}s").glob(f"{kind}-{'[0-9]' * 8}{SUFFIXES[kind]}"))
