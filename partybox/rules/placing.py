"""From a round's presses to its places."""

from collections.abc import Mapping
from typing import NamedTuple

from partybox.messages.presses import Presses, until
from partybox.rules.rounds import Mark, Round
from partybox.rules.words import Line

ABSENT = Mark(-1, Line("round.absent"))
DECIMALS = 6
"""Scores that differ only in a float's last digits are equal."""


class Result(NamedTuple):
    end: float
    marks: Mapping[int, Mark]

    @property
    def scores(self) -> dict[int, float]:
        return {seat: mark.score for seat, mark in self.marks.items()}

    @property
    def places(self) -> dict[int, int]:
        return places(self.scores)

    @property
    def took_part(self) -> list[int]:
        return [seat for seat, mark in self.marks.items() if mark is not ABSENT]


def judge_round(round: Round, presses: Presses) -> Result:
    """Whoever never touched their button comes behind everyone who tried."""
    end = round.ends_at(presses)
    presses = until(presses, end)
    marks = round.marks(presses)
    return Result(end, {seat: marks[seat] if presses[seat] else ABSENT for seat in round.seats})


def places(scores: Mapping[int, float]) -> dict[int, int]:
    """Those who are level share the better place: 1, 2, 2, 4."""
    level = {seat: round(score, DECIMALS) for seat, score in scores.items()}
    return {seat: 1 + sum(other > score for other in level.values()) for seat, score in level.items()}


def losers(places: Mapping[int, int]) -> tuple[int, ...]:
    """Those in last place, unless that is everyone."""
    return tuple(seat for seat, place in places.items() if place == max(places.values()) > 1)
