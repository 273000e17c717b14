"""The word lists in `languages/`, and text in the form in which they are written."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from partybox.cards.care import LANGUAGES, OTHER

HAN = "\u3400-\u9fff"

_BLANK = re.compile(r"\{\w+\}")
_UNSEEN = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufe0f]+")
_APART = re.compile(f"([{HAN}]+|[0-9]+)")
_STRETCHED = re.compile(r"(\w)\1\1+")
_BREAK = re.compile(r"[.,;:!?()。、–—]+")
_NO_LETTER = re.compile("[^\\w. \u3099\u309a]+")


class Topic(Struct, forbid_unknown_fields=True):
    """Each is a list with commas between its phrases. `phrases.py` says how a phrase is written."""

    anywhere: str = ""
    """These count in a card of any language, since people mix them."""
    own: str = ""
    """These mean something else in another language."""
    inside: str = ""
    """These count in the middle of a word too."""
    vessels: str = ""
    handling: str = ""
    """A vessel counts only with one of these, anywhere in the card: alone, it may be a prop."""
    innocent: str = ""
    innocent_inside: str = ""
    innocent_as_spelt: str = ""
    """Words that only an accent tells from one that counts."""


class Lexicon(Struct, forbid_unknown_fields=True):
    drinking: Topic
    touch: Topic
    common: str = ""
    letters: str = ""
    """Besides a to z."""
    telltale_letters: str = ""
    typical: str = ""
    """A regular expression for spellings that are usual in the language."""
    alien: str = ""
    """And one for those that aren't, but are in a language that looks like it."""


@cache
def lexicons() -> dict[str, Lexicon]:
    folder = Path(__file__).with_name("languages")
    return {
        name: msgspec.convert(tomllib.loads((folder / f"{name}.toml").read_text("utf-8")), Lexicon)
        for name in (*LANGUAGES, OTHER)
    }


def unaccented(text: str) -> str:
    """In small letters too. People leave accents out, and type wide letters."""
    if text.isascii():
        return text.lower()
    return _UNSEEN.sub("", unicodedata.normalize("NFKD", text).casefold()).replace("ł", "l").replace("œ", "oe")


def words_of(text: str) -> list[str]:
    """`_` stands for a player's name, and `.` for any stop."""
    text = unaccented(_BLANK.sub(" _ ", text.replace("_", " ")))
    text = " ".join(_APART.split(_STRETCHED.sub(r"\1", text)))
    return _NO_LETTER.sub(" ", _BREAK.sub(" . ", text)).split()
