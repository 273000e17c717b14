"""Lists the entry points of installed packages.

`importlib.metadata` does the same, but it imports an e-mail parser and a zip reader to do it, which would add an eighth
to the box's start. A test holds the two to the same answer.
"""

import contextlib
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple


class EntryPoint(NamedTuple):
    name: str
    value: str
    """As `module:attribute`."""
    distribution: str


def entry_points(group: str) -> list[EntryPoint]:
    found = []
    for distribution, folder in _distributions().items():
        with contextlib.suppress(OSError):
            section = ""
            for line in map(str.strip, (folder / "entry_points.txt").read_text("utf-8", "replace").splitlines()):
                if line.startswith("["):
                    section = line.strip("[]")
                elif section == group and "=" in line and not line.startswith("#"):
                    name, _, value = line.partition("=")
                    found.append(EntryPoint(name.strip(), value.partition("[")[0].strip(), distribution))
    return found


def _distributions() -> dict[str, Path]:
    """Each one's folder of metadata. Of two with one name, the first on the path is the one that is imported."""
    found: dict[str, Path] = {}
    for place in sys.path:
        with contextlib.suppress(OSError):
            for name in os.listdir(place or "."):  # noqa: PTH208
                if name.endswith((".dist-info", ".egg-info")):
                    stem = name.rpartition(".")[0].partition("-")[0]
                    found.setdefault(re.sub(r"[_.]+", "-", stem).lower(), Path(place, name))
    return found
