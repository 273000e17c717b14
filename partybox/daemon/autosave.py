"""Saves whatever has changed. Nothing else decides when to save, so nothing can forget to."""

import logging

import msgspec
from msgspec.structs import replace

from partybox.daemon.memory import Memory
from partybox.table.night import Night
from partybox.table.saving import pack

log = logging.getLogger(__name__)


class Autosave:
    def __init__(self, memory: Memory, decisions: int) -> None:
        self.last_night = b""
        """The last good state."""
        self._memory = memory
        self._decisions = decisions
        self._facts = b""
        self._dealt: object = None

    def follow(self, night: Night) -> None:
        if (facts := _facts(night)) != self._facts:
            self._decisions += bool(self._facts)
            self._facts = facts
            self.save(night)
        dealt = night.dealer.dealt
        # Up to 25,000 cards are remembered, and every change to them puts another last.
        if (latest := (night.dealer, len(dealt), next(reversed(dealt), None))) != self._dealt:
            self._dealt = latest
            self._memory.keep("dealt", list(dealt))

    def save(self, night: Night) -> None:
        self.last_night = pack(night.saved(self._decisions))
        self._memory.put("night", self.last_night)
        self._memory.keep("house", night.records.figures)
        log.debug("decision %d", self._decisions)


def _facts(night: Night) -> bytes:
    """All that is saved, less what changes with every tick, line or press. That goes along with the next save."""
    figures = night.records.figures
    tallies = [(replace(tally, buttons={}), list(tally.buttons)) for tally in (figures.tonight, figures.ever)]
    return msgspec.json.encode((replace(night.saved(), now=0, wording=None), tallies, list(figures.worn)))
