"""The machine under the box: its service, power, libraries, permissions and network."""

import ctypes
import os
import socket
import subprocess
from pathlib import Path

from partybox.daemon.doctor.finding import Finding, Patient
from partybox.devices.power import under_voltage

# SDL loads these when it starts, and without one it quietly falls back on a driver that shows or plays nothing.
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libEGL_mesa.so.0": "libegl-mesa0",
    "libGLESv2.so.2": "libgles2",
    "libasound.so.2": "alsa-utils",
}
DEVICE_GROUPS = {
    "dev/dri/card*": "video",
    "dev/dri/renderD*": "render",
    "dev/snd/pcm*p": "audio",
    "dev/gpiochip*": "gpio",
    "dev/input/event*": "input",
}
READ_THE_LOG = "`sudo journalctl -u partybox -b` says why"


def service(patient: Patient) -> Finding:
    if not (patient.find("etc/systemd/system/partybox.service") and patient.find("run/systemd/system")):
        return Finding("skip", "not installed as a service, or systemd is not running")
    command = ["systemctl", "show", "--property=ActiveState,UnitFileState,NRestarts", "partybox.service"]
    answer = subprocess.run(command, capture_output=True, text=True, timeout=10, check=True).stdout
    unit = dict(line.split("=", 1) for line in answer.splitlines())
    restarts = int(unit["NRestarts"])
    if unit["UnitFileState"] != "enabled":
        return Finding("fail", "it doesn't start at boot", "Run `sudo systemctl enable --now partybox`")
    if unit["ActiveState"] == "inactive":
        return Finding("warn", "it has been stopped", "When you have finished, run `sudo systemctl start partybox`")
    if unit["ActiveState"] != "active":
        return Finding("fail", f"it has not come up, after {restarts + 1} tries", READ_THE_LOG)
    if restarts:
        return Finding("warn", f"running, but restarts since it was started: {restarts}", READ_THE_LOG)
    return Finding("ok", "running, and starts at boot")


def power(patient: Patient) -> Finding:
    cure = "Use the official supply for this Pi, on a short cable, and give the lamps a supply of their own"
    return {
        None: Finding("skip", "only a Raspberry Pi measures its supply"),
        "no": Finding("ok", "no under-voltage"),
        "now": Finding("fail", "under-voltage now", cure),
        "earlier": Finding("fail", "under-voltage at some time since boot", cure),
    }[under_voltage()]


def libraries(patient: Patient) -> Finding:
    if patient.desktop:
        return Finding("skip", "the desktop has its own")
    missing = [package for library, package in LIBRARIES.items() if not _loads(library)]
    if not patient.find("usr/lib*/dri/*_dri.so") + patient.find("usr/lib/*/dri/*_dri.so"):
        missing.append("libgl1-mesa-dri")
    if missing:
        return Finding("fail", f"missing: {', '.join(missing)}", f"Run `sudo apt install {' '.join(missing)}`")
    return Finding("ok", "DRM, GBM, EGL, GLES, Mesa and ALSA are installed")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def groups(patient: Patient) -> Finding:
    if patient.desktop:
        return Finding("skip", "the desktop hands out the screen and the sound")
    closed: dict[str, Path] = {}
    for pattern, group in DEVICE_GROUPS.items():
        for device in patient.find(pattern):
            if not os.access(device, os.R_OK | os.W_OK):
                closed.setdefault(group, device)
    if closed:
        return Finding(
            "fail",
            f"this user may not open {', '.join(map(str, closed.values()))}",
            f"Run the installer again and reboot; or `sudo usermod -aG {','.join(closed)} $USER` and log in again",
        )
    return Finding("ok", "this user may open every screen, sound, GPIO and input device")


def overlay(patient: Patient) -> Finding:
    """Where overlayroot can't do its work, the system boots writable and says nothing."""
    asked, booted = (
        "overlayroot=tmpfs" in patient.read(path) for path in ("boot/firmware/cmdline.txt", "proc/cmdline")
    )
    if any(mount.startswith("overlayroot / ") for mount in patient.read("proc/mounts").splitlines()):
        return Finding("ok", "the system is read-only" + ("" if asked else " until the next boot"))
    if asked and booted:
        cure = "Run the installer with --read-only again, which rebuilds the boot images, and reboot"
        return Finding("fail", "the system should be read-only, but it has booted writable", cure)
    if asked:
        return Finding("warn", "the system is not read-only yet", "Reboot, and run this again")
    return Finding("skip", "the system is writable, as it is unless installed with --read-only")


def web(patient: Patient) -> Finding:
    address, port = patient.settings.web_address, patient.settings.web_port
    if patient.settings.web == "off":
        return Finding("skip", "switched off")
    if not patient.running:
        try:
            socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET).close()
        except (OSError, TypeError) as error:
            cure = 'Choose another web_port, from 1024 up, or set web_address = "0.0.0.0"'
            return Finding("fail", f"can't listen on {address}, port {port}: {error}", cure)
    if address.startswith("127.") or address in ("localhost", "::1"):
        return Finding("warn", f"on {address}, which no phone can reach", 'Set web_address = "0.0.0.0"')
    return Finding("ok", f"set to {address}, port {port}")
