"""A game played through its rules alone. News is heard at once, unless a test stops for it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from partybox.cards.card import Card
from partybox.cards.shelf import load_packs
from partybox.messages.units import MINUTE
from partybox.rules.chance import Chance
from partybox.rules.game import Game, Length, Setup
from partybox.rules.moves import Away, Interrupt, Join, Leave, Move
from partybox.rules.prompts import Answer, Placed, Tell
from partybox.rules.sips import Bar
from partybox.settings import combine
from partybox.table.dealer import Dealer


def setup(
    players: int | Sequence[int] = 3,
    length: Length = "short",
    *,
    seed: int = 0,
    cards: Mapping[str, Sequence[Card]] | None = None,
    choices: Mapping[str, str] | None = None,
    **settings: Any,
) -> Setup:
    """`players` is a number, or the seats. Unless `cards` are given, those of every installed game are there."""
    seats, chosen = list(range(1, players + 1)) if isinstance(players, int) else players, combine(settings)
    if cards is None:
        cards = {kind: stock.cards for kind, stock in Dealer(load_packs(None)[0]).stock(chosen).items()}
    return Setup(seats, length, choices or {}, cards, chosen, Chance(str(seed)))


class Play:
    def __init__(self, kind: type[Game], setup: Setup, bar: Bar | None = None) -> None:
        self.settings, self.bar, self.now = setup.settings, bar or Bar(), 0
        self.heard: list[str] = []
        """The keys of the lines of all the news so far."""
        self.game: Any
        self.game, self.log = kind.start(replace(setup, choices={**kind.first_choices(), **setup.choices}), self.pour)

    def pour(self, seat: int, drinks: int) -> int:
        return self.bar.pour(seat, drinks, now=self.now, settings=self.settings)

    # What there is to see.

    @property
    def prompt(self) -> Any:
        return self.game.prompt()

    @property
    def asked(self) -> tuple[Any, ...]:
        """The kind of prompt, and then the seats that it asks."""
        return self.prompt.kind, *self.prompt.seats

    @property
    def options(self) -> list[str]:
        return [option.key for option in self.prompt.options if option.enabled]

    @property
    def card(self) -> str:
        return str(self.prompt.card.line.text)

    @property
    def scores(self) -> list[int]:
        return [self.game.standing(seat).score for seat in self.game.players]

    @property
    def sips(self) -> dict[int, int]:
        return self._sum("sips")

    @property
    def tab(self) -> dict[int, int]:
        return self._sum("tab")

    def events(self, type: str) -> list[dict[str, Any]]:
        return [event.details for event in self.log if event.type == type]

    # What there is to do.

    def move(self, move: Move, stop: bool = False) -> Self:
        self.log += self.game.apply(move, self.pour)
        return self if stop else self.listen()

    def listen(self) -> Self:
        while isinstance(self.prompt, Tell):
            self.heard += [line.key for line in self.prompt.lines]
            self.time_out(stop=True)
        return self

    def choose(self, choice: object, stop: bool = False) -> Self:
        """An option's key, or a seat."""
        return self.move(Answer(self.game.step, str(choice)), stop)

    def hold(self, *seats: int, stop: bool = False) -> Self:
        """These seats vote against, or agree."""
        assert self.prompt.kind in ("vote", "agree")
        return self.move(Answer(self.game.step, seats=seats), stop)

    def race(self, picked: int, stop: bool = False) -> Self:
        assert self.prompt.kind == "race"
        return self.move(Answer(self.game.step, seats=(picked,)), stop)

    def round(self, scores: Mapping[int, float], name: str = "race", stop: bool = False) -> Self:
        return self.move(Placed(self.game.step, round=name, scores=dict(scores)), stop)

    def time_out(self, stop: bool = False) -> Self:
        return self.move(Answer(self.game.step), stop)

    def menu(self, seat: int, action: str) -> Self:
        return self.move(Interrupt(seat, action))

    def join(self, seat: int) -> Self:
        return self.move(Join(seat))

    def leave(self, seat: int) -> Self:
        return self.move(Leave(seat))

    def away(self, seat: int, away: bool = True) -> Self:
        return self.move(Away(seat, away))

    def wait(self, minutes: int) -> Self:
        self.now += minutes * MINUTE
        return self

    def _sum(self, what: str) -> dict[int, int]:
        totals: Counter[int] = Counter()
        for drink in self.events("drink"):
            totals[drink["seat"]] += drink[what]
        return dict(+totals)
