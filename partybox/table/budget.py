"""How long each seat may hold the table up. Time is spent while the others wait for it, and earned while they play.

It is the waiting that is counted, and not the menus that led to it, so no way round them helps. Like the sip
allowance, it stays with the seat: leaving and tapping again doesn't refill it.
"""

from typing import NamedTuple

from partybox.messages.seats import SEATS
from partybox.messages.units import SECOND
from partybox.table.venue import Clock, Venue

# The `relaxed` setting doubles the first two.
AT_THE_DEAL = 25 * SECOND
MOST = 90 * SECOND
PLAY_FOR_EACH_SECOND = 10
MOST_FROM_A_TURN = 20 * SECOND
"""What a player leaves of the time for their own turn is theirs to spend later."""

LEAST = 8 * SECOND
"""With less than this, an interruption would be cut short before it was of use."""
FOR_NOT_OK = 10 * SECOND
"""How long the menu opens for a seat with nothing left, when a card is aimed at it."""
OVERDRAFT = 15 * SECOND
"""For the last step of pairing a phone."""
MOST_FOR_OTHERS = 10 * SECOND
"""Beyond this, a wait that the others could have ended lasts by their leave."""

PRICE = 2 * SECOND
"""Of any interruption, for the host's words and for the question that has to be put again."""
PRICE_OF_A_CHALLENGE = 8 * SECOND
PRICE_OF_LEAVING = 10 * SECOND
PRICE_OF_A_VOID_RACE = 20 * SECOND


class Holdup(NamedTuple):
    """Who is keeping the table from its game."""

    seat: int
    floor: int | None = 0
    """It is cut short once the seat is down to this. With None, it is up to the others to end it."""


class Budget:
    def __init__(self, clock: Clock, venue: Venue) -> None:
        self._clock, self._venue = clock, venue
        self._holdup: Holdup | None = None
        self._asked: int | None = None
        self.refill()

    def refill(self) -> None:
        self._left = dict.fromkeys(SEATS, self._venue.stretched(AT_THE_DEAL))
        self._since = self._began_at = self._clock.now
        self._cried_wolf: set[int] = set()

    def left(self, seat: int) -> int:
        passed, holdup = self._clock.now - self._since, self._holdup
        if holdup and holdup.seat == seat:
            most = max(self._began_at + MOST_FOR_OTHERS - self._since, 0) if holdup.floor is None else passed
            return self._left[seat] - min(passed, most)
        earned = 0 if seat == self._asked else passed // PLAY_FOR_EACH_SECOND
        return min(self._left[seat] + earned, self._venue.stretched(MOST))

    def allows(self, seat: int) -> bool:
        return self.left(seat) >= LEAST

    def allows_not_ok(self, seat: int) -> bool:
        """With nothing left the menu still opens for Not OK, unless it was last opened so and closed unused."""
        return seat not in self._cried_wolf

    def note_unused_menu(self, seat: int, *, in_credit: bool) -> None:
        self.charge(seat)
        if not in_credit:
            self._cried_wolf.add(seat)

    def charge(self, seat: int, price: int = PRICE) -> None:
        self._bring_up_to_date()
        self._left[seat] -= price

    def pay(self, seat: int, price: int) -> bool:
        """Only if the seat has that much."""
        if enough := self.left(seat) >= price:
            self.charge(seat, price)
        return enough

    def save_from_a_turn(self, seat: int, unused: int) -> None:
        self.charge(seat, -min(unused, MOST_FROM_A_TURN))

    def follow(self, holdup: Holdup | None, asked: int | None) -> None:
        """A seat earns nothing while it alone is `asked`, or dawdling would pay."""
        if (holdup, asked) != (self._holdup, self._asked):
            self._bring_up_to_date()
            self._asked = asked
        if holdup != self._holdup:
            self._holdup, self._began_at = holdup, self._clock.now

    def runs_out_at(self) -> int | None:
        if not self._holdup or self._holdup.floor is None:
            return None
        return self._since + self._left[self._holdup.seat] - self._holdup.floor

    def next_allowed_at(self) -> int | None:
        """When a seat that has run out may next interrupt."""
        moments = (self._since + (LEAST - left) * PLAY_FOR_EACH_SECOND for left in self._left.values())
        return min((at for at in moments if at > self._clock.now), default=None)

    def _bring_up_to_date(self) -> None:
        self._left, self._since = {seat: self.left(seat) for seat in SEATS}, self._clock.now
        self._cried_wolf = {seat for seat in self._cried_wolf if not self.allows(seat)}
