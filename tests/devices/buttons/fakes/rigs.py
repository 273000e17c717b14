"""Each backend on its fake: the settings that choose it, and a hand that presses its buttons."""

import contextlib
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from partybox.settings import PINS, Settings
from tests.devices.buttons.fakes import board, gpiod_c, usb

WIRED = PINS | {"floor2": 11}
CODES = dict(zip(WIRED, usb.GAMEPAD, strict=False))
NEEDS = {
    "gpiod": ["gpiod"],
    "gpiozero-lgpio": ["lgpio"],
    "evdev": ["evdev"],
    "gpiozero-mock": [],
    "gpiozero-rpigpio": ["lgpio", "RPi"],
    "rpigpio": ["lgpio", "RPi"],
    "rpigpio-polled": ["lgpio", "RPi"],
}
STAMPED = ["gpiod", "gpiozero-lgpio", "evdev"]
IN_A_READER_PROCESS = ["gpiozero-rpigpio", "rpigpio", "rpigpio-polled"]
ON_THE_BOARD = ["gpiod", "gpiozero-lgpio", *IN_A_READER_PROCESS]
ON_LGPIO = ("_lgpio", "lgpio", "RPi", "RPi.GPIO", "gpiozero.pins.lgpio", "gpiozero.pins.rpigpio", "factory_on_a_pi")


class Rig:
    """Any process can make one for the same folder, and press."""

    def __init__(self, kind, folder):
        self.kind, self.folder = kind, folder
        self.backend = kind.partition("-")[0]
        self.board = board.Board(folder)
        self.encoder = usb.Encoder(folder)
        keys = {name: f"0079:0006/{code}" for name, code in CODES.items()} if kind == "evdev" else {}
        self.settings = Settings(buttons=self.backend, pins=WIRED, keys=keys)

    def set(self, button, closed, at=None):
        if self.kind == "evdev":
            self.encoder.set(CODES[button], int(closed), at)
        elif self.kind == "gpiozero-mock":
            pin = self._mock_pin(WIRED[button])
            pin.drive_low() if closed else pin.drive_high()
        else:
            self.board.set(WIRED[button], closed, at)

    def lit(self, seat):
        pin = self.settings.lamp_pins[seat]
        return bool(self._mock_pin(pin).state if self.kind == "gpiozero-mock" else self.board.driven[pin])

    def _mock_pin(self, number):
        from gpiozero import Device

        return Device.pin_factory.pin(number)


@contextlib.contextmanager
def installed(kind, folder, *, off_a_pi=False):
    """Puts the fakes under the real libraries, in this process and in any reader that it starts."""
    if sys.platform != "linux":
        pytest.skip("the fake kernel needs Linux")
    if missing := [package for package in NEEDS[kind] if not find_spec(package)]:
        pytest.skip(f"{missing[0]} is not installed")
    with pytest.MonkeyPatch.context() as patch, contextlib.ExitStack() as cleanup:
        patch.setenv(board.FOLDER, str(folder))
        patch.chdir(folder)
        (folder / "model").write_text("A laptop" if off_a_pi else "Raspberry Pi 4 Model B Rev 1.1\0")
        patch.setattr("partybox.devices.buttons.pins.MODEL", folder / "model")
        gpiod_c.install(patch, folder)
        if find_spec("evdev"):
            usb.install(patch, folder)
        rig = Rig(kind, folder)
        if "lgpio" in NEEDS[kind]:
            patch.syspath_prepend(Path(__file__).parent / "shadow")
            if not off_a_pi:
                patch.setenv("RPI_LGPIO_REVISION", "c03111")
            patch.setenv("RPI_LGPIO_CHIP", "0")
            _forget_lgpio()
            cleanup.callback(_forget_lgpio)
        if rig.backend == "gpiozero":
            cleanup.enter_context(_pin_factory(kind, patch, off_a_pi))
        if kind == "rpigpio-polled":
            rig.board.break_down("no-edge-detection")
        if kind == "evdev":
            rig.encoder.plug()
        yield rig


@contextlib.contextmanager
def _pin_factory(kind, patch, off_a_pi):
    from gpiozero import Device

    patch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    patch.setattr(Device, "pin_factory", None)
    if kind == "gpiozero-mock":
        patch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    elif kind == "gpiozero-rpigpio":
        from factory_on_a_pi import Factory

        Device.pin_factory = Factory()
    elif not off_a_pi:
        patch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xC03111)
    try:
        yield
    finally:
        if Device.pin_factory:
            Device.pin_factory.close()


def _forget_lgpio():
    """These modules keep state, and one starts a thread, so each rig imports them afresh."""
    if hasattr(sys.modules.get("_lgpio"), "stop") and "lgpio" in sys.modules:
        sys.modules["_lgpio"].stop(sys.modules["lgpio"]._notify_thread)
    for name in ON_LGPIO:
        sys.modules.pop(name, None)
