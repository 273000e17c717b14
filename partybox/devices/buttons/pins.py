"""The Raspberry Pi's header: which pins there are, and what to tell someone whose pins can't be had."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from partybox.messages.errors import Problem
from partybox.words import phrase

HEADER = {
    2: 3, 3: 5, 4: 7, 14: 8, 15: 10, 17: 11, 18: 12, 27: 13, 22: 15, 23: 16, 24: 18, 10: 19, 9: 21,
    25: 22, 11: 23, 8: 24, 7: 26, 5: 29, 6: 31, 12: 32, 13: 33, 19: 35, 16: 36, 26: 37, 20: 38, 21: 40,
}  # fmt: skip
"""BCM number to place on the 40-pin header. GPIO0 and GPIO1 are left out: they are reserved for a HAT's EEPROM."""

STRONGLY_PULLED_UP = (2, 3)
"""The board ties these to 3.3 V through 1.8 kΩ, against which the usual 1 kΩ in series can't pull them low."""

MODEL = Path("/proc/device-tree/model")

CONSUMER = "partybox"
"""The name under which the kernel lists the pins that the box has claimed."""

MISSING = {
    "gpiod": "devices.missing.gpiod",
    "gpiozero": "devices.missing.gpiozero",
    "RPi.GPIO": "devices.missing.rpigpio",
    "evdev": "devices.missing.evdev",
}
# The libraries raise plain errors, so their own words, which no translation touches, are all there is to go by.
FAILURES = {
    "only be run on a Raspberry Pi": "devices.failed.not_a_pi",
    "unable to locate Pi revision": "devices.failed.not_a_pi",
    "SOC peripheral base address": "devices.failed.pi_5",
    "No access to /dev/mem": "devices.failed.no_permission",
    "Permission denied": "devices.failed.no_permission",
    "can not open gpiochip": "devices.failed.no_chip",
    ".lgd-nfy": "devices.failed.working_directory",
}


class PinBusy(Problem):
    def __init__(self, pin: int, user: str = "") -> None:
        key = "devices.pins.in_use_by" if user else "devices.pins.in_use"
        super().__init__(phrase(key, pin=pin_name(pin), program=user))
        self.pin, self.user = pin, user


def pin_name(pin: int) -> str:
    return phrase("devices.pins.name", number=pin, place=HEADER[pin])


def on_a_pi() -> bool:
    try:
        return MODEL.read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False


def check_pins(buttons: Mapping[str, int], lamps: Mapping[int, int]) -> None:
    uses = [(("devices.pins.button", name), pin) for name, pin in buttons.items()]
    uses += [(("devices.pins.lamp", str(seat)), pin) for seat, pin in lamps.items()]
    taken: dict[int, tuple[str, str]] = {}
    for use, pin in uses:
        if pin not in HEADER:
            raise Problem(phrase("devices.pins.unusable", use=_named(*use), number=pin))
        if pin in taken:
            raise Problem(phrase("devices.pins.shared", use=_named(*taken[pin]), other=_named(*use), pin=pin_name(pin)))
        taken[pin] = use


def _named(key: str, name: str) -> str:
    """Only for a mistake, so that a sound start reads no catalogue."""
    return phrase(key, name=name)


@contextmanager
def explained(library: str, pin: int | None = None) -> Iterator[None]:
    """Turns whatever a library raises, as it starts or as it claims `pin`, into a `Problem`."""
    try:
        yield
    except Problem:
        raise
    except ImportError as error:
        raise Problem(phrase(MISSING[library], cause=error)) from None
    except Exception as error:
        words = str(error).strip("'")
        if pin is not None and "busy" in words:
            raise PinBusy(pin) from None
        key = next((key for sign, key in FAILURES.items() if sign in words), "devices.failed.otherwise")
        raise Problem(phrase(key, library=library, cause=words)) from None
