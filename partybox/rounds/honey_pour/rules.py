from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, score_for, tv_delay

PAW, LINE, BRIM = 550, 1000, 1130
"""Millilitres. The paw hides all that is above the first."""
WARM_UP, FAST, SLOW = 1800, (1450, 1700), (2200, 2500)
"""How long a jar takes to fill to the line."""
OOZE = 100
"""Honey is this slow to start, so mashing pours none."""
SLACK, SHOWN_FOR = 1800, 1500
BELIEVABLE = -120, 280
"""A warm-up that is further out than this is a slip, and says nothing about the TV."""
ALIKE = 120
SPILL = 200
"""Millilitres, on top of the miss itself."""
PAR = 45


class Jar(NamedTuple):
    opens: float
    fills_in: float

    @property
    def closes(self) -> float:
        return self.opens + self.fills_in + SLACK

    def flows(self, own: Sequence[Press], t: float) -> list[tuple[float, float]]:
        """From when to when honey has run into it. A player may stop, and top it up."""
        t = min(t, self.closes)
        near = own[max(bisect_left(own, (self.opens,)) - 1, 0) : bisect_left(own, (t,))]
        return [
            (start, end)
            for down, up in near
            # The first test only saves time: this is asked in every frame, and mashing makes many presses.
            if down + OOZE < up and (start := max(down, self.opens) + OOZE) < (end := min(up, t))
        ]

    def poured_for(self, own: Sequence[Press], t: float) -> float:
        return sum(end - start for start, end in self.flows(own, t))

    def level(self, own: Sequence[Press], t: float, delay: float) -> float:
        poured_for = self.poured_for(own, t)
        return max(poured_for - delay, 0) * LINE / self.fills_in if poured_for else 0

    def spills_at(self, own: Sequence[Press], delay: float) -> float | None:
        room = self.fills_in * BRIM / LINE + delay
        for start, end in self.flows(own, self.closes):
            if end - start > room:
                return start + room
            room -= end - start
        return None


def cost(level: float) -> float:
    return abs(level - LINE) + SPILL * (level > BRIM)


class HoneyPour(Round, frozen=True, kw_only=True):
    name = "honey_pour"
    gesture = "hold"
    press_sound = "honey_pour/glug"

    jars: tuple[Jar, ...]
    """The first is a warm-up in plain sight, and doesn't count."""

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        jars = [Jar(0, WARM_UP)]
        for pace in rng.sample((FAST, SLOW), 2):
            jars.append(Jar(jars[-1].closes + SHOWN_FOR, rng.uniform(*pace)))
        return cls(seats=seats, jars=tuple(jars))

    def ends_at(self, presses: Presses) -> float:
        return self.jars[-1].closes

    def jar_at(self, t: float) -> Jar:
        return next((jar for jar in reversed(self.jars) if jar.opens <= t), self.jars[0])

    def delay(self, presses: Presses) -> float:
        """Players see their jars late, and so pour too long. What the table overdid in the warm-up settles out."""
        jar = self.jars[0]
        overdone = [jar.poured_for(own, jar.closes) - jar.fills_in for own in presses.values()]
        rough = tv_delay(late for late in overdone if BELIEVABLE[0] <= late <= BELIEVABLE[1])
        # A window that moves with the table takes in the same players however late the TV is.
        return tv_delay(late for late in overdone if abs(late - rough) <= ALIKE)

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        delay = self.delay(presses)

        def mark(own: Sequence[Press]) -> Mark:
            off = sum(cost(jar.level(own, jar.closes, delay)) for jar in self.jars[1:])
            return Mark(score_for(off, PAR), Line("honey_pour.off", n=round(off)))

        return {seat: mark(presses[seat]) for seat in self.seats}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        delay = self.delay(presses)
        for jar in self.jars:
            hidden = jar != self.jars[0]
            yield Beat(jar.opens, "honey_pour/paw" if hidden else "honey_pour/jar")
            yield Beat(jar.closes, "honey_pour/reveal")
            for own in presses.values():
                if at := jar.spills_at(own, delay if hidden else 0):
                    yield Beat(at, "honey_pour/spill")

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """While there is a jar to fill."""
        return self.seats if 0 <= t < self.jar_at(t).closes else ()

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        presses = []
        for jar in self.jars:
            down = hand.react(jar.opens) + hand.rng.uniform(0, 350)
            unseen_for = 0 if jar == self.jars[0] else jar.fills_in * (1 - PAW / LINE)
            daydream = hand.rng.gauss(0, 220) * hand.blunders(0.08)
            presses.append(Press(down, hand.aim(down + OOZE + jar.fills_in, unseen_for) + daydream))
        return presses

    def excerpt(self, presses: Presses) -> float:
        return -100
