"""All the buttons: edges go in, and presses and gestures come out. What they mean is not decided here."""

from collections.abc import Callable
from typing import NamedTuple

from partybox.messages.inputs import Edge
from partybox.messages.seats import STAFF
from partybox.table import timing
from partybox.table.button import Button, Due, Gesture, Press
from partybox.table.contact import Change, Heard


class Pressed(NamedTuple):
    """A button went down. It becomes a gesture only if it is given to `Buttons.follow`."""

    seat: int
    at: int


class Gestured(NamedTuple):
    seat: int
    gesture: Gesture
    press: Press


class Buttons:
    def __init__(self, note_wear: Callable[[int, Change], None], note_glitch: Callable[[int], None]) -> None:
        self._note_wear, self._note_glitch = note_wear, note_glitch
        self._buttons: dict[int, Button] = {}
        self._floor: dict[int, bool] = {}
        self._patient_until = 0

    def __getitem__(self, seat: int) -> Button:
        """To be read, not changed."""
        return self._buttons.get(seat) or Button()

    @property
    def set_aside(self) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, button in self._buttons.items() if button.set_aside))

    @property
    def presses(self) -> dict[int, Press]:
        """The players' presses that have not yet become gestures."""
        return {seat: button.press for seat, button in self._buttons.items() if button.press and seat != STAFF}

    def is_down(self, seat: int, *, floor: bool) -> bool:
        """As of its last edge, bounce and all."""
        return self._floor.get(seat, False) if floor else self[seat].contact.level

    def take(self, edge: Edge, debounce: int) -> Pressed | Gestured | None:
        if edge.floor:
            self._floor[edge.seat] = edge.closed
            return None
        button = self._buttons.setdefault(edge.seat, Button())
        button.late = edge.late
        return self._heard(edge.seat, button.steady.edge(edge.at, edge.closed, debounce))

    def next_due(self, debounce: int, hold_time: Callable[[int], int]) -> tuple[int, int, Due] | None:
        """When something next happens with no further edge, to which seat, and what."""
        dues = (
            (due[0], seat, due[1])
            for seat, button in self._buttons.items()
            if (due := button.next_due(debounce, hold_time(seat) if button.press else 0, self._patience(seat)))
        )
        return min(dues, default=None)

    def fall_due(self, seat: int, due: Due, now: int) -> Pressed | Gestured | None:
        button = self._buttons[seat]
        if due == "settle":
            return self._heard(seat, button.steady.settle())
        if due == "believe":
            return self._changed(seat, button.steady.believe())
        if due == "hold":
            return self._gesture(seat, "hold")
        if due == "take_back":
            button.set_aside = False
            return None
        button.set_aside, button.press, button.changed_at = True, None, now
        button.ghost |= button.joined_at is not None and button.joined_at >= button.restless_since
        return None

    def follow(self, seat: int, press: Press) -> None:
        self._buttons[seat].press = press

    def drop_presses(self) -> None:
        """No player's press that is under way becomes a gesture."""
        for seat in self.presses:
            self._buttons[seat].press = None

    def be_patient_until(self, moment: int) -> None:
        """No player's button is set aside before then."""
        self._patient_until = moment

    def note_smashing(self, seat: int) -> None:
        self._buttons.setdefault(seat, Button()).smashing = True

    def note_joining(self, seat: int, now: int) -> None:
        self._buttons.setdefault(seat, Button()).joined_at = now

    def take_ghosts(self) -> list[int]:
        """A glass on an empty seat's button joins like anyone else, until it is found out."""
        ghosts = [seat for seat, button in self._buttons.items() if button.ghost]
        for seat in ghosts:
            self._buttons[seat].ghost = False
        return ghosts

    def reset(self) -> None:
        self._buttons, self._floor = {}, {}

    def _patience(self, seat: int) -> int:
        return 0 if seat == STAFF else self._patient_until

    def _heard(self, seat: int, heard: Heard) -> Pressed | Gestured | None:
        news = self._changed(seat, heard.sure)
        if heard.change:
            self._buttons[seat].note(heard.change)
        if heard.glitch:
            self._note_glitch(seat)
        return news

    def _changed(self, seat: int, change: Change | None) -> Pressed | Gestured | None:
        if change is None:
            return None
        button = self._buttons[seat]
        button.note_sure(change)
        self._note_wear(seat, change)
        if button.set_aside:
            return None
        if change.closed:
            return Pressed(seat, change.at)
        if not button.press:
            return None
        # Where a scene puts the hold off, a long press still counts as one when it ends.
        long = seat != STAFF and change.at - button.press.at >= timing.HOLD
        return self._gesture(seat, "hold" if long else "tap")

    def _gesture(self, seat: int, gesture: Gesture) -> Gestured:
        button = self._buttons[seat]
        press, button.press = button.press, None
        assert press
        return Gestured(seat, gesture, press)
