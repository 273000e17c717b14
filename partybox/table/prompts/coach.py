"""Help for a player who taps and taps, and has never yet chosen anything by holding."""

from msgspec import Struct

from partybox.messages.units import MS

PAUSE = 2500 * MS
LISTENING = 2500 * MS
"""Taps are ignored for this long after the tip, so that the cursor stays on what it names."""


class Coach(Struct):
    due_at: int | None = None
    _taps: int = 0
    _tipped_at: int | None = None

    def listening(self, now: int) -> bool:
        return self._tipped_at is not None and now < self._tipped_at + LISTENING

    def note_tap(self, now: int, options: int) -> None:
        """The tip comes once: when they stop, or have been all the way round."""
        self._taps += 1
        if self._tipped_at is None:
            self.due_at = now if self._taps >= options else now + PAUSE

    def note_tip(self, now: int) -> None:
        self.due_at, self._tipped_at = None, now
