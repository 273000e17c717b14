"""The way in to the owner's page. The room can read the TV, so a code works once, and only while it is shown."""

import math
import re
import secrets
import time
from collections.abc import Callable

from aiohttp import web

from partybox.web import limits
from partybox.web.access_tokens import digest, new_token
from partybox.web.limits import Meter
from partybox.words import phrase

DIGITS = 8


class OwnerLogin:
    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce = announce
        self._guesses, self._guesses_in_all = Meter(limits.GUESSES), Meter(limits.GUESSES_IN_ALL)
        self._visits: dict[str, float] = {}
        """When each ends, by the digest of its token."""
        self._make_code()

    def enter(self, typed: str, address: str) -> str:
        """The token of a new visit. While guesses have run out, even the right code is turned away."""
        if wait := max(self._guesses.wait(address), self._guesses_in_all.wait()):
            seconds = math.ceil(wait)
            raise web.HTTPTooManyRequests(
                text=phrase("owner.too_many_codes", n=seconds), headers={"Retry-After": str(seconds)}
            )
        if not (self._shown and secrets.compare_digest(re.sub("[^0-9]", "", typed), self.code.replace(" ", ""))):
            self._guesses.take(address)
            self._guesses_in_all.take()
            raise web.HTTPUnauthorized(text=phrase("owner.wrong_code"))
        token, now = new_token(), time.monotonic()
        self._visits = {visit: ends_at for visit, ends_at in self._visits.items() if ends_at > now}
        self._visits[digest(token)] = now + limits.VISIT_LIFE
        self._make_code()
        self._announce()
        return token

    def check(self, token: str) -> None:
        if self._visits.get(digest(token), 0) <= time.monotonic():
            raise web.HTTPUnauthorized(text=phrase("owner.visit_ended"))

    def leave(self, token: str) -> None:
        self._visits.pop(digest(token), None)

    def show(self, code: str) -> None:
        """What the TV has up now. A code that has left it never works again."""
        if code == self.code:
            self._shown = True
        elif self._shown:
            self._make_code()
            self._announce()

    def _make_code(self) -> None:
        digits = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        self.code = f"{digits[: DIGITS // 2]} {digits[DIGITS // 2 :]}"
        self._shown = False
