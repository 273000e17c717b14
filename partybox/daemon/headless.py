"""The box on mock buttons and a virtual clock, with no window or sound."""

from collections.abc import Callable

from partybox import words
from partybox.daemon.box import Box
from partybox.daemon.demo import Bots
from partybox.devices.buttons.mock import MockButtons
from partybox.messages.cues import CatchUp, Cue, Job, Roar
from partybox.messages.inputs import CueOut, Input, Report
from partybox.messages.units import MS

TAP, HOLD, REST = 50 * MS, 1000 * MS, 10 * MS


class StrictBox(Box):
    """The failsafe would hide from a test the very faults that it looks for."""

    def _recover(self) -> None:
        raise


class Headless:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.cues: list[Cue] = []
        """All that the table has asked for, until someone clears the list."""
        self.watch: Callable[[], None] = lambda: None
        """Called after every change."""
        self.buttons = MockButtons(self.feed, clock=lambda: self.now)
        box.stock_up()
        self._answer_cues()

    @property
    def now(self) -> int:
        return self.box.table.now

    def feed(self, input: Input) -> None:
        self.box.feed(input)
        self._answer_cues()

    def down(self, seat: int) -> None:
        self.buttons.set(seat, True, self.now)

    def up(self, seat: int) -> None:
        self.buttons.set(seat, False, self.now)

    def tap(self, seat: int, length: int = TAP) -> None:
        self.down(seat)
        self.wait(length)
        self.up(seat)
        self.wait(REST)

    def hold(self, seat: int) -> None:
        self.tap(seat, HOLD)

    def wait(self, time: int) -> None:
        until = self.now + time
        while (deadline := self.box.table.deadline()) is not None and deadline <= until:
            self.box.advance(deadline)
            self._answer_cues()
        self.box.advance(until)

    def play(self, bots: Bots, until: Callable[[], bool]) -> None:
        while not until():
            wake_at = min(filter(None, (self.box.table.deadline(), bots.wake_at)))
            self.wait(max(wake_at - self.now, 0))
            for edge in bots.act(self.box.view, self.box.glows, self.now):
                self.feed(edge)

    def _answer_cues(self) -> None:
        cues = self.box.take_cues()
        self.cues += cues
        self.watch()
        for cue in cues:
            if isinstance(cue, Roar):
                self.feed(CueOut(self.now))
            elif isinstance(cue, CatchUp):
                self.buttons.catch_up()
            elif isinstance(cue, Job):
                self.feed(
                    Report(self.now, words.phrase("notices.not_here"), (words.phrase("notices.only_the_real_box"),))
                )
