"""Whom a card suits, from a rating, an age, or the name of a deck's level."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from partybox.cards.card import Rating
from partybox.cards.headings import words
from partybox.cards.vocabulary import ANY_AGE, BOLD, GENTLE, RATINGS, folded

_YEARS = r"(?:years?|yrs|jahren?|anos|ans|lat|лет|років|岁|歲)"
_MARKED_AGE = re.compile(
    rf"(?:\+|ab|fsk|pegi|ages?|des|desde|od|от|с|від)(\d\d?)\+?{_YEARS}?|(\d\d?)(?:\+{_YEARS}?|{_YEARS}(?:\+|以上)?|禁)"
    # A bare small number could as well be a level or a count of stars.
    r"|(1[2-9]|2[01])"
)
_CHINESE_BOLD = [word for word in BOLD | {"成人"} if not word.isascii() and word >= "\u4e00"]


@lru_cache(maxsize=256)
def rating_of(value: str) -> Rating | None:
    word = re.sub(r"[\s_–‑-]", "", folded(value[:40])).removesuffix(".")
    if age := _MARKED_AGE.fullmatch(word):
        return _for_years(int(age[1] or age[2] or age[3]))
    return cast(Rating | None, RATINGS.get(word))


def age_rating(value: str) -> Rating | None:
    """Under a heading that says it is an age, any number is one. A range suits its youngest."""
    if folded(value.strip()) in ANY_AGE:
        return "family"
    if re.fullmatch(r"\d(?:[.,]\d{1,9})?[eE]\+?0?\d", value.strip()):  # As a spreadsheet may write 18.
        return _for_years(round(float(value.replace(",", "."))))
    years = re.fullmatch(r"\D{0,20}?(\d\d?)(?:\D.{0,20})?", value.strip())
    return rating_of(value) or (_for_years(int(years[1])) if years else None)


@lru_cache(maxsize=256)
def is_bold(name: str) -> bool:
    """Whether a level, a list, a sheet or a file is named as being for adults, as `spicy_dares` is."""
    named = any(word in BOLD or (len(word) > 1 and RATINGS.get(word) == "adult") for word in words(name))
    return named or bool(re.search(r"(?<!\d)(18|21) ?\+|\+18", name[:60])) or any(map(name[:60].count, _CHINESE_BOLD))


def names_levels(cells: Iterable[str]) -> bool:
    return any(
        is_bold(cell[:60]) or (rating_of(cell) and not cell.isdigit()) for cell in list(dict.fromkeys(cells))[:50]
    )


def is_gentle(name: str) -> bool:
    return "".join(words(name)) in GENTLE


def _for_years(years: int) -> Rating:
    return "family" if years < 12 else "bar" if years < 18 else "adult"
