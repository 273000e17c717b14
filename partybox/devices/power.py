"""Switching the box off, and whether its power supply is strong enough."""

import os
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from partybox.messages.errors import Problem
from partybox.words import phrase

SENSORS = Path("/sys/class/hwmon")
# Bits of the firmware's `get_throttled` answer.
LOW_NOW, LOW_SINCE_BOOT = 1 << 0, 1 << 16


def shut_down() -> None:
    """Asks systemd to power off. Only the installed service is told the socket, so no other copy can."""
    address = os.environ.get("PARTYBOX_SHUTDOWN_SOCKET")
    if not address or sys.platform == "win32":
        raise Problem(phrase("devices.power.not_installed"))
    try:
        with socket.socket(socket.AF_UNIX) as line:
            line.settimeout(1)
            line.connect(address)
            line.sendall(b"shut down\n")
    except OSError:
        raise Problem(phrase("devices.power.failed")) from None


def under_voltage() -> Literal["now", "earlier", "no"] | None:
    """None where nothing measures it, which is anywhere but on a Pi."""
    alarm, flags = _kernel_alarm(), _firmware_flags()
    if alarm is None and flags is None:
        return None
    if alarm or (flags or 0) & LOW_NOW:
        return "now"
    return "earlier" if (flags or 0) & LOW_SINCE_BOOT else "no"


def _kernel_alarm() -> bool | None:
    for sensor in SENSORS.glob("*"):
        with suppress(OSError):
            if (sensor / "name").read_text().strip() == "rpi_volt":
                return (sensor / "in0_lcrit_alarm").read_text().strip() == "1"
    return None


def _firmware_flags() -> int | None:
    """The kernel's alarm forgets a dip after two seconds. The firmware remembers it."""
    try:
        answer = subprocess.run(["vcgencmd", "get_throttled"], capture_output=True, text=True, timeout=2, check=True)
        return int(answer.stdout.removeprefix("throttled="), 16)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
