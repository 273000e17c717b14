"""A game's own words, which all lie under its name."""

from functools import cache

from partybox.extensions import Extension
from partybox.messages.errors import Problem
from partybox.words.catalogue import SHARED_PREFIXES, Catalogue, read_po
from partybox.words.lines_file import read_lines


@cache
def game_words(game: Extension) -> Catalogue:
    found = Catalogue()
    for path in sorted((game.folder / "words").glob("*.*")):
        if path.suffix in (".pot", ".toml"):
            found |= read_po(path) if path.suffix == ".pot" else read_lines(path)

    def in_full(key: str) -> str:
        if key.startswith(SHARED_PREFIXES):
            return f"{game.name}.{key}"
        if not key.startswith(f"{game.name}."):
            raise Problem(f"its line {key!r} is outside its namespace: call it {game.name}.{key}")
        return key

    wordings = {in_full(key): texts for key, texts in found.wordings.items()}
    return Catalogue(wordings, frozenset(map(in_full, found.counted)))
