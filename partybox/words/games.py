"""A game's own words, which all lie under its name."""

from functools import cache
from typing import get_args

from partybox.extensions import Extension
from partybox.messages.cues import Sound
from partybox.messages.errors import Problem
from partybox.words.catalogue import SHARED_PREFIXES, Catalogue
from partybox.words.lines_file import read_lines, read_sounds
from partybox.words.parsed import read_cached


@cache
def game_words(game: Extension) -> Catalogue:
    found = Catalogue()
    for path in sorted((game.folder / "words").glob("*.*")):
        if path.suffix in (".pot", ".toml"):
            found |= read_cached(path) if path.suffix == ".pot" else read_lines(path)

    def in_full(key: str) -> str:
        if key.startswith(SHARED_PREFIXES):
            return f"{game.name}.{key}"
        if not key.startswith(f"{game.name}."):
            raise Problem(f"its line {key!r} is outside its namespace: call it {game.name}.{key}")
        return key

    wordings = {in_full(key): texts for key, texts in found.wordings.items()}
    return Catalogue(wordings, frozenset(map(in_full, found.counted)))


@cache
def game_sounds(game: Extension) -> dict[str, Sound]:
    """The sound that goes with each line: from its class, and from the `[sounds]` of any lines in TOML."""
    sounds = {f"{game.name}.{key}": sound for sound, keys in game.value.sounds.items() for key in keys}
    if strays := sounds.keys() - game_words(game).wordings.keys():
        raise Problem(f"it has a sound for {min(strays)!r}, which is not one of its lines")
    for path in sorted((game.folder / "words").glob("*.toml")):
        sounds |= {key: sound for key, sound in read_sounds(path).items() if key in game_words(game)}
    if unknown := [sound for sound in sounds.values() if sound not in get_args(Sound)]:
        raise Problem(f"there is no sound called {unknown[0]!r}")
    return sounds
