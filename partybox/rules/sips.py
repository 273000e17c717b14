"""The sip allowance, between the drinks that the rules hand out and the sips that anyone is told to take."""

from collections.abc import Callable

from msgspec import Struct, field

from partybox.messages.units import HOUR
from partybox.settings import Settings

FULL = 8

Pour = Callable[[int, int], int]
"""Given a seat and a number of drinks, how many of them are sips now. The rest, the tab, are paid in acorns."""


class Allowance(Struct, frozen=True):
    level: int
    """In sips times HOUR, so that refilling by the nanosecond needs no fractions."""
    at: int


class Bar(Struct):
    allowances: dict[int, Allowance] = field(default_factory=dict)

    def pour(self, seat: int, drinks: int, *, now: int, settings: Settings) -> int:
        if settings.dry:
            return 0
        if settings.sips_per_hour == "unlimited":
            return drinks
        last = self.allowances.get(seat, Allowance(FULL * HOUR, now))
        level = min(FULL * HOUR, last.level + max(now - last.at, 0) * settings.sips_per_hour)
        sips = min(drinks, level // HOUR)
        self.allowances[seat] = Allowance(level - sips * HOUR, now)
        return sips

    def forget(self, seat: int) -> None:
        self.allowances.pop(seat, None)
