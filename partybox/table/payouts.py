"""Who drinks what, as a piece of news has it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from partybox.rules.words import Line

SIPS, ACORNS = ("sips", "sips_each"), ("tab", "tab_each")
FEWEST_FOR_EVERYONE = 3


class Share(NamedTuple):
    sips: int = 0
    acorns: int = 0


def shares(lines: Iterable[Line]) -> dict[int, Share]:
    found: dict[int, Share] = {}
    for line in lines:
        for seat in line.seats if line.key in SIPS + ACORNS else ():
            sips, acorns = found.get(seat, Share())
            found[seat] = Share(sips + line.n, acorns) if line.key in SIPS else Share(sips, acorns + line.n)
    return found


def in_one_sentence(lines: tuple[Line, ...], seated: Collection[int]) -> tuple[Line, ...]:
    """The screen shows each share, so the host needn't go through them."""
    orders = [line for line in lines if line.key in SIPS + ACORNS]
    rest, seats = tuple(line for line in lines if line not in orders), tuple(sorted(shares(orders)))
    everyone = len(seats) == len(seated) >= FEWEST_FOR_EVERYONE
    if len(orders) > 1 and len(seats) > 1:
        return *rest, Line("payout_all" if everyone else "payout", seats=seats)
    if everyone:
        return *rest, Line("sips_all" if orders[0].key in SIPS else "tab_all", n=orders[0].n)
    return lines
