"""Model players, for a round's moving picture, the demo, and the benchmark that tunes it. Times are milliseconds."""

from math import hypot
from random import Random
from typing import NamedTuple

from partybox.messages.presses import Press

QUICKEST = 130
DRIFT = 0.001
"""For each millisecond of timing error, the share by which a span that is counted in the head goes astray."""
TAP = 60


class Skill(NamedTuple):
    reaction: float
    spread: float
    error: float
    """In timing something that can be seen coming."""
    carelessness: float
    """Multiplies the chance of a blunder."""
    smash_gap: float


SHARP = Skill(220, 35, 20, 0.5, 135)
AVERAGE = Skill(250, 50, 30, 1, 155)
TIPSY = Skill(300, 70, 50, 2, 185)


class Hand(NamedTuple):
    """One player, in front of a TV that shows and sounds everything `lag` late. They don't know that it does."""

    rng: Random
    skill: Skill = AVERAGE
    lag: float = 0

    def reaction(self) -> float:
        """To a lamp, which is never late."""
        return max(self.rng.gauss(self.skill.reaction, self.skill.spread), QUICKEST)

    def react(self, at: float) -> float:
        """When they answer a surprise that the TV is given at that moment."""
        return at + self.lag + self.reaction()

    def aim(self, at: float, unseen_for: float = 0) -> float:
        """When they hit a moment that they see coming on the TV, or have to count towards for `unseen_for`."""
        return at + self.lag + self.rng.gauss(0, self.skill.error * hypot(1, DRIFT * unseen_for))

    def blunders(self, chance: float) -> bool:
        """`chance` is an average player's."""
        return self.rng.random() < chance * self.skill.carelessness

    def smash(self, start: float, end: float) -> list[Press]:
        """As fast as they can, which differs a little from one go to the next."""
        pace, presses = self.rng.gauss(self.skill.smash_gap, 18), []
        # The dice are thrown apart, so that one press more or fewer changes nothing that follows.
        dice = Random(self.rng.random())
        while start < end:
            presses.append(Press(start, start + 45))
            start += max(dice.gauss(pace, 15), 70)
        return presses


def taps(moments: list[float]) -> list[Press]:
    """In order, less any that would come before the finger is up again."""
    presses: list[Press] = []
    for at in sorted(moments):
        if not presses or at > presses[-1].up + 20:
            presses.append(Press(at, at + TAP))
    return presses
