from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, score_for, taps

BEES = 26, 42
"""In all. The range is wide, so that guessing its middle is a poor bet."""
BUNCHES, LARGEST = 8, 7
FIRST_AT, FIRST_BEES = 600, 3
CROSSING = 2800
QUIET = 1500
"""Once the bees have gone, the count closes when nobody has tapped for this long."""
LEAST_GRACE, MOST_GRACE = 1000, 3500
PAR = 1.4


class Bunch(NamedTuple):
    at: float
    bees: int
    butterflies: int
    leftwards: bool
    loops: bool
    whirl: float
    """Where its dance begins, as a share of a turn."""


class CountTheBees(Round, frozen=True, kw_only=True):
    name = "count_the_bees"
    press_sound = "count_the_bees/notch"
    """The same for all, so that nobody can follow a neighbour by ear."""

    bunches: tuple[Bunch, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        # The first bunch is an easy one, and the last has two bees or more, so that everyone ends on it.
        sizes = [FIRST_BEES, *[1] * (BUNCHES - 2), 2]
        for _ in range(rng.randint(*BEES) - sum(sizes)):
            sizes[rng.choice([n for n in range(1, BUNCHES) if sizes[n] < LARGEST])] += 1
        at, bunches = float(FIRST_AT), []
        for n, bees in enumerate(sizes):
            butterflies, loops = (rng.choice((0, 0, 1, 2)), rng.random() < 0.4) if n else (1, False)
            bunches.append(Bunch(at, bees, butterflies, n % 2 == 0, loops, rng.random()))
            at += 200 * bees + (rng.uniform(400, 900) if n else 1700)
        return cls(seats=seats, bunches=tuple(bunches))

    @property
    def bees(self) -> int:
        return sum(bunch.bees for bunch in self.bunches)

    @property
    def gone_at(self) -> float:
        return self.bunches[-1].at + CROSSING

    def ends_at(self, presses: Presses) -> float:
        end = self.gone_at + LEAST_GRACE
        for down in sorted(p.down for own in presses.values() for p in own if p.down > end - QUIET):
            if down <= end:
                end = min(down + QUIET, self.gone_at + MOST_GRACE)
        return end

    def count(self, own: Sequence[Press]) -> int:
        """A tap before there is any bee to see is forgiven."""
        return sum(press.down >= self.bunches[0].at for press in own)

    def time(self, own: Sequence[Press]) -> float:
        """From the last bunch to the last tap. To finish before it is to guess, which is no better than being slow."""
        return abs((own[-1].down if own else 0) - self.bunches[-1].at)

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        def mark(own: Sequence[Press]) -> Mark:
            off, time = self.count(own) - self.bees, self.time(own)
            less_than_a_bee = time / (time + CROSSING)
            why = "over" if off > 0 else "under" if off else "right"
            return Mark(score_for(abs(off) + less_than_a_bee, PAR), Line(f"count_the_bees.{why}", n=abs(off)))

        return {seat: mark(presses[seat]) for seat in self.seats}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        # Every bunch sounds alike, whatever its size.
        for bunch in self.bunches:
            yield Beat(bunch.at, "count_the_bees/swarm")
        yield Beat(self.gone_at, "count_the_bees/last_taps")

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """For as long as there are bees about."""
        return self.seats if self.bunches[0].at <= t < self.gone_at else ()

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        """Takes in a bunch, taps it out, and turns to the next. Up to three are seen at a glance, and more are not."""
        moments, free = [], 0.0
        for bunch in self.bunches:
            muddle = 0.02 + 0.08 * max(bunch.bees - 3, 0) + 0.04 * bunch.butterflies + 0.04 * bunch.loops
            seen = bunch.bees + hand.blunders(muddle) * hand.rng.choice((-1, 1))
            free = max(free, hand.react(bunch.at + 400) + 90 * seen)
            for _ in range(seen):
                moments.append(free)
                free += max(hand.rng.gauss(1.5 * hand.skill.smash_gap, 25), 110)
        return taps(moments)

    def excerpt(self, presses: Presses) -> float:
        return self.bunches[0].at - 300
