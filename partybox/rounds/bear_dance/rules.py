from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean, median
from typing import Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, score_for, taps

PERIOD = 500, 580
LEAD_IN = 400
TOGETHER, ALONE, ENCORE = 12, 12, 4
"""Beats with the band, without it, and with it again."""
BEATS = TOGETHER + ALONE + ENCORE
TUNE = 8
USUAL_DELAY = 75
"""Only for telling which beat a player's first tap is for. All else is the time between their own taps."""
DOUBLE_TAP = 170
STUMBLE = 200
"""The error of a step that is left out, and the most that any step can cost."""
NO_TEMPO = 180
"""Stands in for the rushing or dragging of a player who took too few steps to tell."""
PAR = 55


class BearDance(Round, frozen=True, kw_only=True):
    name = "bear_dance"
    press_sound = ""

    period: float

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        return cls(seats=seats, period=rng.uniform(*PERIOD))

    def time_of(self, beat: float) -> float:
        return LEAD_IN + beat * self.period

    def beat_at(self, t: float) -> float:
        return (t - LEAD_IN) / self.period

    def hushed(self, beat: float) -> bool:
        return TOGETHER - 0.5 <= beat < TOGETHER + ALONE

    def ends_at(self, presses: Presses) -> float:
        return self.time_of(BEATS - 0.25)

    def steps(self, own: Sequence[Press]) -> list[float | None]:
        """By how much each step without the band was too long, or None if it was left out."""
        start = self.time_of(TOGETHER - 1) + USUAL_DELAY
        steps: list[float | None] = []
        last = None
        for down, _ in own[bisect_left(own, (start - self.period / 2,)) :]:
            if len(steps) >= ALONE:
                break
            if last is None:
                steps += [None] * round((down - start) / self.period)
            elif down - last < DOUBLE_TAP:
                continue
            else:
                beats = max(round((down - last) / self.period), 1)
                steps += [None] * (beats - 1)
                steps.append(min(max(down - last - beats * self.period, -STUMBLE), STUMBLE))
            last = down
        return [*steps, *[None] * ALONE][:ALONE]

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        def mark(steps: list[float | None]) -> Mark:
            wobble = fmean(STUMBLE if step is None else abs(step) for step in steps)
            taken = [step for step in steps if step is not None]
            # Steady rushing or dragging is what takes a dancer furthest from the band, so it counts twice.
            off = wobble + (abs(median(taken)) if len(taken) > ALONE / 2 else NO_TEMPO)
            return Mark(score_for(off, PAR), Line("bear_dance.off", n=round(off)))

        return {seat: mark(self.steps(presses[seat])) for seat in self.seats}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        for place, beat in enumerate(beat for beat in range(BEATS) if not self.hushed(beat)):
            yield Beat(self.time_of(beat), f"bear_dance/step{place % TUNE}")
            between = "hush" if self.hushed(beat + 0.5) else "away" if 2 <= place % TUNE < 6 else "home"
            yield Beat(self.time_of(beat + 0.5), f"bear_dance/{between}")
        yield Beat(self.time_of(TOGETHER + ALONE), "bear_dance/crash")

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """They blink with the band, and drop out with it."""
        # The hair's breadth keeps rounding from putting a beat's own moment before it.
        beat = self.beat_at(t) + 1e-9
        return self.seats if 0 <= beat < BEATS and beat % 1 < 0.5 and not self.hushed(beat) else ()

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        """It takes two beats to find the tempo. Alone, their own is a little off, and each step adds its own slip."""
        haste, drift, moments = hand.rng.gauss(0, 0.4 * hand.skill.error), 0.0, []
        for beat in range(2, BEATS):
            # The band's first beat back comes too late to steer by.
            alone = TOGETHER <= beat <= TOGETHER + ALONE
            drift = drift + hand.rng.gauss(haste, 0.4 * hand.skill.error) if alone else drift / 3
            at = hand.aim(self.time_of(beat)) + drift
            moments += [at] * (not hand.blunders(0.02))
        return taps(moments)

    def excerpt(self, presses: Presses) -> float:
        return self.time_of(TOGETHER - 3.5)
