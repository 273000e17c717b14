"""Finds a picture's SVG file. `quiz/buzzer` is a game's or a round's own, and a bare name is the box's."""

import re
from functools import cache
from pathlib import Path

from partybox.extensions import GAMES, loaded, owner_of
from partybox.messages.errors import Problem

FOLDER = Path(__file__).parent
STAND_IN = "cards"


@cache
def _drawings(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.svg"))}


def all_art() -> dict[str, Path]:
    return _drawings(FOLDER) | {
        f"{game}/{name}": path
        for game, extension in loaded(GAMES).items()
        for name, path in _drawings(extension.folder / "art").items()
    }


def find_art(name: str) -> Path | None:
    """A game that has no drawing of that name borrows the box's, or else another game's."""
    game, _, bare = name.rpartition("/")
    if not game:
        return _drawings(FOLDER).get(name)
    own = [owner.folder / "art"] if (owner := owner_of(game)) else []
    folders = (*own, FOLDER, *(other.folder / "art" for other in loaded(GAMES).values()))
    return next((_drawings(folder)[bare] for folder in folders if bare in _drawings(folder)), None)


def art_file(name: str) -> Path:
    return find_art(name) or FOLDER / f"{STAND_IN}.svg"


def read_svg(path: Path) -> tuple[str, str]:
    """What is inside its outermost element, and its view box."""
    try:
        source = path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        raise Problem(f"can't read {path.name}: {error.strerror}") from None
    if not (found := re.search(r"""<svg[^>]*viewBox=["']([^"']+)["'][^>]*>(.*)</svg>""", source, re.DOTALL)):
        raise Problem(f"{path.name} is not an SVG drawing with a viewBox")
    return found[2], found[1]
