"""The Bear calls twice. A late TV adds the same to everybody's time, so it changes no places."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf
from random import Random
from typing import Literal, NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, is_down, score_for

FEINTS = ("leave", "out", "ajar")
"""The steps of going away. A feint breaks off after one of them, and the later the more convincing."""
FOOLS = {"leave": 0.02, "out": 0.04, "ajar": 0.08}
"""The chance that an average player falls for it."""
PLOTS = (
    (("leave",), ("leave", "out")),
    (("ajar",), ("out", "ajar"), ("ajar", "ajar")),
)
"""The feints that each visit may have."""
LASTS = {"knock": 800, "enter": 250, "sniff": 950, "leave": 450, "out": 200, "ajar": 250, "boo": 500}
LINGERS = 250, 900
LIE_BY = 2200
"""From the knock. Until then the Bear notices nothing."""
TOO_SLOW = 1400
CAUGHT, WORST = 1500, 2200
"""What a visit costs: from stirring just before the slam, to never lying down or never getting up."""
QUICKEST, PAR = 100, 260
LAST_LOOK = 700


class Act(NamedTuple):
    at: float
    what: str
    seat: int | None = None
    """Whom he sniffs."""


class Visit(NamedTuple):
    acts: tuple[Act, ...]

    @property
    def knock(self) -> float:
        return self.acts[0].at

    @property
    def slam(self) -> float:
        return self.acts[-1].at


class Fate(NamedTuple):
    what: Literal["safe", "caught", "dozed"]
    at: float
    cost: float


class PlayDead(Round, frozen=True, kw_only=True):
    name = "play_dead"
    gesture = "hold"
    press_sound = "play_dead/flop"

    visits: tuple[Visit, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        at, visits = 0.0, []
        for plots in PLOTS:
            visits.append(_visit(at, rng.choice(plots), seats, rng))
            at = visits[-1].slam + TOO_SLOW
        return cls(seats=seats, visits=tuple(visits))

    def visit(self, t: float) -> Visit:
        return next((visit for visit in reversed(self.visits) if visit.knock <= t), self.visits[0])

    def fate(self, visit: Visit, own: Sequence[Press]) -> Fate:
        """As it will be if they don't move again."""
        lie_by = visit.knock + LIE_BY
        up = next((press.up for press in own if press.down <= lie_by < press.up), lie_by)
        if up < visit.slam:
            return Fate("caught", up, CAUGHT + (WORST - CAUGHT) * (visit.slam - up) / (visit.slam - lie_by))
        if up < visit.slam + TOO_SLOW:
            return Fate("safe", up, up - visit.slam)
        return Fate("dozed", visit.slam + TOO_SLOW, WORST)

    def ends_at(self, presses: Presses) -> float:
        return max(self.fate(self.visits[-1], presses[seat]).at for seat in self.seats) + LAST_LOOK

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        def mark(fates: list[Fate]) -> Mark:
            time = sum(fate.cost for fate in fates) / len(fates)
            failures = [fate.what for fate in fates if fate.what != "safe"]
            if failures:
                why = Line(f"play_dead.{failures[0]}" if len(failures) == 1 else "play_dead.failed_twice")
            else:
                why = Line("play_dead.time", n=round(time))
            return Mark(score_for(time - QUICKEST, PAR), why)

        return {seat: mark([self.fate(visit, presses[seat]) for visit in self.visits]) for seat in self.seats}

    def beats(self, presses: Presses) -> Iterator[Beat]:
        for visit in self.visits:
            yield from (Beat(act.at, f"play_dead/{act.what}") for act in visit.acts)
            fates = [self.fate(visit, presses[seat]) for seat in self.seats]
            yield from (Beat(at, "play_dead/caught") for at in {fate.at for fate in fates if fate.what == "caught"})
            yield Beat(visit.knock + LIE_BY)

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """For whoever has yet to lie down, is being sniffed, or has got up safely. Never for the slam itself."""
        visit = self.visit(t)
        sniffed = next((act.seat for act in reversed(visit.acts) if act.at <= t), None)

        def shines(seat: int) -> bool:
            if t < visit.knock + LIE_BY and not is_down(presses[seat], t):
                return True
            fate = self.fate(visit, presses[seat])
            return seat == sniffed or (fate.what == "safe" and fate.at <= t)

        return [seat for seat in self.seats if shines(seat)]

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        presses = []
        for visit in self.visits:
            # Telling a slam from a door that is flung open takes longer than seeing it move.
            down, up, fooled = hand.react(visit.knock) + 200, hand.react(visit.slam) + 60, inf
            for feint, act in zip(visit.acts, visit.acts[1:], strict=False):
                if act.what == "boo" and hand.blunders(FOOLS[feint.what]):
                    fooled = min(fooled, hand.react(act.at))
            presses.append(Press(down, min(up, fooled)))
        return presses

    def excerpt(self, presses: Presses) -> float:
        return self.visits[0].slam - 2200


def _visit(at: float, feints: tuple[str, ...], seats: tuple[int, ...], rng: Random) -> Visit:
    """He sniffs after coming in and after a feint, but once he has the door ajar he only puts his head round it."""
    script = ["knock", "enter", "sniff", "sniff"]
    steps: tuple[str, ...] = FEINTS
    for feint in feints:
        script += [*steps[: steps.index(feint) + 1], "boo", *["sniff"] * (feint == "leave")]
        steps = FEINTS if feint == "leave" else FEINTS[1:]
    script += [*steps, "slam"]
    acts, victims = [], rng.sample(seats, len(seats))
    for number, what in enumerate(script):
        if what in ("boo", "slam"):
            at += rng.uniform(*LINGERS)
        acts.append(Act(at, what, victims[number % len(victims)] if what == "sniff" else None))
        at += LASTS.get(what, 0)
    return Visit(tuple(acts))
