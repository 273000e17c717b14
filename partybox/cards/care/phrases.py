"""Finds any of some thousands of phrases in a card, in a time that goes by the card and not by the phrases.

A phrase is words with spaces between. `sip(|s)` gives endings, `drink*` takes any ending, `glass/cup` is either word,
`~` is a gap of up to four words, `#` is a small number, `_` is a player's name and `.` is a stop or the card's
end.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from partybox.cards.care.lexicon import unaccented

KEY = 3
"""Phrases are filed under this many of their first letters."""

_ENDINGS = re.compile(r"(.*)\((.*)\)(.*)")
_NUMBERS = """1 2 3 4 5 6 7 8 9 10 one two three four five six ten zwei drei vier funf sechs zehn uno dos tres cuatro
cinco seis diez deux trois quatre cinq dix dois duas quatro dez dwa trzy cztery piec два две три четыре пять"""


def keys_of(words: Iterable[str]) -> set[str]:
    return {word[:KEY] for word in words}


def listed(phrases: str) -> list[str]:
    return [unaccented(phrase.strip()) for phrase in phrases.split(",") if phrase.strip()]


class Phrases:
    def __init__(self, whole_words: Iterable[str], inside: Iterable[str] = ()) -> None:
        self._filed: dict[str, list[str]] = defaultdict(list)
        for phrase in whole_words:
            first, *others = phrase.split()
            rest = "".join(map(_slot, others))
            for word in spellings(first):
                assert "*" not in word[:KEY], phrase
                self._filed[word[:KEY]].append(_pattern(word[KEY:]) + rest)
        self._compiled: dict[str, re.Pattern[str]] = {}
        self._inside = [re.compile(either)] if (either := "|".join(map(re.escape, inside))) else []

    def found(self, line: str, keys: set[str]) -> bool:
        """The line is the card's words, with a space before each and after the last."""
        return any(pattern.search(line) for pattern in self._patterns(keys))

    def struck_out(self, line: str, keys: set[str]) -> str:
        """All are found before any is struck, so that phrases which overlap don't depend on their order."""
        for start, end in [match.span() for pattern in self._patterns(keys) for match in pattern.finditer(line)]:
            line = line[:start] + re.sub(r"\S", "0", line[start:end]) + line[end:]
        return line

    def _patterns(self, keys: set[str]) -> Iterator[re.Pattern[str]]:
        for key in keys & self._filed.keys():
            if key not in self._compiled:
                self._compiled[key] = re.compile(f" {re.escape(key)}(?:{'|'.join(self._filed[key])})(?= )")
            yield self._compiled[key]
        yield from self._inside


def spellings(slot: str) -> Iterator[str]:
    for word in slot.split("/"):
        if word == "#":
            yield from _NUMBERS.split()
        elif match := _ENDINGS.fullmatch(word):
            yield from (match[1] + ending + match[3] for ending in match[2].split("|"))
        else:
            yield word


def _pattern(word: str) -> str:
    return re.escape(word).replace(r"\*", r"\w*+")


def _slot(slot: str) -> str:
    return r"(?: \w++){0,4}?" if slot == "~" else f" (?:{'|'.join(map(_pattern, spellings(slot)))})"
