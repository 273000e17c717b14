"""Lets bots try a game before it is offered, so that a missing line is found at the start and not in mid-game."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct, structs

from partybox.cards.shelf import load_packs
from partybox.rules.chance import Chance
from partybox.rules.game import Game, Setup
from partybox.rules.simulation import bot_move
from partybox.rules.words import CARD, Face, Line
from partybox.settings import Settings
from partybox.table.dealer import Dealer

TABLES = (2, 4, 8)
MOST_MOVES = 400


def lines_in_a_trial(kind: type[Game]) -> Iterator[str]:
    """The keys of all that a few short games would say and show."""
    dealer, settings, chance = Dealer(load_packs(None)[0]), Settings(), Chance("trial")
    choices = {question: answers[0] for question, answers in kind.questions.items()}
    for players in TABLES:
        cards = dealer.supply(settings, chance, kind.name)
        game, _ = kind.start(Setup(range(1, players + 1), "short", choices, cards, settings, chance.fork()), _pour)
        rng = chance.random()
        for prompt in islice(iter(game.prompt, None), MOST_MOVES):
            hands = [(game.standing(seat), game.hand(seat), game.hand_summary(seat)) for seat in game.players]
            yield from _keys_in((prompt, game.piles(), hands))
            yield from (f"actions.{action}" for seat in game.players for action in game.actions(seat))
            game.apply(bot_move(game, rng), _pour)
        if game.over:
            yield from _keys_in(game.result())
            yield from [f"{kind.name}.award_brave"] * any(game.bravery().values())


def _pour(seat: int, drinks: int) -> int:
    return drinks


def _keys_in(value: Any) -> Iterator[str]:
    if isinstance(value, Line):
        yield from [value.key] * (value.key != CARD)
        return
    if isinstance(value, Face):
        yield f"titles.{value.picture}"
    if isinstance(value, Struct | tuple | list):
        for item in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from _keys_in(item)
