from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, score_for, taps

BEARS = 3
DECOYS = ("stag", "owls", "shrub", "stag", "owls", "shrub")
BUSHES = 3
GAP = 1250, 1900
SHOWN_FOR = 900
TOO_QUICK, TOO_SLOW = 100, 1200
PENALTY = 400
"""For each tap that isn't for a Bear."""
PAR = 400


class Leap(NamedTuple):
    at: float
    what: str
    bush: int


class Tally(NamedTuple):
    reactions: dict[Leap, float]
    """To each Bear that was tapped for."""
    strays: list[float]


class FalseAlarm(Round, frozen=True, kw_only=True):
    name = "false_alarm"

    leaps: tuple[Leap, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        # A decoy comes first and a Bear last, so that there is something to be fooled by and to wait for.
        first, *decoys = rng.sample(DECOYS, len(DECOYS))
        middle = [*decoys, *["bear"] * (BEARS - 1)]
        at, leaps = 0.0, []
        for what in (first, *rng.sample(middle, len(middle)), "bear"):
            at += rng.uniform(*GAP)
            leaps.append(Leap(at, what, rng.randrange(BUSHES)))
        return cls(seats=seats, leaps=tuple(leaps))

    def ends_at(self, presses: Presses) -> float:
        return self.leaps[-1].at + TOO_SLOW

    def tally(self, own: Sequence[Press]) -> Tally:
        """A second tap for the same Bear is forgiven, and a third is not."""
        strays, reactions = [press.down for press in own if press.down >= 0], {}
        for leap in self.leaps:
            first, last = bisect_left(strays, leap.at + TOO_QUICK), bisect_right(strays, leap.at + TOO_SLOW)
            if leap.what == "bear" and first < last:
                reactions[leap] = strays[first] - leap.at
                del strays[first : min(first + 2, last)]
        return Tally(reactions, strays)

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        def mark(tally: Tally) -> Mark:
            missed = BEARS - len(tally.reactions)
            time = (sum(tally.reactions.values()) + missed * TOO_SLOW + len(tally.strays) * PENALTY) / BEARS
            return Mark(score_for(time - TOO_QUICK, PAR), Line("false_alarm.time", n=round(time)))

        return {seat: mark(self.tally(presses[seat])) for seat in self.seats}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        for leap in self.leaps:
            yield Beat(leap.at, f"false_alarm/{leap.what}")
            yield Beat(leap.at + SHOWN_FOR)

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """The lamps jump at everything, so they are no help."""
        return self.seats if self.showing(t) else ()

    def showing(self, t: float) -> Leap | None:
        return next((leap for leap in self.leaps if 0 <= t - leap.at < SHOWN_FOR), None)

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        # Telling a Bear from a stag takes longer than seeing that something has moved.
        return taps([hand.react(leap.at) + 90 for leap in self.leaps if leap.what == "bear" or hand.blunders(0.08)])

    def excerpt(self, presses: Presses) -> float:
        return next(leap.at for leap in self.leaps if leap.what == "bear") - 2050
