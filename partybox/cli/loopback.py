"""`partybox loopback`: one pin presses another through a jumper wire, to measure this box's timing error."""

import json
import queue
import random
import statistics
import sys
import time
from contextlib import closing, suppress
from typing import NamedTuple

import click

from partybox.cli.options import configured
from partybox.daemon.config import Config
from partybox.devices.buttons import GPIO_LIBRARIES, best_gpio_backend, open_pins
from partybox.devices.buttons.pins import check_pins, pin_name
from partybox.devices.lamps import open_outputs
from partybox.devices.lamps.animator import Outputs
from partybox.messages.errors import Problem
from partybox.messages.inputs import Edge, Input
from partybox.messages.units import MS

FRAME = 8 * MS
PATIENCE_SECONDS = 0.5
SILENT_EDGES = 4
PIN = click.IntRange(2, 27)


class Sample(NamedTuple):
    before: int
    after: int
    stamp: int

    @property
    def delay(self) -> int:
        """The pin moved at some time during the write, so only a stamp outside it is known to be off."""
        return self.stamp - min(max(self.stamp, self.before), self.after)


@click.command()
@click.option("--buttons", "backend", type=click.Choice(list(GPIO_LIBRARIES)), help="By default, the box's own.")
@click.option("--from", "source", type=PIN, default=10, show_default=True, help="The BCM pin that presses.")
@click.option("--to", "target", type=PIN, default=9, show_default=True, help="The BCM pin that is pressed.")
@click.option("--edges", type=click.IntRange(10, 100_000), default=1000, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@configured()
def loopback(config: Config, backend: str | None, source: int, target: int, edges: int, as_json: bool) -> None:
    """Measure the timing error of the buttons, with a jumper wire from header pin 19 to 21.

    Exits 1 if edges go missing, or if the error is more than the box allows for.
    """
    settings = config.settings()
    backend = backend or (settings.buttons if settings.buttons in GPIO_LIBRARIES else best_gpio_backend())
    wired = {} if settings.buttons == "evdev" else settings.pins
    _check_free(source, target, wired, settings.lamp_pins)
    inputs: queue.SimpleQueue[Input] = queue.SimpleQueue()
    with (
        closing(open_outputs(backend, [source])) as outputs,
        closing(open_pins(backend, {target: (1, False)}, inputs.put)) as buttons,
    ):
        buttons.poll(racing=True)
        samples = _measure(outputs, source, inputs, edges)
    if len(samples) < 2:
        raise Problem(f"no edges arrived: join {pin_name(source)} to {pin_name(target)} with a jumper wire")
    delays = [sample.delay / MS for sample in samples]
    low, *_, high = statistics.quantiles(delays, n=200, method="inclusive")
    figures = {
        "backend": backend,
        "edges": edges,
        "missed": edges - len(samples),
        "delay_ms": round(statistics.median(delays), 4),
        "error_ms": round(high - low, 4),
        "worst_error_ms": round(max(delays) - min(delays), 4),
        "write_ms": round(statistics.median(sample.after - sample.before for sample in samples) / MS, 4),
        "resolution_ms": buttons.resolution_ns / MS,
        "fair": len(samples) == edges and high - low <= buttons.resolution_ns / MS,
    }
    click.echo(json.dumps(figures) if as_json else _in_words(figures))
    if not figures["fair"]:
        sys.exit(1)


def _check_free(source: int, target: int, buttons: dict[str, int], lamps: dict[int, int]) -> None:
    """Driving a pin against a pressed button would short it."""
    check_pins(buttons, lamps)
    uses = {pin: f"button {name}" for name, pin in buttons.items()} | {pin: f"lamp {n}" for n, pin in lamps.items()}
    for option, pin in (("--from", source), ("--to", target)):
        if pin in uses:
            raise Problem(f"{pin_name(pin)} is wired to {uses[pin]}: give {option} a free pin")
        uses[pin] = "the jumper's other end"


def _measure(outputs: Outputs, pin: int, inputs: queue.SimpleQueue[Input], edges: int) -> list[Sample]:
    samples: list[Sample] = []
    for count in range(edges):
        if count == SILENT_EDGES and not samples:
            break
        # A pause of any fixed length could fall into step with a backend that polls.
        time.sleep(random.uniform(0.002, 0.006))
        high = count % 2 == 0
        before = time.monotonic_ns()
        outputs.write({pin: high})
        after = time.monotonic_ns()
        while time.monotonic_ns() < after + FRAME:
            pass  # Keeps the interpreter as busy as drawing a frame does.
        with suppress(queue.Empty):
            edge = inputs.get(timeout=PATIENCE_SECONDS)
            while not (isinstance(edge, Edge) and edge.closed != high and edge.at > before - MS):
                edge = inputs.get(timeout=PATIENCE_SECONDS)
            samples.append(Sample(before, after, edge.at))
    return samples


def _in_words(figures: dict[str, object]) -> str:
    verdict = (
        "Fair: the error is within the {resolution_ms} ms that the box counts as level."
        if figures["fair"]
        else "Not fair to {resolution_ms} ms. Check the jumper, stop other programs, and prefer `--buttons gpiod`."
    )
    return (
        "backend  {backend}\n"
        "edges    {edges}, of which {missed} went missing\n"
        "delay    {delay_ms} ms, the same for every seat\n"
        "error    {error_ms} ms for 99 edges in 100, and {worst_error_ms} ms at worst\n"
        "write    {write_ms} ms: an error smaller than this can't be seen\n" + verdict
    ).format_map(figures)
