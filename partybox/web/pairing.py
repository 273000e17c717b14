"""Which phone has which seat. The box keeps only a token's digest, so its disk opens nobody's hand."""

import logging
import secrets
from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from partybox.messages.cues import Pairing

log = logging.getLogger(__name__)


class Stored(Struct):
    format: Literal[1]
    seats: dict[int, str]


class Request(NamedTuple):
    seat: int
    code: str


class PairedPhones:
    """A phone gets its token when it asks, so one that locks while the button is held still has its seat."""

    def __init__(self, stored: bytes | None, keep: Callable[[bytes], None]) -> None:
        self._keep = keep
        self._seats: dict[int, str] = {}
        self.requests: dict[str, Request] = {}
        """By digest, until the table answers."""
        try:
            self._seats = msgspec.json.decode(stored, type=Stored).seats if stored else {}
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            log.warning("phones must pair again, because their list can't be read: %s", error)

    def seat_of(self, phone: str) -> int | None:
        return next((seat for seat, known in self._seats.items() if known == phone), None)

    def ask(self, phone: str, seat: int) -> str:
        """The code to show on both screens. No two phones that are asking have the same."""
        taken = {request.code for request in self.requests.values()}
        while (code := f"{secrets.randbelow(10_000):04}") in taken:
            pass
        self.requests[phone] = Request(seat, code)
        return code

    def answer(self, cue: Pairing) -> str | None:
        """Returns the phone that was refused, if one was."""
        phone = next((phone for phone, asked in self.requests.items() if asked == (cue.seat, cue.code)), None)
        if phone:
            del self.requests[phone]
        if cue.code and not cue.granted:
            return phone
        others = {seat: known for seat, known in self._seats.items() if seat != cue.seat and known != phone}
        self._set(others | {cue.seat: phone} if phone else others)
        return None

    def keep_only(self, seats: Collection[int]) -> None:
        self._set({seat: known for seat, known in self._seats.items() if seat in seats})

    def _set(self, seats: dict[int, str]) -> None:
        if seats != self._seats:
            self._seats = seats
            self._keep(msgspec.json.encode(Stored(1, seats)))
