"""Bonus cards as their owner sees them."""

from collections import Counter
from collections.abc import Callable, Iterable

from partybox.cards.card import EFFECTS, Card
from partybox.rules.prompts import Choose, Option, plain_options
from partybox.rules.words import Face, Line, reading

KINDS = tuple(Face(effect, Line(f"yorsh.effect_{effect}")) for effect in EFFECTS)


def face(card: Card, seat: int | None = None, target: int | None = None) -> Face:
    return Face(card.effect, reading(card, seat, target))


def key(card: Card) -> str:
    return f"{card.effect}:{card.text}"


def options(cards: Iterable[Card], usable: Callable[[Card], bool] = lambda card: True) -> tuple[Option, ...]:
    return tuple(
        Option(key(card), Line(f"yorsh.titles.{card.effect}"), face=face(card), copies=copies, enabled=usable(card))
        for card, copies in sorted(Counter(cards).items(), key=lambda held: not usable(held[0]))
    )


def choose_from(cards: tuple[Option, ...], seat: int, line: Line) -> Choose:
    return Choose(seats=(seat,), lines=(line,), options=cards + plain_options("actions.back"), kinds=KINDS)


def take(cards: list[Card], choice: str | None) -> Card | None:
    """Removes the chosen card from a hand. Back, or no answer, takes none."""
    return next((cards.pop(index) for index, card in enumerate(cards) if key(card) == choice), None)
