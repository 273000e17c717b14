"""Finds a picture's SVG file. `honey/hive` is a game's or a round's own, and a bare name is the box's."""

from functools import cache
from pathlib import Path

from partybox.extensions import GAMES, loaded, owner_of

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
