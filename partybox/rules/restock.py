"""When staff tighten the rating or drop a pack in mid-game, cards that no longer suit are swapped where they lie."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from partybox.cards.card import Card
from partybox.rules.game import Game
from partybox.rules.steps import Drinks, Told
from partybox.rules.words import CARD, Line
from partybox.settings import Settings


def restock(
    game: Game, settings: Settings, supply: Callable[[], Mapping[str, Sequence[Card]]], dropped: Collection[str] = ()
) -> None:
    """`dropped` are the texts of cards whose packs are no longer dealt, or whose words rule them out."""
    game.tighten(settings)
    held = dict.fromkeys(cards_in(game))
    unsuitable = dict.fromkeys(
        card for card in held if card.text in dropped or not card.suits(settings.rating, settings.tags_left_out)
    )
    if not unsuitable or game.over:
        return
    asked = game.prompt()
    on_the_table = not unsuitable.keys().isdisjoint(cards_in(game.stack[-1]))
    swaps = _replacements(list(unsuitable), supply(), Counter(card.text for card in held))
    _map_cards(game, lambda card: swaps.get(card, card))
    if lost := unsuitable.keys() - swaps.keys():
        game.withdraw(lost)
        top = game.stack[-1]
        for steps in game.steps_in_play():
            steps[:] = [step for step in steps if lost.isdisjoint(cards_in(step))]
        on_the_table |= asked is not None and top.ask(game) != asked
    _unsay(game, list(unsuitable))
    if on_the_table:
        game.renew(game.stack[-1])
        game.tell(Line("not_ok"))


def _replacements(cards: list[Card], supply: Mapping[str, Sequence[Card]], uses: Counter[str]) -> dict[Card, Card]:
    """Like for like where possible, and a repeat only when the supply has run out. Points stay, so scores do."""
    swaps = {}
    for card in cards:
        alike = [other for other in supply[card.kind] if other.effect == card.effect]
        if stock := alike or [other for other in supply[card.kind] if other.effect != "cancel"]:
            fresh = min(stock, key=lambda other: uses[other.text])
            uses[fresh.text] += 1
            swaps[card] = structs.replace(fresh, points=card.points)
    return swaps


def _unsay(game: Game, cards: list[Card]) -> None:
    """A card's words outlive it in news that is still to be told, and in the nickname that it gave."""
    texts, names = {card.text for card in cards}, [card.nickname for card in cards]
    for step in game.stack:
        if isinstance(step, Told | Drinks) and step.card and step.card.line.text in texts:
            step.card, step.lines = None, tuple(line for line in step.lines if line.key != CARD)
    game.nicknames = {
        seat: name for seat, name in game.nicknames.items() if not any(given.startswith(name) for given in names)
    }


def cards_in(state: Struct) -> list[Card]:
    found: list[Card] = []

    def note(card: Card) -> Card:
        found.append(card)
        return card

    _map_cards(state, note)
    return found


def _map_cards(value: Any, change: Callable[[Card], Card]) -> Any:
    match value:
        case Card():
            return change(value)
        case list():
            value[:] = [_map_cards(item, change) for item in value]
        case dict():
            value.update({key: _map_cards(item, change) for key, item in value.items()})
        case Struct() if not value.__struct_config__.frozen:
            for name in value.__struct_fields__:
                setattr(value, name, _map_cards(getattr(value, name), change))
    return value
