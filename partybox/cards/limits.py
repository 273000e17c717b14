"""How much of a venue's own the box takes."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from partybox.cards.card import KINDS, LONGEST_TEXT, Card
from partybox.messages.errors import Problem
from partybox.messages.seats import LONGEST_NAME
from partybox.words import phrase
from partybox.words.numbers import Grouped

LARGEST_FILE = 5_000_000
LARGEST_UNPACKED = 50_000_000
MOST_CARDS = 20_000
MOST_LINES = 100_000
"""Empty ones too: a spreadsheet often has them between its cards."""
MOST_COLUMNS = 100
MOST_SHEETS = 50
# Time and memory go by these, not by a file's size. Each leaves room for the most cards with every field filled.
MOST_CELLS = 300_000
MOST_CHARACTERS = 6_000_000
MOST_XML_ELEMENTS = 700_000
MOST_XML_ATTRIBUTES = 1_500_000
MOST_LISTS = 65_000
"""Lists and tables of JSON or TOML."""
MOST_TABLES = 1_000
"""Lists of rows in JSON or TOML, each of which has its headings looked for."""
MOST_KEYS = 25_000
"""Different ones. Each card may have its own."""

MOST_PACKS = 50
MOST_INSTALLED_CARDS = 30_000

POINTS = range(1, 11)
SECONDS = range(1, 601)
MOST_TAGS = 12

T = TypeVar("T")


def too_many_cards() -> Problem:
    return Problem(phrase("cards.file.too_many_cards", n=Grouped(MOST_CARDS)))


def too_many_cells() -> Problem:
    return Problem(phrase("cards.file.too_many_cells"))


def few_enough(items: Iterable[T], spare: int = 0) -> list[T]:
    """Stops at the first item too many. `spare` allows for rows that will turn out to be titles."""
    taken = list(islice(items, MOST_CARDS + spare + 1))
    if len(taken) > MOST_CARDS + spare:
        raise too_many_cards()
    return taken


def lines_of(text: str) -> list[str]:
    if text.count("\n") >= MOST_LINES:
        raise Problem(phrase("cards.file.too_many_lines", n=Grouped(MOST_LINES), most=Grouped(MOST_CARDS)))
    return text.split("\n")


def playable(card: Card) -> bool:
    return (
        (card.kind in KINDS or "." in card.kind)
        and 0 < len(card.text) <= LONGEST_TEXT
        and card.points in POINTS
        and card.seconds in SECONDS
        and (card.effect != "nickname" or 0 < len(card.nickname) <= LONGEST_NAME)
    )
