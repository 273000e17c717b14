"""Listens to every free pin and every key at once, to learn where each button is wired."""

import queue
import time
from collections.abc import Callable, Collection
from contextlib import ExitStack
from typing import NamedTuple

from partybox.devices.buttons import GPIO_LIBRARIES, best_gpio_backend, open_pins
from partybox.devices.buttons.pins import HEADER, PinBusy, on_a_pi, pin_name
from partybox.messages.errors import Problem
from partybox.messages.inputs import Edge, Input
from partybox.messages.units import MS, SECOND
from partybox.settings import Settings

SHORTEST_PRESS = 10 * MS
SERIAL_PINS = {14, 15}


class Wire(NamedTuple):
    backend: str
    place: int | str
    """A BCM pin, or a key as the key map spells it."""

    def __str__(self) -> str:
        return pin_name(self.place) if isinstance(self.place, int) else self.place


class WireFinder:
    """Runs the ordinary backends, with each pin or key standing in as a seat of its own."""

    def __init__(self, settings: Settings, backend: str, *, needs_all_pins: bool, note: Callable[[str], None]) -> None:
        self._wires: list[Wire] = []
        self._inputs: queue.SimpleQueue[Input] = queue.SimpleQueue()
        self._open = ExitStack()
        self._note = note
        # Claiming the serial pins would cut off a console that someone may be typing into.
        spared = set() if needs_all_pins else SERIAL_PINS - set(settings.pins.values())
        pins = HEADER.keys() - set(settings.lamp_pins.values()) - spared
        problems = []
        for name in [backend] if backend != "auto" else [best_gpio_backend(), "evdev"] if on_a_pi() else ["evdev"]:
            try:
                if name in GPIO_LIBRARIES:
                    self._listen_to_pins(name, pins, settings.pins.values())
                else:
                    self._listen_to_keys()
            except PinBusy:
                raise
            except Problem as problem:
                problems.append(str(problem))
        if not self._wires:
            raise Problem("; and ".join(problems))
        for text in problems:
            note(text)

    def next_press(self, seconds: float) -> Wire | None:
        """The next contact to be closed and let go. One that is stuck, or only picks up spikes, is never it."""
        asked_at = time.monotonic_ns()
        closed_at: dict[int, int] = {}
        while (left := seconds - (time.monotonic_ns() - asked_at) / SECOND) > 0:
            try:
                edge = self._inputs.get(timeout=left)
            except queue.Empty:
                break
            if not isinstance(edge, Edge) or edge.at < asked_at:
                continue
            if edge.closed:
                closed_at[edge.seat] = edge.at
            elif edge.at - closed_at.get(edge.seat, edge.at) >= SHORTEST_PRESS:
                return self._wires[edge.seat]
        return None

    def close(self) -> None:
        self._open.close()

    def _listen_to_pins(self, backend: str, pins: set[int], usual: Collection[int]) -> None:
        busy: list[PinBusy] = []
        while True:
            wiring = {pin: (number, False) for number, pin in enumerate(sorted(pins), len(self._wires))}
            try:
                self._open.callback(open_pins(backend, wiring, self._inputs.put).close)
                break
            except PinBusy as problem:
                busy.append(problem)
                pins = pins - {problem.pin}
                # One of the usual pins may belong to some interface. Two mean that the box itself is running.
                if sum(other.pin in usual for other in busy) > 1 or not pins:
                    raise
        if busy:
            self._note(f"In use, and so left out: {', '.join(f'GPIO{problem.pin}' for problem in busy)}")
        self._wires += [Wire(backend, pin) for pin in wiring]

    def _listen_to_keys(self) -> None:
        from partybox.devices.buttons.encoders import keys_plugged_in
        from partybox.devices.buttons.evdev import EvdevButtons

        wiring = {key: (number, False) for number, key in enumerate(dict.fromkeys(keys_plugged_in()), len(self._wires))}
        if not wiring:
            raise Problem("no USB encoder or keyboard was found: if the buttons are on one, plug it in and start again")
        self._open.callback(EvdevButtons(wiring, self._inputs.put).close)
        self._wires += [Wire("evdev", str(key)) for key in wiring]
