"""The real table on a virtual clock, with the verbs that a test of play needs."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Self

from partybox.daemon.box import Box
from partybox.daemon.config import Config
from partybox.daemon.demo import Bots
from partybox.daemon.headless import Headless, StrictBox
from partybox.daemon.memory import Memory
from partybox.messages.cues import Say
from partybox.messages.events import Published
from partybox.messages.inputs import Act, Edge, Online, PairRequest, Touch
from partybox.messages.seats import STAFF
from partybox.messages.units import HOUR, MS, SECOND
from partybox.messages.view import PhotoFinish, PromptView, SeatView, Track, View
from partybox.store import Store
from partybox.table import views
from partybox.table.night import Night
from partybox.table.table import Table

MOST_DEADLINES = 2000
LONGEST_GAME = 12 * HOUR

TimedEdge = tuple[float, int, bool]
"""Milliseconds from now, the seat, and whether its contact closes."""


class Party(Headless):
    """The seats tap to join, in this order. A game's own setting is given as `**{"quiz.hints": 2}`."""

    def __init__(
        self, *seats: int, seed: int = 1, store: Store | None = None, box: type[Box] = StrictBox, **settings: Any
    ) -> None:
        super().__init__(box(Config(overrides=settings, seed=seed), Memory(store)))
        self.seats = seats
        for seat in seats:
            self.tap(seat)

    # What there is to see.

    @property
    def table(self) -> Table:
        return self.box.table

    @property
    def night(self) -> Night:
        return self.box.night

    @property
    def game(self) -> Any:
        return self.night.match and self.night.game

    @property
    def view(self) -> View:
        return self.box.view

    @property
    def prompt(self) -> PromptView | None:
        return self.view.prompt

    @property
    def scene(self) -> str:
        return self.view.scene

    @property
    def labels(self) -> list[str]:
        return [option.label for option in self._asked.options]

    @property
    def keys(self) -> list[str]:
        return [option.key for option in self._asked.options]

    @property
    def line(self) -> str | None:
        """The key of the line that the prompt opens with."""
        prompt = self.table.prompt
        return prompt.lines[0].key if prompt and prompt.lines else None

    @property
    def news(self) -> str | None:
        """The key of the line that opens the news, while a brisk table is being told it."""
        story = self.night.newsreel.story
        return story.tell.lines[0].key if story else None

    @property
    def phase(self) -> str | None:
        """Of the race, if one is on."""
        return self.view.stage.phase if isinstance(self.view.stage, Track) else None

    @property
    def said(self) -> list[str]:
        return [part for cue in self.cues if isinstance(cue, Say) for part in cue.parts]

    @property
    def pictures(self) -> list[str]:
        """The names of the drawings on the TV. Whatever the game's stage raises comes through."""
        from partybox.testing.pictures import pictures_in

        return pictures_in(self.view, self.now)

    def events(self, type: str) -> list[dict[str, Any]]:
        return [cue.event.details for cue in self.cues if isinstance(cue, Published) and cue.event.type == type]

    def seat(self, seat: int) -> SeatView:
        return next(view for view in self.view.seats if view.seat == seat)

    def phone(self, seat: int) -> View:
        return views.view(self.table, seat)

    # Waiting.

    def ms(self, milliseconds: float) -> None:
        self.wait(round(milliseconds * MS))

    def seconds(self, seconds: float) -> None:
        self.wait(round(seconds * SECOND))

    def ready(self) -> None:
        """Waits out the prompt's first moments."""
        self.wait(max(self.table.ask.opens_at - self.now, 0))

    def until(self, condition: Callable[[], object]) -> None:
        for _ in range(MOST_DEADLINES):
            if condition():
                return
            if (deadline := self.table.deadline()) is None:
                break
            self.wait(deadline - self.now)
        raise AssertionError(f"it never happened: {self.view}")

    def until_line(self, key: str) -> None:
        self.until(lambda: self.line == key)
        self.ready()

    # Playing.

    def pick(self, option: str, seat: int | None = None) -> None:
        """Taps on to the option with this key, or whose label begins so, and holds."""
        self.ready()
        seat = self._asked.seats[0] if seat is None else seat
        found = [
            n for n, shown in enumerate(self._asked.options) if shown.key == option or shown.label.startswith(option)
        ]
        assert found, f"{option!r} is not among {self.labels}"
        while self._asked.cursor != found[0]:
            self.tap(seat)
        self.hold(seat)

    def menu(self, seat: int, option: str) -> None:
        self.hold(seat)
        self.pick(option)

    def staff_menu(self) -> None:
        self.tap(STAFF, 3100 * MS)

    def start(self, game: str, length: str = "short") -> Self:
        """The game's own questions get their first answers."""
        self.hold(self.seats[0])
        self.pick(game)
        self.pick(length)
        while self.scene == "lobby" and self.prompt:
            self.pick(self.keys[0])
        return self

    def bots(self, *games: str, seed: int = 1, until: Callable[[], bool] | None = None) -> Self:
        """Bots take the buttons, and play these games in turn up to the finale, or `until`."""
        done, give_up = until or (lambda: self.scene == "finale"), self.now + LONGEST_GAME
        self.play(Bots(Random(seed), self.seats, games), lambda: done() or self.now > give_up)
        assert done(), f"it never happened: {self.view}"
        # They may be stopped in the middle of a press, and a button that stayed down would be set aside as stuck.
        self.night.buttons.drop_presses()
        self.table.refresh()
        for seat in self.seats:
            if self.night.buttons.is_down(seat, floor=False):
                self.feed(Edge(self.now, seat, False))
        return self

    def pair(self, seat: int) -> None:
        """Gives the seat a phone, in the lobby."""
        self.feed(Online(self.now, "http://box/", "1234 5678"))
        self.feed(PairRequest(self.now, seat, "1234"))
        self.ready()
        self.hold(seat)

    def touch(self, seat: int, key: str) -> None:
        self.feed(Touch(self.now, seat, self._asked.id, key))

    def use(self, seat: int, action: str, card: str = "") -> None:
        self.feed(Act(self.now, seat, action, card))

    def edges(self, *edges: TimedEdge) -> None:
        start = self.now
        for ms, seat, closed in sorted(edges, key=lambda edge: edge[0]):
            self.wait(max(start + round(ms * MS) - self.now, 0))
            self.feed(Edge(self.now, seat, bool(closed)))

    def race(self, starts: Mapping[int, float], presses: int = 5) -> PhotoFinish | None:
        """Waits for the cue, and then each seat smashes from its own number of milliseconds after it."""
        self.until(lambda: self.phase == "go")
        self.edges(*(edge for seat, start in starts.items() for edge in smash(seat, start, presses)))
        return self.photo()

    def photo(self) -> PhotoFinish | None:
        self.until(lambda: self.phase is None)
        return self.view.stage if isinstance(self.view.stage, PhotoFinish) else None

    @property
    def _asked(self) -> PromptView:
        assert self.prompt, f"nothing is being asked: {self.view}"
        return self.prompt


def smash(seat: int, start: float, presses: int = 5, every: float = 100) -> list[TimedEdge]:
    return [(start + every * press + lift, seat, not lift) for press in range(presses) for lift in (0, 40)]
