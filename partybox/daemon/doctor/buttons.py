"""Buttons and lamps, opened as the box opens them."""

import time
from contextlib import closing

from partybox.daemon.doctor.data import Recollection
from partybox.daemon.doctor.finding import Finding, Patient
from partybox.devices.buttons import open_buttons
from partybox.devices.buttons.pins import CONSUMER, PinBusy, on_a_pi
from partybox.devices.lamps import open_lamps
from partybox.messages.errors import Problem
from partybox.messages.figures import Figures, Wear
from partybox.messages.inputs import Edge, Input, Notice
from partybox.messages.seats import BUTTONS
from partybox.messages.units import MS

LISTEN = 0.2
"""Seconds for which the buttons are watched."""
NAMES = {button: name for name, button in BUTTONS.items()}


def buttons(patient: Patient) -> Finding:
    """A button that is wearing out still works, so it shows only in what the box has saved."""
    now = _tried(patient)
    worn = (Recollection(patient.config.data_dir).recall("house", Figures) or Figures()).worn
    if not worn or now.status == "fail":
        return now
    signs = ", ".join(f"button {NAMES[seat, False]} ({_sign(wear)})" for seat, wear in worn.items())
    return Finding("warn", f"wearing out: {signs}; {now.detail}", "Push its wires home, or replace its switch")


def _sign(wear: Wear) -> str:
    if wear.bouncy:
        return f"{wear.bounces // wear.presses} bounces a press"
    return f"{wear.glitches} dropouts or spikes in {wear.presses} presses"


def _tried(patient: Patient) -> Finding:
    if patient.running and not _safe_beside_the_box(patient):
        return Finding("skip", "the running box has them", "To try them, first run `sudo systemctl stop partybox`")
    heard: list[Input] = []
    try:
        with closing(open_buttons(patient.settings, heard.append, desktop=patient.desktop)) as opened:
            time.sleep(LISTEN)
    except PinBusy as busy:
        if patient.running and busy.user == CONSUMER:
            return Finding("ok", "the running box is watching their pins")
        raise
    if notices := [each.text for each in heard if isinstance(each, Notice) and each.text]:
        return Finding("fail", notices[-1], "Plug the encoder in. If it is another one, run `partybox setup`")
    if closed := sorted({NAMES[each.seat, each.floor] for each in heard if isinstance(each, Edge) and each.closed}):
        cure = "Let go of it, or free it. If it isn't pressed, move its wire from the switch's NC terminal to NO"
        return Finding("fail", f"down or chattering: button {', '.join(closed)}", cure)
    if opened.name == "mock" or (opened.name == "keyboard" and not patient.desktop):
        return Finding("warn", f"{opened.name}: no arcade buttons are read", "Plug them in and run `partybox setup`")
    return Finding("ok", f"{opened.name}: times within {opened.resolution_ns / MS:g} ms are level")


def lamps(patient: Patient) -> Finding:
    if patient.running:
        return Finding("skip", "the running box has them", "Use the button and lamp test in the staff menu")
    try:
        opened = open_buttons(patient.settings, lambda heard: None, desktop=patient.desktop)
    except Problem:
        return Finding("skip", "they are driven with the buttons, which failed")
    with closing(opened):
        if (lit := open_lamps(patient.settings, opened)) is None:
            return Finding("skip", f"none is wired with {opened.name} buttons and these settings")
        lit.close()
    return Finding("ok", f"{len(patient.settings.lamp_pins)} pins can be driven; the staff menu's test lights them")


def _safe_beside_the_box(patient: Patient) -> bool:
    """gpiod leaves a pin that is taken alone. The other libraries could reset it, or grab an encoder."""
    wanted = patient.settings.buttons
    if wanted == "auto":
        return patient.desktop or (on_a_pi() and not patient.settings.keys)
    return wanted in ("gpiod", "keyboard", "mock")
