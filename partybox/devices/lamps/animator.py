"""Makes pins that are only on or off breathe and blink, from one thread that sleeps while every lamp is steady."""

import logging
import math
import threading
import time
from collections.abc import Mapping
from typing import Protocol

from partybox.messages.cues import Glow
from partybox.messages.units import MS, SECOND

FLASH = 200 * MS
"""A blink is on for this long and off for as long: two and a half flashes a second."""
REST = 1000 * MS
BREATH = 2400 * MS
PULSE = 10 * MS
"""A breathing lamp is dimmed by pulses at 100 Hz."""
DIMMEST = 0.05

log = logging.getLogger(__name__)


class Outputs(Protocol):
    def write(self, levels: Mapping[int, bool]) -> None:
        """Sets these BCM pins high or low."""

    def close(self) -> None: ...


def lit(glow: Glow, since: int, now: int) -> tuple[bool, int | None]:
    """Whether a lamp that began this glow at `since` is lit `now`, and when that next changes."""
    if glow.mode == "breathe":
        # All lamps breathe in step, so eight of them cost no more wake-ups than one.
        start = now - now % PULSE
        swell = (1 - math.cos(math.tau * (start % BREATH) / BREATH)) / 2
        # The eye takes a square for a straight line.
        end = start + round(PULSE * (DIMMEST + (1 - DIMMEST) * swell**2))
        return (True, end) if now < end else (False, start + PULSE)
    if glow.mode == "blink" and glow.blinks > 0:
        # Dark comes first. It parts one count from the last, and keeps the flashes slow however fast counts change.
        flashes = 2 * FLASH * glow.blinks
        into = (now - since) % (flashes + REST)
        if into >= flashes:
            return False, now - into + flashes + REST + FLASH
        return into // FLASH % 2 == 1, now - into % FLASH + FLASH
    return glow.mode == "on", None


class LampAnimator:
    def __init__(self, pins: Mapping[int, int], outputs: Outputs) -> None:
        self._pins = pins
        self._outputs = outputs
        self._glows = dict.fromkeys(pins, (Glow(), 0))
        self._levels = dict.fromkeys(pins.values(), False)
        self._failing = False
        self._closed = False
        self._change = threading.Condition()
        self._thread = threading.Thread(target=self._animate, name="lamps", daemon=True)
        self._thread.start()

    def show(self, glows: Mapping[int, Glow]) -> None:
        with self._change:
            now = time.monotonic_ns()
            wanted = {seat: glows.get(seat, Glow()) for seat in self._pins}
            changed = {seat: (glow, now) for seat, glow in wanted.items() if glow != self._glows[seat][0]}
            if changed and not self._closed:
                self._glows |= changed
                if self._write(now) is not None:
                    self._change.notify()

    def close(self) -> None:
        with self._change:
            if self._closed:
                return
            self.show({})
            self._closed = True
            self._change.notify()
        self._thread.join()
        self._outputs.close()

    def _animate(self) -> None:
        with self._change:
            while not self._closed:
                due = self._write(time.monotonic_ns())
                self._change.wait(None if due is None else max(0, due - time.monotonic_ns()) / SECOND)

    def _write(self, now: int) -> int | None:
        """Brings the pins up to date, and returns when one of them next changes."""
        states = {self._pins[seat]: lit(glow, since, now) for seat, (glow, since) in self._glows.items()}
        if levels := {pin: high for pin, (high, _) in states.items() if high != self._levels[pin]}:
            try:
                self._outputs.write(levels)
            except Exception:
                # Each library has errors of its own, and the game is worth more than its lamps.
                if not self._failing:
                    log.exception("the lamps can't be switched")
                self._failing = True
            else:
                self._levels |= levels
                self._failing = False
        return min((due for _, due in states.values() if due is not None), default=None)
