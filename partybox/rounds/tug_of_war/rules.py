from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from partybox.messages.seats import DEMONSTRATORS
from partybox.rules.rounds import DELAYS, Beat, Hand, Line, Mark, Press, Presses, Round, score_for, tv_delay, until

COUNT, COUNTS = 900, 3
GO = COUNT * COUNTS
STOP = GO + 8000
EAGER = 150
"""A pull that comes this much before the table's start still counts."""
DECIDED = STOP + DELAYS[1]
SPLASH = DECIDED + 450
END = SPLASH + 350
DRUM = 500
PAR = 50


class Effort(NamedTuple):
    pulls: float
    spare: float
    """From the last pull to the finish. Of two with as many pulls, the one who got there first is stronger."""


class TugOfWar(Round, frozen=True, kw_only=True):
    name = "tug_of_war"
    least_players = 2
    smashing = True
    press_sound = "tug_of_war/creak"

    teams: tuple[tuple[int, ...], tuple[int, ...]]
    """The left one and the right one, each from the edge of the mud outwards."""

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        order, half = tuple(rng.sample(seats, len(seats))), (len(seats) + rng.randrange(2)) // 2
        return cls(seats=seats, teams=(order[:half], order[half:]))

    @property
    def in_lesson(self) -> bool:
        """Then the names on screen are not those of the two who pull."""
        return self.seats == DEMONSTRATORS

    def ends_at(self, presses: Presses) -> float:
        return END

    def efforts(self, presses: Presses) -> dict[int, Effort]:
        """The start and the finish both move by how late the table began, which is how late its TV is."""
        firsts = ((own, bisect_left(own, (GO - 2 * EAGER,))) for own in presses.values())
        delay = tv_delay(own[n].down - GO for own, n in firsts if n < len(own))

        def effort(own: Sequence[Press]) -> Effort:
            first, last = bisect_left(own, (GO + delay - EAGER,)), bisect_left(own, (STOP + delay,))
            return Effort(last - first, STOP + delay - own[last - 1].down if last > first else 0)

        return {seat: effort(presses[seat]) for seat in self.seats}

    def by_head(self, efforts: Mapping[int, Effort]) -> list[Effort]:
        """Each team's average, so that the smaller has the same chance."""
        return [Effort(*map(fmean, zip(*(efforts[seat] for seat in team), strict=True))) for team in self.teams]

    def leaders(self, efforts: Mapping[int, Effort]) -> tuple[int, ...]:
        left, right = self.by_head(efforts)
        return () if left == right else self.teams[right > left]

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        """The winners have the upper half of the scale, and the others the lower."""
        efforts = self.efforts(presses)
        winners = self.leaders(efforts)

        def mark(seat: int, effort: Effort) -> Mark:
            own = 100 - score_for(effort.pulls + effort.spare / STOP, PAR)
            return Mark(50 * (seat in winners) + own / 2, Line("tug_of_war.pulls", n=int(effort.pulls)))

        return {seat: mark(seat, effort) for seat, effort in efforts.items()}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        yield from (Beat(at, "count") for at in range(0, GO, COUNT))
        yield Beat(GO, "tug_of_war/horn")
        yield from (Beat(at, "tug_of_war/drum") for at in range(GO + DRUM, STOP, DRUM))
        yield Beat(STOP, "tug_of_war/whistle")
        yield Beat(SPLASH, "tug_of_war/splash" if self.leaders(self.efforts(presses)) else "")

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """Each team in turn, and then whichever leads. That is looked at only on the drum, or they would flicker."""
        if t < GO:
            return (*self.teams, self.seats)[int(max(t, 0) // COUNT)]
        drum = SPLASH if t >= SPLASH else min(t - (t - GO) % DRUM, STOP)
        return self.leaders(self.efforts(until(presses, drum))) or self.seats

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        return hand.smash(hand.aim(GO), hand.react(STOP))

    def excerpt(self, presses: Presses) -> float:
        return END - 2700
