"""Which of two packages gives the module RPi.GPIO, and whether that one suits this Pi."""

import re
from importlib.util import find_spec
from pathlib import Path

from partybox.daemon.doctor.finding import Finding, Patient

FIRST_KERNEL_WITHOUT_EDGES = (6, 6)
SWAP = "Run `pip uninstall RPi.GPIO` and `sudo apt install python3-rpi-lgpio`, or use `--buttons gpiod`"


def rpi_gpio(patient: Patient) -> Finding:
    needed = patient.settings.buttons == "rpigpio"
    package = _package()
    if not package:
        detail = "neither RPi.GPIO nor rpi-lgpio is installed"
        if needed:
            return Finding("fail", detail, "Run `sudo apt install python3-rpi-lgpio`, or use `--buttons gpiod`")
        return Finding("skip", f"{detail}; only the rpigpio backend needs one")
    if package == "rpi-lgpio":
        return Finding("ok", "rpi-lgpio, which suits every Pi and kernel")
    kernel = tuple(map(int, re.findall(r"\d+", patient.read("proc/sys/kernel/osrelease"))[:2]))
    if "brcm,bcm2712" in patient.read("proc/device-tree/compatible"):
        finding = Finding("fail", "RPi.GPIO, which can't reach the pins of a Pi 5", SWAP)
    elif kernel >= FIRST_KERNEL_WITHOUT_EDGES:
        finding = Finding("warn", "RPi.GPIO, which detects no edges from kernel 6.6 on, so that pins are polled", SWAP)
    else:
        return Finding("ok", "RPi.GPIO")
    return finding if needed else Finding("skip", f"{finding.detail}; the rpigpio backend isn't chosen")


def _package() -> str | None:
    """From the module's text. Neither can be imported off a Pi, and pip lets one overwrite the other."""
    spec = find_spec("RPi")
    for folder in (spec and spec.submodule_search_locations) or ():
        if (module := Path(folder, "GPIO", "__init__.py")).is_file():
            return "rpi-lgpio" if b"import lgpio" in module.read_bytes() else "RPi.GPIO"
    return None
