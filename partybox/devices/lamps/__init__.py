"""The lamps in the buttons. They are driven through the library that reads the buttons."""

from collections.abc import Collection, Mapping
from typing import Protocol

from partybox.devices.buttons import GPIO_LIBRARIES, Buttons, best_gpio_backend
from partybox.devices.buttons.pins import check_pins, on_a_pi
from partybox.devices.lamps.animator import LampAnimator, Outputs
from partybox.messages.cues import Glow
from partybox.settings import Settings


class Lamps(Protocol):
    def show(self, glows: Mapping[int, Glow]) -> None:
        """Seats that are left out go dark. A steady lamp has been switched by the time this returns."""

    def close(self) -> None: ...


def open_lamps(settings: Settings, buttons: Buttons) -> Lamps | None:
    """None if there are no lamps to drive. A USB encoder has no outputs, so on a Pi its lamps are on the header."""
    if not settings.lamp_pins:
        return None
    if buttons.name in GPIO_LIBRARIES:
        backend = buttons.name
    elif buttons.name == "evdev" and on_a_pi():
        backend = best_gpio_backend()
    else:
        return None
    check_pins({}, settings.lamp_pins)
    return LampAnimator(settings.lamp_pins, open_outputs(backend, settings.lamp_pins.values()))


def open_outputs(backend: str, pins: Collection[int]) -> Outputs:
    """Claims these BCM pins as outputs, all low."""
    if backend == "gpiod":
        from partybox.devices.lamps.gpiod import GpiodOutputs

        return GpiodOutputs(pins)
    if backend == "gpiozero":
        from partybox.devices.lamps.gpiozero import GpiozeroOutputs

        return GpiozeroOutputs(pins)
    from partybox.devices.lamps.rpigpio import RpigpioOutputs

    return RpigpioOutputs(pins)
