"""Keeps a mixer open on whatever device there is, as TVs come and go."""

import logging
import time

from partybox.devices.audio.device import BUFFER, close_device, device_works, open_device, plugged_in
from partybox.devices.audio.mixer import Mixer
from partybox.devices.audio.underruns import Underruns
from partybox.messages.errors import Problem
from partybox.messages.units import SECOND

CHECK_EVERY = 2 * SECOND
LONGEST_BUFFER = 4 * BUFFER

log = logging.getLogger(__name__)


class Output:
    def __init__(self) -> None:
        self.mixer: Mixer | None = None
        self.trouble = ""
        self.check_at = 0
        self.stale = False
        """Any thread may set this, to have the device opened again at the next check."""
        self.sockets: tuple[str, ...] = ()
        self._buffer = BUFFER
        self._underruns = Underruns()

    def check(self) -> None:
        """Opens the device, or opens it again if need be. Between checks it returns at once."""
        if (now := time.monotonic_ns()) < self.check_at and not self.stale:
            return
        self.check_at = now + CHECK_EVERY
        if self.mixer and self._buffer < LONGEST_BUFFER and self._underruns.persist():
            self._buffer, self.stale = 2 * self._buffer, True
            log.warning("the sound keeps running dry, so its buffer is now %d samples", self._buffer)
        sockets = plugged_in()
        # A TV that is replugged may stay mute with no error, until its stream is started anew.
        if self.mixer and not self.stale and sockets == self.sockets and device_works():
            return
        self.stale = False
        self.close()
        self.sockets, self._underruns = sockets, Underruns()
        try:
            open_device(sockets, self._buffer)
            self.mixer, self.trouble = Mixer(), ""
        except Problem as problem:
            self.trouble = str(problem)

    def close(self) -> None:
        if self.mixer:
            self.mixer.retire()
            self.mixer = None
        close_device()
