"""Keys 1 to 8 and F1 in pygame's window.

Its key events carry no time: a key moved at some moment between two looks. A press gets the later of them and a release
the earlier, so that only a key that was seen to stay down is a hold, however slow the frames are.
"""

import time
from collections import deque
from collections.abc import Callable

import pygame

from partybox.messages.inputs import CaughtUp, Edge, Send
from partybox.messages.presses import BRIEFEST
from partybox.messages.seats import SEATS, STAFF
from partybox.messages.units import MS, SECOND

RACING_POLL = 1 * MS
IDLE_POLL = 20 * MS
# On Windows before Python 3.13 the clock itself moves in steps of 16 ms.
FINEST = max(2 * RACING_POLL, round(time.get_clock_info("monotonic").resolution * SECOND))

BY_SYMBOL = {getattr(pygame, f"K_{pad}{seat}"): seat for seat in SEATS for pad in ("", "KP")} | {pygame.K_F1: STAFF}
# Where the top row gives digits only with Shift, as in France, the key's place still tells.
BY_PLACE = {getattr(pygame, f"KSCAN_{seat}"): seat for seat in SEATS}

Move = tuple[int, bool]
"""A seat, and whether its button went down."""


class KeyboardButtons:
    name = "keyboard"

    def __init__(self, send: Send, debounce_ns: int, clock: Callable[[], int] = time.monotonic_ns) -> None:
        self.resolution_ns = FINEST
        self._send = send
        self._clock = clock
        self._spacing = max(debounce_ns, BRIEFEST) + MS
        self._held: dict[int, set[int]] = {seat: set() for seat in (STAFF, *SEATS)}
        self._unsent: dict[int, deque[Edge]] = {seat: deque() for seat in self._held}
        self._free_at = dict.fromkeys(self._held, 0)
        self._polled_at = clock()
        self._racing = False
        self._focused = False

    def poll(self, racing: bool) -> int:
        if racing and not self._racing:
            self.resolution_ns = FINEST
        self._racing = racing
        moves = self._read_keys() if pygame.display.get_init() else []
        now = self._clock()
        for seat, closed in moves:
            # A quick tap can be read in one look. With both edges at one time, the table would take it for a spike.
            at = max(now if closed else self._polled_at, self._free_at[seat])
            self._free_at[seat] = at + self._spacing
            self._unsent[seat].append(Edge(at=at, seat=seat, closed=closed))
        if racing and any(closed for _, closed in moves):
            # That key went down at any moment since the last look, however long a frame kept us away.
            self.resolution_ns = max(self.resolution_ns, now - self._polled_at)
        self._polled_at = now
        self._send_edges(now)
        return RACING_POLL if racing or any(self._unsent.values()) else IDLE_POLL

    def catch_up(self) -> None:
        self.poll(self._racing)
        self._send(CaughtUp(at=self._polled_at))

    def close(self) -> None:
        pass

    def _read_keys(self) -> list[Move]:
        moves: list[Move] = []
        # Asked for two types, pygame gives all the downs and then all the ups. Only the whole queue comes in order.
        for event in pygame.event.get():
            if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(event)
            elif (seat := BY_SYMBOL.get(event.key, BY_PLACE.get(getattr(event, "scancode", 0)))) is not None:
                down = event.type == pygame.KEYDOWN
                moves += self._hold(seat, self._held[seat] | {event.key} if down else self._held[seat] - {event.key})
        was_focused, self._focused = self._focused, pygame.key.get_focused()
        if was_focused and not self._focused:
            for seat in self._held:
                moves += self._hold(seat, set())
        return moves

    def _hold(self, seat: int, keys: set[int]) -> list[Move]:
        before, self._held[seat] = self._held[seat], keys
        return [(seat, bool(keys))] if bool(keys) != bool(before) else []

    def _send_edges(self, now: int) -> None:
        for unsent in self._unsent.values():
            while unsent and unsent[0].at <= now:
                self._send(unsent.popleft())
