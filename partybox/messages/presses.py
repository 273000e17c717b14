"""The presses of a round. Unlike the rest of the box, a round counts in milliseconds, from its own start."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from partybox.messages.units import MS

BRIEFEST = 10 * MS
"""No finger is down, or up, for less than this. Anything briefer is a worn switch's spike or dropout."""


class Press(NamedTuple):
    down: float
    """Below zero if the button was already down at the start."""
    up: float = inf
    """Infinite while it is still held."""


Presses = Mapping[int, Sequence[Press]]
"""Each seat's, in order."""


def until(presses: Presses, t: float) -> dict[int, tuple[Press, ...]]:
    """As things stood at that moment."""
    return {seat: _until(own, t) for seat, own in presses.items()}


def is_down(own: Sequence[Press], t: float) -> bool:
    begun = bisect_right(own, (t, inf))
    return begun > 0 and t < own[begun - 1].up


def _until(own: Sequence[Press], t: float) -> tuple[Press, ...]:
    begun = tuple(own[: bisect_right(own, (t, inf))])
    return (*begun[:-1], Press(begun[-1].down)) if begun and t < begun[-1].up else begun
