"""What the TV is given at each moment of a round that model players play."""

from itertools import cycle
from typing import Any, Literal

from partybox.extensions import ROUNDS, loaded
from partybox.messages.presses import is_down, until
from partybox.messages.seats import MASCOTS
from partybox.messages.units import MS
from partybox.messages.view import Arena, Hint, Placing, RoundPlay, SeatView, View
from partybox.rules.demonstration import demonstration, modelled
from partybox.rules.hands import AVERAGE, SHARP, TIPSY, Skill
from partybox.rules.rounds import Round
from partybox.testing.rounds import CHEATS, Cheat, play_round
from partybox.words import catalogue
from partybox.words.games import game_words

Frame = tuple[View, int]
TEACHING_MS = 10_000
"""How long before the round's start its lesson is taken to begin."""


class RoundViews:
    def __init__(self, kind: type[Round], players: int = 4, seed: int = 0, *, smashing: bool = False) -> None:
        skills: list[Skill | Cheat] = [CHEATS["mashing"]] if smashing else [AVERAGE, SHARP, TIPSY]
        table = dict(zip(range(1, players + 1), cycle(skills), strict=False))
        self.round, self.presses, self._result = play_round(kind, table, seed)
        self.end = self._result.end
        self._words = catalogue("table") | game_words(loaded(ROUNDS)[kind.name])
        forecast = modelled(self.round)
        self._forecast = RoundPlay(self.round, forecast, 0, self.round.ends_at(forecast))

    def teaching(self, t: float) -> Frame:
        play = RoundPlay(*demonstration(type(self.round)), -TEACHING_MS * MS)
        tried = self.round.seats[: int(t // 1000)]
        return self._frame("teach", play, t - TEACHING_MS, to_try=True, tried=tried, forecast=self._forecast)

    def playing(self, t: float) -> Frame:
        down = tuple(seat for seat, own in self.presses.items() if is_down(own, t))
        return self._frame(
            "play" if t >= 0 else "ready", RoundPlay(self.round, until(self.presses, t), 0), t, down=down
        )

    def result(self, t: float = 2000) -> Frame:
        places = self._result.places
        placings = tuple(
            Placing(
                seat,
                places[seat],
                self._words.text(why.key, n=why.n, text=why.text),
                "won" if places[seat] == 1 else "lost" if places[seat] == max(places.values()) else "",
            )
            for seat, (_, why) in self._result.marks.items()
        )
        return self._frame("result", RoundPlay(self.round, self.presses, 0, self.end), self.end + t, placings=placings)

    def _frame(
        self, phase: Literal["teach", "ready", "play", "result"], play: RoundPlay, t: float, **more: Any
    ) -> Frame:
        words, seats = self._words, self.round.seats
        title, rule, tap, hold = (words.text(f"{self.round.name}.{key}") for key in ("title", "rule", "tap", "hold"))
        players = tuple(SeatView(seat, words.text(f"animals.{MASCOTS[seat].animal}")) for seat in seats)
        hint = Hint(words.text("hints.everyone"), tap, hold)
        return View("game", None, Arena(phase, title, rule, seats, play, **more), players, hint), round(t * MS)
