"""Every word that a player, the staff or an owner reads. Each `.pot` file here is one catalogue: see docs/words.md."""

from functools import cache
from pathlib import Path

from partybox.words.catalogue import Catalogue
from partybox.words.parsed import read_cached

FOLDER = Path(__file__).parent


@cache
def catalogue(name: str) -> Catalogue:
    """One of the box's own, read when it is first wanted."""
    return read_cached(FOLDER / f"{name}.pot")


def phrase(key: str, /, **blanks: object) -> str:
    """A line of the catalogue that the key begins with: `phrase("notices.disk_full")` is in `notices.pot`."""
    return catalogue(key.partition(".")[0]).text(key, **blanks)
