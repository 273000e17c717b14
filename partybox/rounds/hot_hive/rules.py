from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from random import Random
from typing import NamedTuple, Self

from partybox.rules.rounds import Beat, Hand, Line, Mark, Press, Presses, Round, score_for, taps

DROPS = 16
"""Or as near to it as gives everyone the same number. That is why a late TV costs everyone the same."""
FALLS_AT = 700
FLIGHT = 400, 850
TOO_QUICK, TOO_SLOW = 100, 1500
"""A hive that is held for too long hops on by itself."""
HURRIED = 600
"""It waits only this long if so many are asleep that the round would outlast `LAST_THROW`."""
LAST_THROW = 23_000
DOUBLE_TAP = 300
FUMBLE = 500
LAMP_AFTER = 80
"""A usual TV's delay, so that the lamp is about as good a cue as the picture."""
SWELLING, BURSTING = 1100, 600
PAR = 270


class Drop(NamedTuple):
    seat: int
    flight: float


class Turn(NamedTuple):
    """A drop as it was played. The hive is in the air until `landed`, and with `seat` until `left`."""

    seat: int
    tossed: float
    landed: float
    left: float
    thrown: bool
    fumbles: dict[int, float]
    """When each player first tapped without having it."""


class Stings(NamedTuple):
    held: float
    fumbles: int

    @property
    def time(self) -> float:
        return self.held + self.fumbles * FUMBLE


class HotHive(Round, frozen=True, kw_only=True):
    name = "hot_hive"
    least_players = 2
    press_sound = ""

    drops: tuple[Drop, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        # In two halves, so that nobody is done early. It may come straight back, or two players would just alternate.
        each = round(DROPS / len(seats))
        halves = seats * (each // 2), seats * (each - each // 2)
        order = [seat for half in halves for seat in rng.sample(half, len(half))]
        flights = [FLIGHT[0] + (FLIGHT[1] - FLIGHT[0]) * n / (len(order) - 1) for n in range(len(order))]
        return cls(seats=seats, drops=tuple(map(Drop, order, rng.sample(flights, len(flights)))))

    def turns(self, presses: Presses) -> list[Turn]:
        turns: list[Turn] = []
        tossed, to_come = float(FALLS_AT), sum(drop.flight + HURRIED for drop in self.drops)
        for holder, flight in self.drops:
            landed, to_come = tossed + flight, to_come - flight - HURRIED
            throw = _first_tap(presses[holder], landed + TOO_QUICK)
            left = min(throw, landed + TOO_SLOW, LAST_THROW - to_come)
            forgiven = {turns[-1].seat: DOUBLE_TAP} if turns else {}
            firsts = {seat: _first_tap(presses[seat], tossed + forgiven.get(seat, 0)) for seat in self.seats}
            fumbles = {seat: at for seat, at in firsts.items() if at < left}
            turns.append(Turn(holder, tossed, landed, left, left == throw, fumbles))
            tossed = left
        return turns

    def ends_at(self, presses: Presses) -> float:
        return self.turns(presses)[-1].left + SWELLING + BURSTING

    def stings(self, turns: Sequence[Turn], t: float = inf) -> dict[int, Stings]:
        held, fumbles = dict.fromkeys(self.seats, 0.0), dict.fromkeys(self.seats, 0)
        for turn in turns:
            slept = t >= turn.left and not turn.thrown
            held[turn.seat] += TOO_SLOW if slept else max(min(t, turn.left) - turn.landed, 0)
            for seat, at in turn.fumbles.items():
                fumbles[seat] += at <= t
        return {seat: Stings(held[seat], fumbles[seat]) for seat in self.seats}

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        each = len(self.drops) / len(self.seats)
        return {
            seat: Mark(score_for(stings.time / each - TOO_QUICK, PAR), Line("hot_hive.time", n=round(stings.time)))
            for seat, stings in self.stings(self.turns(presses)).items()
        }

    def victims(self, presses: Presses) -> list[int]:
        """Those whom it bursts over: the last place, which goes first to anyone who never touched their button."""
        times = {seat: s.time if presses[seat] else inf for seat, s in self.stings(self.turns(presses)).items()}
        return [seat for seat, time in times.items() if time >= max(times.values()) - 0.001]

    def beats(self, presses: Presses) -> Iterator[Beat]:
        turns = self.turns(presses)
        yield Beat(FALLS_AT, "hot_hive/toss")
        for turn in turns:
            yield Beat(turn.landed, "hot_hive/land")
            yield Beat(turn.landed + LAMP_AFTER)
            yield Beat(turn.left, "hot_hive/toss")
            yield from (Beat(at, "hot_hive/fumble") for at in turn.fumbles.values())
        yield Beat(turns[-1].left + 200, "hot_hive/swell")
        yield Beat(turns[-1].left + SWELLING, "hot_hive/burst")

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        turns = self.turns(presses)
        if t >= turns[-1].left + SWELLING:
            return self.victims(presses)
        return [turn.seat for turn in turns if turn.landed + LAMP_AFTER <= t < turn.left]

    def model_table(self, hands: Mapping[int, Hand], others: Presses) -> Presses:
        """They watch the TV, take a moment to see whose it is, and now and then flinch at someone else's."""
        presses: dict[int, Sequence[Press]] = {seat: others.get(seat, ()) for seat in self.seats}
        for n in range(len(self.drops)):
            turn = self.turns(presses)[n]
            for seat, hand in hands.items():
                at, flinches = hand.react(turn.landed) + 60, hand.blunders(0.025)
                if seat == turn.seat or flinches:
                    presses[seat] = taps([*(press.down for press in presses[seat]), at])
        return {seat: presses[seat] for seat in hands}

    def excerpt(self, presses: Presses) -> float:
        """The quickest two catches in a row of the host's."""
        catches = [turn.landed for turn in self.turns(presses) if turn.seat == self.seats[0]]
        return min(pairwise(catches), key=lambda two: two[1] - two[0])[0] - 400


def _first_tap(own: Sequence[Press], since: float) -> float:
    n = bisect_left(own, (since,))
    return own[n].down if n < len(own) else inf
