"""Bonus cards as their owner sees them."""

from collections import Counter
from collections.abc import Callable

from partybox.cards.card import EFFECTS, Card
from partybox.games.yorsh.state import State
from partybox.rules.prompts import Choose, Option, plain_options
from partybox.rules.words import UNPICKED, Face, Line, reading

KINDS = tuple(Face(effect, Line(f"yorsh.effect_{effect}")) for effect in EFFECTS)


def face(card: Card, seat: int | None = None, target: int | None = None) -> Face:
    return Face(card.effect, reading(card, seat, target))


def preview(game: State, seat: int, card: Card) -> Face:
    """With as many of its names as are known before it is played."""
    others = game.others(seat)
    return face(card, seat, others[0] if len(others) == 1 else UNPICKED)


def key(card: Card) -> str:
    return f"{card.effect}:{card.text}"


def options(game: State, seat: int, usable: Callable[[Card], bool] = lambda card: True) -> tuple[Option, ...]:
    def option(card: Card, copies: int) -> Option:
        title = Line(f"yorsh.titles.{card.effect}")
        return Option(key(card), title, face=preview(game, seat, card), copies=copies, enabled=usable(card))

    held = (option(card, copies) for card, copies in Counter(game.holdings[seat].bonuses).items())
    return tuple(sorted(held, key=lambda card: not card.enabled))


def choose_from(game: State, cards: tuple[Option, ...], seat: int, line: Line) -> Choose:
    choices = cards + plain_options("actions.back")
    cursor = next(index for index, choice in enumerate(choices) if choice.enabled)
    kinds = () if seat in game.face_up else KINDS
    return Choose(seats=(seat,), lines=(line,), options=choices, cursor=cursor, kinds=kinds)


def take(cards: list[Card], choice: str | None) -> Card | None:
    """Removes the chosen card from a hand. Back, or no answer, takes none."""
    return next((cards.pop(index) for index, card in enumerate(cards) if key(card) == choice), None)
