"""Buttons: every backend sends raw edges, stamped as near to the contact as it can. Debouncing is the table's job."""

import logging
from collections.abc import Mapping
from importlib.util import find_spec
from typing import Protocol

from partybox.devices.buttons.contacts import Button
from partybox.devices.buttons.pins import check_pins, on_a_pi
from partybox.messages.errors import Problem
from partybox.messages.inputs import Send
from partybox.messages.seats import BUTTONS
from partybox.messages.units import MS
from partybox.settings import Settings
from partybox.words import phrase

GPIO_LIBRARIES = {"gpiod": "gpiod", "gpiozero": "gpiozero", "rpigpio": "RPi"}
"""Each GPIO backend and the package that it needs, best first."""

log = logging.getLogger(__name__)


class Buttons(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def resolution_ns(self) -> int:
        """Times closer together than this are level. It can change, so read it again for each verdict."""

    def catch_up(self) -> None:
        """Has every edge stamped so far sent, and then `CaughtUp`. It never blocks."""

    def poll(self, racing: bool) -> int | None:
        """To be called on the main thread at every turn of the loop, and again within the time that it returns."""

    def close(self) -> None: ...


def open_buttons(settings: Settings, send: Send, *, desktop: bool, console: bool = False) -> Buttons:
    """`console` means that the box draws straight onto a TV, so that every keyboard is its own."""
    name, reason = _choose(settings, desktop)
    buttons = _open(name, settings, send, console)
    log.info("buttons: %s (%s), level within %g ms", name, reason, buttons.resolution_ns / MS)
    return buttons


def best_gpio_backend() -> str:
    for name, package in GPIO_LIBRARIES.items():
        if find_spec(package):
            return name
    raise Problem(phrase("devices.buttons.no_library"))


def open_pins(backend: str, wiring: Mapping[int, Button], send: Send) -> Buttons:
    """Watches these BCM pins with one of `GPIO_LIBRARIES`."""
    if backend == "gpiod":
        from partybox.devices.buttons.gpiod import GpiodButtons

        return GpiodButtons(wiring, send)
    if backend == "gpiozero":
        from partybox.devices.buttons.gpiozero import open_gpiozero

        return open_gpiozero(wiring, send)
    from partybox.devices.buttons.reader_process import ReaderProcess

    return ReaderProcess("rpigpio", wiring, send)


def _choose(settings: Settings, desktop: bool) -> tuple[str, str]:
    if settings.buttons != "auto":
        return settings.buttons, "as set"
    if desktop:
        return "keyboard", "this is a desktop"
    if settings.keys:
        return "evdev", "there is a key map"
    if on_a_pi():
        return best_gpio_backend(), "the best GPIO library on this Raspberry Pi"
    return "keyboard", "this is not a Raspberry Pi, and there is no key map"


def _open(name: str, settings: Settings, send: Send, console: bool) -> Buttons:
    if name == "keyboard" and console and find_spec("evdev"):
        from partybox.devices.buttons.console_keyboard import ConsoleKeyboard

        return ConsoleKeyboard(send)
    if name == "keyboard":
        from partybox.devices.buttons.keyboard import KeyboardButtons

        return KeyboardButtons(send, debounce_ns=round(settings.debounce_ms * MS))
    if name == "mock":
        from partybox.devices.buttons.mock import MockButtons

        return MockButtons(send)
    if name == "evdev":
        from partybox.devices.buttons.evdev import EvdevButtons
        from partybox.devices.buttons.key_map import parse_keys

        return EvdevButtons(parse_keys(settings.keys), send)
    if not settings.pins:
        raise Problem(phrase("devices.buttons.no_pins"))
    check_pins(settings.pins, settings.lamp_pins)
    return open_pins(name, {pin: BUTTONS[button] for button, pin in settings.pins.items()}, send)
