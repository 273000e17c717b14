"""The Raspberry Pi's header: which pins there are, and what to tell someone whose pins can't be had."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from partybox.messages.errors import Problem

HEADER = {
    2: 3, 3: 5, 4: 7, 14: 8, 15: 10, 17: 11, 18: 12, 27: 13, 22: 15, 23: 16, 24: 18, 10: 19, 9: 21,
    25: 22, 11: 23, 8: 24, 7: 26, 5: 29, 6: 31, 12: 32, 13: 33, 19: 35, 16: 36, 26: 37, 20: 38, 21: 40,
}  # fmt: skip
"""BCM number to place on the 40-pin header. GPIO0 and GPIO1 are left out: they are reserved for a HAT's EEPROM."""

STRONGLY_PULLED_UP = (2, 3)
"""The board ties these to 3.3 V through 1.8 kΩ, against which the usual 1 kΩ in series can't pull them low."""

MODEL = Path("/proc/device-tree/model")

JOIN_GROUP = "run `sudo usermod -aG {} $USER`, then log out and in again"
NOT_A_PI = "use `--buttons keyboard`, or plug in a USB encoder and run `partybox setup`"
OTHERWISE = "Try another backend with `--buttons`; gpiod needs least from the system"
INSTALL = {
    "gpiod": "run `pip install 'gpiod>=2.2'` (Linux only)",
    "gpiozero": "run `pip install gpiozero` and `sudo apt install python3-lgpio`",
    "RPi.GPIO": (
        "run `sudo apt install python3-rpi-lgpio`, and make the venv with --system-site-packages; "
        "or for the original, `pip install '.[rpigpio]'`"
    ),
    "evdev": "run `sudo apt install python3-evdev` and make the venv with --system-site-packages (Linux only)",
}
# The libraries raise plain errors, so their words are all there is to go by.
CURES = {
    "only be run on a Raspberry Pi": f"This is not a Raspberry Pi: {NOT_A_PI}",
    "unable to locate Pi revision": f"This is not a Raspberry Pi: {NOT_A_PI}",
    "SOC peripheral base address": "RPi.GPIO doesn't support the Pi 5: use `--buttons gpiod`, or install rpi-lgpio",
    "No access to /dev/mem": f"To be allowed the pins, {JOIN_GROUP.format('gpio')}",
    "Permission denied": f"To be allowed the pins, {JOIN_GROUP.format('gpio')}",
    "can not open gpiochip": f"To be allowed the pins, {JOIN_GROUP.format('gpio')}; or use `--buttons gpiod`",
    ".lgd-nfy": "lgpio makes a file in the working directory: start Partybox in one that it may write to",
}


class PinBusy(Problem):
    def __init__(self, pin: int, user: str = "") -> None:
        super().__init__(
            f"{pin_name(pin)} is in use by {user or 'another program'}: stop it (a running box with `sudo systemctl "
            "stop partybox`), turn off the interface that has the pin in config.txt, or move the wire to another pin"
        )
        self.pin = pin


def pin_name(pin: int) -> str:
    return f"GPIO{pin} (header pin {HEADER[pin]})"


def on_a_pi() -> bool:
    try:
        return MODEL.read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False


def check_pins(buttons: Mapping[str, int], lamps: Mapping[int, int]) -> None:
    uses = [(f"button {name}", pin) for name, pin in buttons.items()]
    uses += [(f"lamp {seat}", pin) for seat, pin in lamps.items()]
    taken: dict[int, str] = {}
    for use, pin in uses:
        if pin not in HEADER:
            raise Problem(f"{use} is on GPIO{pin}, which is not a usable pin: write a BCM number from 2 to 27")
        if pin in taken:
            raise Problem(f"{taken[pin]} and {use} are both on {pin_name(pin)}: change `pins` or `lamp_pins`")
        taken[pin] = use


@contextmanager
def explained(library: str, pin: int | None = None) -> Iterator[None]:
    """Turns whatever a library raises, as it starts or as it claims `pin`, into a `Problem`."""
    try:
        yield
    except Problem:
        raise
    except ImportError as error:
        raise Problem(f"{library} can't be loaded ({error}): {INSTALL[library]}") from None
    except Exception as error:
        words = str(error).strip("'")
        if pin is not None and "busy" in words:
            raise PinBusy(pin) from None
        cure = next((cure for sign, cure in CURES.items() if sign in words), OTHERWISE)
        raise Problem(f"{library} can't start ({words}). {cure}") from None
