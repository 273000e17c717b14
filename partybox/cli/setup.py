"""`partybox setup`: press each button in turn, and the box learns how it is wired."""

import os
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import click

from partybox.cli.options import configured
from partybox.daemon.config import SETTINGS_FILE, WIRING_FILE, Config
from partybox.devices.buttons import GPIO_LIBRARIES
from partybox.devices.buttons.pins import STRONGLY_PULLED_UP, check_pins, pin_name
from partybox.devices.buttons.wire_finder import Wire, WireFinder
from partybox.messages.errors import Problem
from partybox.messages.seats import BUTTONS, MASCOTS, STAFF
from partybox.settings import LARGEST_FILE, as_toml, check, combine, parse_file
from partybox.text_files import FORMAT, read_start

BACKENDS = (*GPIO_LIBRARIES, "evdev")


@click.command()
@click.option("--buttons", "backend", type=click.Choice(["auto", *BACKENDS]), help="Listen with this backend only.")
@click.option("--seats", default="1,2,3,4,5,6,7,8", metavar="1,2,3", help="The seats that have a button.")
@click.option("--floor", is_flag=True, help="Ask for each seat's floor button too.")
@click.option("--wait", type=click.FloatRange(0.1, 600), default=15, metavar="SECONDS", help="Then skip the button.")
@configured()
def setup(config: Config, backend: str | None, seats: str, floor: bool, wait: float) -> None:
    """Learn which pin or key each button is on."""
    assert config.data_dir
    path = config.data_dir / WIRING_FILE
    names = _button_names(seats, floor)
    own = _owners_settings(config, config.data_dir)
    settings = combine(_old_wiring(path), own)
    check_pins({}, settings.lamp_pins)
    backend = backend or (settings.buttons if own.get("buttons") in BACKENDS else "auto")
    _check_writable(config.data_dir)
    with closing(WireFinder(settings, backend, needs_all_pins=floor, note=_say)) as finder:
        _say(f"Press each button and let it go. One that you leave alone for {wait:g} s is skipped; Ctrl-C gives up.")
        try:
            wires = _ask(finder, names, wait)
        finally:
            _forget_typing()
    if sum(name.isdigit() for name in wires) < 2:
        raise Problem("a game needs the buttons of two seats, so nothing was saved: check the wires and start again")
    learnt = _as_settings(wires)
    _save(path, learnt)
    _say(f"Saved {len(wires)} buttons in {path}. They apply when the box next starts.")
    for pin in STRONGLY_PULLED_UP:
        if any(wire.place == pin for wire in wires.values()):
            _say(f"{pin_name(pin)} needs 220 ohms in series, where other pins have 1,000. With more it misses presses.")
    for key in learnt:
        if key in own and own[key] != learnt[key] and key not in config.overrides:
            _say(f"Your settings file also sets `{key}`, and it wins: remove that line.")


def _button_names(seats: str, floor: bool) -> list[str]:
    try:
        numbers = [str(seat) for seat in sorted(set(check("no_race_seats", seats)))]
    except Problem:
        numbers = []
    if len(numbers) < 2:
        raise Problem(f"--seats is {seats!r}: write two or more seats from 1 to 8, such as 1,2,3,4")
    return [*numbers, "staff", *(f"floor{seat}" for seat in numbers if floor)]


def _owners_settings(config: Config, data_dir: Path) -> dict[str, object]:
    path = config.file or data_dir / SETTINGS_FILE
    return (_read(path) if config.file or path.exists() else {}) | config.overrides


def _old_wiring(path: Path) -> dict[str, object]:
    """This command is the cure for a damaged wiring file, so one must not stop it."""
    try:
        return _read(path)
    except Problem:
        return {}


def _read(path: Path) -> dict[str, object]:
    return parse_file(read_start(path, LARGEST_FILE + 1), str(path))


def _ask(finder: WireFinder, names: list[str], wait: float) -> dict[str, Wire]:
    wires: dict[str, Wire] = {}
    for name in names:
        _say(f"Press {_described(name)}")
        while (wire := finder.next_press(wait)) and (objection := _objection(wire, wires)):
            _say(f"  {objection}: press another")
        _say(f"  {wire or 'skipped'}")
        if wire:
            wires[name] = wire
    return wires


def _described(name: str) -> str:
    seat, floor = BUTTONS[name]
    if seat == STAFF:
        return "the staff button"
    return f"the {'floor ' if floor else ''}button of seat {seat} ({MASCOTS[seat].animal.capitalize()})"


def _objection(wire: Wire, wires: dict[str, Wire]) -> str:
    for name, other in wires.items():
        if wire == other:
            return f"{wire} is already {_described(name)}"
        if wire.backend != other.backend:
            return f"{wire} can't join {other}, as the buttons must be all on pins or all on USB"
    return ""


def _as_settings(wires: dict[str, Wire]) -> dict[str, object]:
    (backend,) = {wire.backend for wire in wires.values()}
    places = {name: wire.place for name, wire in wires.items()}
    return {"buttons": backend, "keys" if backend == "evdev" else "pins": places}


def _check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Problem(f"can't write in {folder}: {error.strerror}. Run this as the box's user") from None


def _save(path: Path, values: dict[str, object]) -> None:
    lines = [f"{key} = {as_toml(value)}\n" for key, value in {"format": FORMAT, **values}.items()]
    draft = path.with_suffix(".new")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(["# Written by `partybox setup`.\n", *lines])
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Problem(f"can't write {path}: {error.strerror}. Make room, and start again") from None


def _forget_typing() -> None:
    """An encoder that acts as a keyboard has been typing, and the shell would run what it typed."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _say(text: str) -> None:
    click.echo(text, err=True)
