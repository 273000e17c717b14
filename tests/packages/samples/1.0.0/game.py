"""Honey: every dip into the hive is a spoonful, unless it wakes the bees."""

from __future__ import annotations

from typing import Self

from msgspec import field

from partybox.rules.game import Game, Setup
from partybox.rules.prompts import Answer, Choose, plain_options
from partybox.rules.steps import CommonStep, Drinks, OwnStep, Step
from partybox.rules.words import Board, Entry, Line, Standing

LAPS = {"short": 2, "medium": 4, "long": 6}


class Dip(OwnStep["Honey"]):
    spoons: int = 0

    def ask(self, game: Honey) -> Choose:
        line = Line("honey.dip_or_stop", self.seat, n=self.spoons)
        return Choose(seats=(self.seat,), lines=(line,), options=plain_options("honey.dip", "honey.stop"), is_turn=True)

    def run(self, game: Honey, answer: Answer) -> None:
        if answer.choice != "dip":
            game.jars[self.seat] += self.spoons
            return
        game.reveals += 1
        if game.chance.pick(range(4)):
            game.then(Dip(self.seat, self.spoons + 1))
        else:
            game.then(Drinks({self.seat: 1}, (Line("honey.stung", self.seat),)))


class Lap(Step["Honey"]):
    left: int

    def run(self, game: Honey, answer: Answer) -> None:
        if self.left:
            game.admit_newcomers()
            game.then(*(Dip(seat) for seat in game.present), Lap(self.left - 1))
        else:
            game.winners = [seat for seat in game.players if game.jars[seat] == max(game.jars.values())]
            game.report("game_over", winners=game.winners)


class Honey(Game, kw_only=True, tag="honey"):
    name = "honey"
    lesson = ("honey", "bees")

    jars: dict[int, int]
    stack: list[CommonStep | Dip | Lap] = field(default_factory=list)

    @classmethod
    def deal(cls, setup: Setup) -> Self:
        game = cls(chance=setup.chance, players=sorted(setup.players), jars=dict.fromkeys(setup.players, 0))
        game.then(Lap(LAPS[setup.length]))
        return game

    def standing(self, seat: int) -> Standing:
        return Standing(self.jars[seat])

    def result(self) -> Board:
        entries = tuple(Entry(seat, (self.jars[seat],), winner=seat in self.winners) for seat in self.players)
        return Board(Line("titles.honey"), (Line("honey.spoons"),), entries, len(entries))

    def seat(self, seat: int) -> None:
        self.jars[seat] = 0

    def unseat(self, seat: int) -> None:
        del self.jars[seat]
