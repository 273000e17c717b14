"""The 72 cards, and what a hand is worth."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from partybox.rules.words import Face, Line

Name = Literal["category", "steal", "social", "blackout", "hookup", "one", "two", "three", "four", "six"]

# Cheapest to give up first, which is the order in which a hand is offered.
COPIES: dict[Name, int] = {
    "steal": 6, "blackout": 4, "category": 12, "social": 4, "hookup": 2,
    "one": 14, "two": 12, "three": 9, "four": 6, "six": 3,
}  # fmt: skip
DRINKS: dict[Name, int] = {"one": 1, "two": 2, "three": 3, "four": 4, "six": 6}
DECK = tuple(name for name, copies in COPIES.items() for _ in range(copies))
HAND_SIZE = 5
FACE_DOWN = Face("face_down", Line("beer.card_face_down"))


def total(hand: Iterable[Name]) -> int:
    return sum(DRINKS.get(name, 0) for name in hand)


def best_first(hand: Iterable[Name]) -> list[Name]:
    return sorted(hand, key=list(COPIES).index, reverse=True)


@cache
def face(name: Name, kiss: bool) -> Face:
    if name in DRINKS:
        return Face(name, Line("beer.card_drinks", n=DRINKS[name]), str(DRINKS[name]))
    return Face(name, Line("beer.card_hookup_kiss" if name == "hookup" and kiss else f"beer.card_{name}"))
