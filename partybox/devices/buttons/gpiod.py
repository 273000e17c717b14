"""GPIO through the kernel's character device, which stamps each edge in its interrupt handler."""

import errno
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

from partybox.devices.buttons.contacts import Button, Contacts
from partybox.devices.buttons.kernel_queue import KernelQueueReader
from partybox.devices.buttons.pins import CONSUMER, PinBusy, explained
from partybox.messages.errors import Problem
from partybox.messages.inputs import EdgesLost, Send
from partybox.messages.units import MS
from partybox.words import phrase

with explained("gpiod"):
    from gpiod import Chip, EdgeEvent, LineRequest, LineSettings
    from gpiod.line import Bias, Clock, Direction, Edge, Value

DEVICES = Path("/dev")
# The header's chip on a Pi 5, a Pi 4, and all before them. Its number differs between models and kernels.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
QUEUE_LENGTH = 1024
"""The most edges that the kernel will keep. Beyond that it drops the oldest."""


def request_lines(pins: Iterable[int], settings: LineSettings) -> LineRequest:
    lines = tuple(pins)
    with explained("gpiod"), _header_chip() as chip:
        try:
            return chip.request_lines({lines: settings}, consumer=CONSUMER, event_buffer_size=QUEUE_LENGTH)
        except OSError as error:
            used = [info for info in map(chip.get_line_info, lines) if info.used]
            if used and error.errno in (errno.EBUSY, errno.EINVAL):
                raise PinBusy(used[0].offset, used[0].consumer) from None
            raise


def _header_chip() -> Chip:
    refusal = None
    for path in sorted(DEVICES.glob("gpiochip*")):
        try:
            chip = Chip(str(path))
        except PermissionError as error:
            refusal = error
            continue
        if chip.get_info().label in LABELS:
            return chip
        chip.close()
    raise refusal or Problem(phrase("devices.buttons.no_chip", folder=DEVICES))


class GpiodButtons(KernelQueueReader):
    name = "gpiod"
    resolution_ns = MS // 10

    def __init__(self, wiring: Mapping[int, Button], send: Send) -> None:
        # No debounce_period: the kernel would then stamp the end of the bounce, and a worn switch would be slower.
        settings = LineSettings(
            direction=Direction.INPUT, bias=Bias.PULL_UP, edge_detection=Edge.BOTH, event_clock=Clock.MONOTONIC
        )
        self._lines = request_lines(wiring, settings)
        self._contacts = Contacts(wiring, send)
        self._numbers = dict.fromkeys(wiring, 0)
        self._count = 0
        self._look()
        super().__init__(send)

    def _waits_for(self) -> tuple[list[int], None]:
        return [self._lines.fd], None

    def _read(self) -> None:
        events: list[EdgeEvent] = []
        while len(events) < QUEUE_LENGTH and self._lines.wait_edge_events(0):
            events += self._lines.read_edge_events(QUEUE_LENGTH)
        lost = self._some_are_missing(events)
        if lost:
            self._send(EdgesLost(at=time.monotonic_ns()))
        for event in events:
            self._contacts.moved(event.line_offset, event.event_type is EdgeEvent.Type.FALLING_EDGE, event.timestamp_ns)
        if lost:
            self._look()

    def _some_are_missing(self, events: list[EdgeEvent]) -> bool:
        """Each line numbers its own edges in order. The numbers across lines can arrive out of order, so a gap in
        those means a loss only when the queue was full; but they alone show a line that lost all its edges."""
        self._count += len(events)
        newest = max((event.global_seqno for event in events), default=0)
        missing = len(events) >= QUEUE_LENGTH and newest > self._count
        for event in events:
            missing |= event.line_seqno != self._numbers.get(event.line_offset, event.line_seqno - 1) + 1
            self._numbers[event.line_offset] = event.line_seqno
        if missing:
            # Count afresh, or this loss would spoil a later race too.
            self._count = max(self._count, newest)
            self._numbers.clear()
        return missing

    def _look(self) -> None:
        now = time.monotonic_ns()
        for pin, value in zip(self._lines.offsets, self._lines.get_values(), strict=True):
            self._contacts.found(pin, value is Value.INACTIVE, now)

    def _release(self) -> None:
        self._lines.release()
