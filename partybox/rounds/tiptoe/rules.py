"""Distances are centimetres. The Bear takes longer to turn round by as much as the TV seems late."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple, Self

from partybox.rules.rounds import (
    Beat,
    Hand,
    Line,
    Mark,
    Press,
    Presses,
    Round,
    score_for,
    taps,
    tv_delay_from_reactions,
)

SPELLS, SHORTEST_SPELL, ALL_SPELLS = 5, 1200, 10_500
"""His back is turned for the same time in all, so that distances compare from one deal to the next."""
FIRST_LOOK, LOOK, LAST_LOOK = (600, 1200), (1200, 1700), 1500
TURNING = 330
TOO_QUICK = 100
CREAKS_WITHIN, FULL_STRIDE_AFTER = 340, 600
SHORT_STRIDE, FULL_STRIDE = 20, 26
"""A slower step is longer, but not by enough to make up for the wait."""
SENT_BACK = 100
HONEY = 760
PAR = 220


class Spell(NamedTuple):
    """While his back is turned."""

    away: float
    turn: float


class Walk(NamedTuple):
    distance: float
    creaks: tuple[float, ...]
    """The first of each run of steps that came too quickly."""
    catches: tuple[float, ...]


class Tiptoe(Round, frozen=True, kw_only=True):
    name = "tiptoe"

    spells: tuple[Spell, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        shares = [rng.uniform(0.1, 1) ** 2 for _ in range(SPELLS)]
        away, spells = rng.uniform(*FIRST_LOOK), []
        for share in shares:
            turn = away + SHORTEST_SPELL + (ALL_SPELLS - SPELLS * SHORTEST_SPELL) * share / sum(shares)
            spells.append(Spell(away, turn))
            away = turn + rng.uniform(*LOOK)
        return cls(seats=seats, spells=tuple(spells))

    def edges(self, presses: Presses) -> tuple[float, ...]:
        """When he looks away and when he can see again, by turns. The table's first steps tell how late the TV is."""
        reactions, edges = [], []
        for away, turn in self.spells:
            for own in presses.values():
                if (first := bisect_left(own, (away + TOO_QUICK,))) < len(own):
                    reactions.append(own[first].down - away)
            edges += [away, turn + TURNING + tv_delay_from_reactions(reactions)]
        return tuple(edges)

    def walks(self, presses: Presses) -> dict[int, Walk]:
        edges = self.edges(presses)
        return {seat: _walk(edges, tuple(presses[seat])) for seat in self.seats}

    def ends_at(self, presses: Presses) -> float:
        return self.spells[-1].turn + LAST_LOOK

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        return {
            seat: Mark(score_for(HONEY - walk.distance, PAR), Line("tiptoe.distance", n=round(walk.distance)))
            for seat, walk in self.walks(presses).items()
        }

    def beats(self, presses: Presses) -> Iterator[Beat]:
        for away, turn in self.spells:
            yield Beat(away, "tiptoe/hum")
            yield Beat(turn, "tiptoe/huh")
        for seat, walk in self.walks(presses).items():
            yield from (Beat(at, "tiptoe/creak") for at in walk.creaks)
            yield from (Beat(at, "tiptoe/caught") for at in walk.catches)
            yield from (Beat(press.down + CREAKS_WITHIN) for press in presses[seat])

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """The lamps give the pace. They say nothing of the Bear, or they would be a quicker cue than the TV."""
        return [seat for seat in self.seats if settled(presses[seat], t)]

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        pace, steps = hand.rng.gauss(CREAKS_WITHIN + 80, 20), []
        for away, turn in self.spells:
            at, stops = hand.react(away), hand.react(turn) + pace * hand.blunders(0.08)
            while at < stops:
                steps.append(at)
                at += hand.rng.gauss(pace, hand.skill.error)
        return taps(steps)

    def excerpt(self, presses: Presses) -> float:
        return max(self.spells, key=lambda spell: spell.turn - spell.away).turn - 1900


def settled(own: Sequence[Press], t: float) -> bool:
    """Whether the floor would take another step quietly."""
    taken = bisect_right(own, (t, inf))
    return not taken or t >= own[taken - 1].down + CREAKS_WITHIN


@lru_cache(maxsize=32)
def _walk(edges: tuple[float, ...], own: tuple[Press, ...]) -> Walk:
    """Steps before he first looks away are forgiven, and each look sends a player back only once."""
    distance, last, creaking = 0.0, -inf, False
    creaks: list[float] = []
    catches: dict[int, float] = {}
    for at, _ in own:
        if not (period := bisect_right(edges, at)):
            continue
        gap, last = at - last, at
        if period % 2 == 0:
            if period not in catches:
                catches[period], distance = at, max(distance - SENT_BACK, 0)
        elif gap >= CREAKS_WITHIN:
            waited = min((gap - CREAKS_WITHIN) / (FULL_STRIDE_AFTER - CREAKS_WITHIN), 1)
            distance, creaking = distance + SHORT_STRIDE + (FULL_STRIDE - SHORT_STRIDE) * waited, False
        elif not creaking:
            creaks.append(at)
            creaking = True
    return Walk(distance, tuple(creaks), tuple(catches.values()))
