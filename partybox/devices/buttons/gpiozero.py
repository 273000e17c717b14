"""GPIO through gpiozero, with any pin factory, timed by the ticks that come with each edge."""

import logging
import threading
import time
import warnings
from collections.abc import Callable, Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

from partybox.devices.buttons import Buttons
from partybox.devices.buttons.contacts import Button, Contacts
from partybox.devices.buttons.pins import explained, on_a_pi
from partybox.messages.errors import Problem
from partybox.messages.inputs import CaughtUp, Send
from partybox.messages.units import HOUR, MS, SECOND
from partybox.words import phrase

with explained("gpiozero"):
    from gpiozero import BadPinFactory, Device, InputDevice

GRACE = 50 * MS
"""A factory's queue of callbacks can't be flushed, so it counts as empty once nothing old has come for this long."""

log = logging.getLogger(__name__)


def pin_factory() -> Any:
    with explained("gpiozero"), warnings.catch_warnings(record=True) as fallbacks:
        warnings.simplefilter("always")
        try:
            Device.ensure_pin_factory()
        except BadPinFactory as error:
            if not fallbacks:
                raise Problem(phrase("devices.buttons.bad_factory", cause=error)) from None
            if not on_a_pi():
                raise Problem(phrase("devices.buttons.gpiozero_off_a_pi")) from None
            if not find_spec("lgpio"):
                raise Problem(phrase("devices.buttons.no_factory")) from None
            raise RuntimeError(fallbacks[0].message) from None
    for fallback in fallbacks:
        log.warning("gpiozero: %s", fallback.message)
    return Device.pin_factory


def open_gpiozero(wiring: Mapping[int, Button], send: Send) -> Buttons:
    factory = pin_factory()
    if _stamps_at_source(factory):
        return GpiozeroButtons(wiring, send, factory)
    from partybox.devices.buttons.reader_process import ReaderProcess

    return ReaderProcess("gpiozero", wiring, send, factory=f"{type(factory).__module__}:{type(factory).__name__}")


def _is_a(factory: Any, name: str) -> bool:
    # By name, because importing a factory that isn't in use would start its library.
    return any(kind.__name__ == name for kind in type(factory).__mro__)


def _stamps_at_source(factory: Any) -> bool:
    return _is_a(factory, "LGPIOFactory") or _is_a(factory, "MockFactory")


class GpiozeroButtons:
    name = "gpiozero"

    def __init__(self, wiring: Mapping[int, Button], send: Send, factory: Any) -> None:
        self._send = send
        self._factory = factory
        self._contacts = Contacts(wiring, send)
        self._stamped = _stamps_at_source(factory)
        self.resolution_ns = MS // 10 if self._stamped else MS
        self._origin = 0
        self._heard = (0, 0)
        self._closing = threading.Event()
        self._devices: list[Any] = []
        # A pin holds its callback by a weak reference only.
        self._callbacks: list[Callable[[float, int], None]] = []
        try:
            for pin in wiring:
                with explained("gpiozero", pin):
                    self._claim(pin)
        except Problem:
            self.close()
            raise

    def catch_up(self) -> None:
        now = time.monotonic_ns()
        if _is_a(self._factory, "MockFactory"):
            self._send(CaughtUp(at=now))
        else:
            threading.Thread(target=self._outwait_queue, args=(now,), name="buttons", daemon=True).start()

    def poll(self, racing: bool) -> None:
        return None

    def close(self) -> None:
        self._closing.set()
        while self._devices:
            device = self._devices.pop()
            device.pin.when_changed = None
            device.close()

    def _claim(self, number: int) -> None:
        device = InputDevice(number, pull_up=True, pin_factory=self._factory)
        self._devices.append(device)
        self._callbacks.append(partial(self._changed, number))
        device.pin.bounce = None
        device.pin.edges = "both"
        device.pin.when_changed = self._callbacks[-1]
        self._contacts.found(number, not device.pin.state, time.monotonic_ns())

    def _changed(self, pin: int, ticks: float, state: int) -> None:
        now = time.monotonic_ns()
        at = self._from_stamp(ticks, now) if self._stamped else self._from_age(ticks, now)
        self._contacts.moved(pin, not state, at)
        self._heard = at, now

    def _from_stamp(self, seconds: float, now: int) -> int:
        """These ticks are the monotonic clock's on every kernel that we know, but lgpio doesn't promise it."""
        stamp = round(seconds * SECOND)
        if -MS < now - stamp < HOUR:
            return stamp
        if not 0 <= now - stamp - self._origin < SECOND:
            self._origin = now - stamp
        return stamp + self._origin

    def _from_age(self, ticks: float, now: int) -> int:
        age: float = self._factory.ticks_diff(self._factory.ticks(), ticks)
        return now - round(age * SECOND)

    def _outwait_queue(self, asked_at: int) -> None:
        while not self._closing.wait(GRACE / SECOND):
            stamp, arrival = self._heard
            if stamp > asked_at or time.monotonic_ns() - arrival >= GRACE:
                self._send(CaughtUp(at=asked_at))
                return
