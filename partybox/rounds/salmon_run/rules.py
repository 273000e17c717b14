from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, score_for, taps, tv_delay

RISES = 1300, 1050, 850, 700, 580
"""From the water to the paw. Every deal has all five, and the slowest comes first."""
REACH = 0.11
"""The share of its rise by which a fish may be short of the paw, or past it. So a fast one is harder to catch."""
GAP = 800, 1300
JUDGED_AFTER = 450
SHOWN_FOR = 700
NO_SWIPE = 1500
"""The error of letting a fish go by, which is more than that of any swipe."""
FAIR_ERROR, PAR = 60, 0.4


class Fish(NamedTuple):
    leaps: float
    rise: int
    heading: int
    """1 to the right, and -1 to the left."""

    @property
    def crosses(self) -> float:
        return self.leaps + self.rise

    @property
    def judged(self) -> float:
        return self.crosses + JUDGED_AFTER

    @property
    def lands(self) -> float:
        return self.crosses + self.rise

    def swipe(self, own: Sequence[Press]) -> float | None:
        """How late it was. Only the first tap while the fish is in the air counts."""
        first = bisect_left(own, (self.leaps,))
        return own[first].down - self.crosses if first < len(own) and own[first].down < self.judged else None

    def caught(self, error: float | None) -> bool:
        return error is not None and abs(error) <= REACH * self.rise


Errors = dict[int, float | None]


class SalmonRun(Round, frozen=True, kw_only=True):
    name = "salmon_run"
    press_sound = "salmon_run/swipe"

    fishes: tuple[Fish, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        at, fishes = 0.0, []
        for rise in (RISES[0], *rng.sample(RISES[1:], len(RISES) - 1)):
            fishes.append(Fish(at + rng.uniform(*GAP), rise, rng.choice((1, -1))))
            at = fishes[-1].lands
        return cls(seats=seats, fishes=tuple(fishes))

    def ends_at(self, presses: Presses) -> float:
        return max(self.fishes[-1].lands, self.fishes[-1].judged + SHOWN_FOR)

    def verdicts(self, presses: Presses) -> dict[Fish, Errors]:
        """Each fish is judged by what was known of the TV's delay by then, so no catch is ever taken back."""
        seen: list[float] = []
        verdicts = {}
        for fish in self.fishes:
            swipes = {seat: fish.swipe(presses[seat]) for seat in self.seats}
            seen += [late for late in swipes.values() if late is not None]
            delay = tv_delay(seen)
            verdicts[fish] = {seat: None if late is None else late - delay for seat, late in swipes.items()}
        return verdicts

    def errors(self, presses: Presses) -> dict[int, float]:
        """Each player's mean, by all that is known of the delay in the end."""
        swipes = {seat: [fish.swipe(presses[seat]) for fish in self.fishes] for seat in self.seats}
        delay = tv_delay(late for own in swipes.values() for late in own if late is not None)
        return {
            seat: fmean(NO_SWIPE if late is None else abs(late - delay) for late in own) for seat, own in swipes.items()
        }

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        verdicts, marks = self.verdicts(presses), {}
        for seat, error in self.errors(presses).items():
            catch = sum(fish.caught(errors[seat]) for fish, errors in verdicts.items())
            # However large the error is, it costs less than one fish.
            cost = len(self.fishes) - catch + error / (error + FAIR_ERROR)
            marks[seat] = Mark(score_for(cost, PAR), Line("salmon_run.catch", n=catch))
        return marks

    def beats(self, presses: Presses) -> Iterator[Beat]:
        for fish, errors in self.verdicts(presses).items():
            yield Beat(fish.leaps, f"salmon_run/leap{fish.rise}")
            yield Beat(fish.judged, "salmon_run/catch" if any(map(fish.caught, errors.values())) else "salmon_run/miss")
            yield Beat(fish.judged + SHOWN_FOR)

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """Those who still have their swipe, and then those who caught the fish."""
        for fish, errors in self.verdicts(presses).items():
            if fish.leaps <= t < fish.judged:
                return [seat for seat, error in errors.items() if error is None]
            if 0 <= t - fish.judged < SHOWN_FOR:
                return [seat for seat, error in errors.items() if fish.caught(error)]
        return ()

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        # Now and then a player snatches at it.
        return taps([hand.aim(fish.crosses) - hand.rng.uniform(60, 200) * hand.blunders(0.06) for fish in self.fishes])

    def excerpt(self, presses: Presses) -> float:
        return self.fishes[0].leaps - 200
