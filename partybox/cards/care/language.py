"""Which of the eight languages a card is in. It would rather say that it can't tell than take Dutch for German.

Detectors that go by letter counts always name a language, and on three words they often name the wrong one. This goes
by the alphabet and by common words.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from partybox.cards.care import OTHER
from partybox.cards.care.lexicon import HAN, Lexicon, lexicons, unaccented, words_of
from partybox.cards.care.phrases import listed, spellings

ENOUGH = {"latin": 0.36, "cyrillic": 0.2}
"""The share of a card's words that must look like the language. Fewer languages can be taken for Russian."""
SHORT = 3
"""So few words can all be rare ones, so their being strange says nothing."""

_SENTENCE_END = re.compile(r"[.!?;/|\n]+\s|\(")
_NAME = re.compile(r"(?<=[^\s.!?:] )[A-ZÀ-ÞĀ-Ž][a-zß-ž]+")
_HAN = re.compile(f"[{HAN}]")
_CYRILLIC = re.compile("[\u0400-\u052f]")
_TWO_SCRIPTS_IN_A_WORD = re.compile("[a-z][\u0400-\u052f]|[\u0400-\u052f][a-z]")
_NOT_ASCII_LETTER = re.compile(f"[^\\W\\d\\x00-\\x7f{HAN}ªº]")


class _Evidence(NamedTuple):
    score: float
    """A point for each common word, and a half for each other word that is spelt as the language spells."""
    common: int
    foreign: int
    oddly_spelt: int


class _Profile:
    def __init__(self, lexicon: Lexicon, foreign: set[str]) -> None:
        self.common = _vocabulary(lexicon)
        self.letters, self.telltale = set(lexicon.letters), set(lexicon.telltale_letters)
        self._foreign = foreign - self.common
        self._typical, self._alien = (re.compile(f"(?:{each})\\w*") for each in (lexicon.typical, lexicon.alien))

    def weigh(self, words: set[str], letters: set[str]) -> _Evidence:
        rare = words - self.common
        common, line = len(words) - len(rare) + bool(letters & self.telltale), " ".join(rare)
        score = common + len(self._typical.findall(line)) / 2
        return _Evidence(score, common, len(rare & self._foreign), len(self._alien.findall(line)))


def language_of(text: str) -> str | None:
    """One of the eight, or `OTHER` if any sentence is plainly in another, or None if there is too little to go by."""
    text = unicodedata.normalize("NFKC", text)
    whole = _language(text)
    if whole != OTHER and len(sentences := _SENTENCE_END.split(text)) > 1 and OTHER in map(_language, sentences):
        return OTHER
    return whole


def likeliest(text: str, languages: Iterable[str], *, hinted: bool) -> str | None:
    """For a card that can't be told alone: the first of the best of these, if nothing speaks against it.

    Something must also speak for it, unless the card is short and not `hinted`.
    """
    words, letters, profiles = _words(text), _letters(text), _profiles()
    weighed = {
        name: profiles[name].weigh(words, letters)
        for name in languages
        if name in profiles and letters <= profiles[name].letters and (letters or name != "ru")
    }
    if not weighed:
        return None
    name, best = max(weighed.items(), key=lambda item: item[1].score)
    spoken_for = best.common > 0 if len(words) > SHORT else best.score > 0 or not hinted
    return name if spoken_for and not best.foreign and not best.oddly_spelt else None


def _language(text: str) -> str | None:
    words, letters = _words(text), _letters(text)
    if text.isascii():
        return _among("latin", words, letters)
    if _TWO_SCRIPTS_IN_A_WORD.search(text.lower()):
        return OTHER
    if not letters <= _latin_letters():
        letters = _letters(_NAME.sub("", text))
    cyrillic = {letter for letter in letters if _CYRILLIC.match(letter)}
    if not letters - cyrillic <= _latin_letters():
        return OTHER
    if not cyrillic and not _HAN.search(text):
        return _among("latin", words, letters | {*"¿¡"}.intersection(text))
    # A word or two in Latin letters is usually a brand or a title.
    latin = set(filter(str.isascii, words))
    if _among("latin", latin, letters - cyrillic) == OTHER:
        return OTHER
    return _among("cyrillic", set(filter(_CYRILLIC.match, words)), cyrillic) if cyrillic else "zh"


def _among(script: str, words: set[str], letters: set[str]) -> str | None:
    fitting = {
        name: profile
        for name, profile in _profiles().items()
        if (name == "ru") == (script == "cyrillic") and letters <= profile.letters | profile.telltale
    }
    if not fitting:
        return OTHER
    if not words:
        return None
    counts = {name: len(words & profile.common) + bool(letters & profile.telltale) for name, profile in fitting.items()}
    most = max(counts.values())
    weighed = {name: fitting[name].weigh(words, letters) for name, count in counts.items() if count == most}
    name, best = max(weighed.items(), key=lambda item: item[1].score - item[1].foreign - item[1].oddly_spelt)
    against, share = best.foreign + best.oddly_spelt, best.score / len(words)
    if against and 2 * against >= best.common:
        return OTHER if best.foreign > best.common or (against > 1 and len(words) > SHORT) else None
    if share >= ENOUGH[script] and (best.common or script == "cyrillic"):
        return name
    return OTHER if len(words) > SHORT and not best.common and share < ENOUGH[script] / 2 else None


def _vocabulary(lexicon: Lexicon) -> set[str]:
    phrases = listed(f"{lexicon.drinking.anywhere}, {lexicon.drinking.own}, {lexicon.touch.anywhere}")
    alone = {word.rstrip("*") for phrase in phrases if " " not in phrase for word in spellings(phrase)}
    return alone | set(unaccented(lexicon.common).split())


def _words(text: str) -> set[str]:
    return set(filter(str.isalpha, words_of(text)))


def _letters(text: str) -> set[str]:
    return set() if text.isascii() else set(_NOT_ASCII_LETTER.findall("".join(set(text.lower()))))


@cache
def _profiles() -> dict[str, _Profile]:
    foreign = _vocabulary(lexicons()[OTHER])
    return {name: _Profile(lexicon, foreign) for name, lexicon in lexicons().items() if lexicon.typical}


@cache
def _latin_letters() -> set[str]:
    return {letter for name, profile in _profiles().items() if name != "ru" for letter in profile.letters}
