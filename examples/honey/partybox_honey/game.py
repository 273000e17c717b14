"""The rules. The entry point names `Honey`, and the box finds the rest of the game beside this file."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar, Self

from msgspec import field

from partybox.messages.cues import Sound
from partybox.messages.events import GameOver
from partybox.rules.game import Game, Setup
from partybox.rules.prompts import Answer, Choose, plain_options
from partybox.rules.steps import CommonStep, Drinks, OwnStep, Step
from partybox.rules.words import Board, Entry, Line, Standing
from partybox_honey.bot import HoneyBot
from partybox_honey.events import Kept, Stung
from partybox_honey.hive import COMBS, Hive
from partybox_honey.settings import HoneySettings

LAPS = {"short": 2, "medium": 4, "long": 6}


class Dip(OwnStep["Honey"]):
    spoons: int = 0

    def ask(self, game: Honey) -> Choose:
        line = Line("honey.dip_or_stop" if self.spoons else "honey.your_turn", self.seat, n=self.spoons)
        return Choose(seats=(self.seat,), lines=(line,), options=plain_options("honey.dip", "honey.stop"), is_turn=True)

    def run(self, game: Honey, answer: Answer) -> None:
        game.awake = False
        # A player who doesn't answer stops, which can do them no harm.
        if answer.choice == "dip":
            self._dip(game)
        elif self.spoons:
            game.jars[self.seat] += self.spoons
            game.report(Kept(self.seat, self.spoons))
            game.tell(Line("honey.kept", self.seat, n=self.spoons), to=[self.seat])

    def _dip(self, game: Honey) -> None:
        game.reveals += 1  # Or Oops could take a sting back.
        if game.chance.pick(range(COMBS)) < game.bees:
            game.awake = True
            game.report(Stung(self.seat, self.spoons))
            game.then(Drinks({self.seat: 1}, (Line("honey.stung", self.seat),)))
        else:
            game.then(Dip(self.seat, self.spoons + 1))


class Lap(Step["Honey"]):
    def run(self, game: Honey, answer: Answer) -> None:
        if game.laps_left:
            game.laps_left -= 1
            game.admit_newcomers()
            game.then(*(Dip(seat) for seat in game.present), Lap())
        else:
            game.winners = [seat for seat in game.players if game.jars[seat] == max(game.jars.values())]
            game.report(GameOver(game.winners))


class Honey(Game, kw_only=True, tag="honey"):
    name = "honey"
    lesson = ("spoon", "bee")
    advert = "hive"
    settings = HoneySettings
    bot = HoneyBot()
    far_behind = 5
    sounds: ClassVar[Mapping[Sound, Collection[str]]] = {"success": ("kept",), "failure": ("stung",)}

    bees: int
    laps_left: int
    jars: dict[int, int]
    awake: bool = False
    """From a sting until the next answer, since the game goes on while the news of it is told."""
    stack: list[CommonStep | Dip | Lap] = field(default_factory=list)

    @classmethod
    def deal(cls, setup: Setup) -> Self:
        game = cls(
            chance=setup.chance,
            players=sorted(setup.players),
            bees=setup.settings.of(HoneySettings).bees,
            laps_left=LAPS[setup.length],
            jars=dict.fromkeys(setup.players, 0),
        )
        game.then(Lap())
        return game

    def seat(self, seat: int) -> None:
        self.jars[seat] = 0

    def unseat(self, seat: int) -> None:
        del self.jars[seat]

    def standing(self, seat: int) -> Standing:
        return Standing(self.jars[seat])

    def piles(self) -> Sequence[tuple[Line, int]]:
        return [(Line("honey.laps_left"), self.laps_left)]

    def on_show(self) -> Hive:
        top = self.stack[-1] if self.stack else None
        return Hive(self.bees, top.spoons if isinstance(top, Dip) else 0, self.awake)

    def result(self) -> Board:
        entries = tuple(Entry(seat, (self.jars[seat],), winner=seat in self.winners) for seat in self.players)
        return Board(Line("honey.titles.honey"), (Line("honey.spoons"),), entries, len(entries))
