"""Doing something against the clock, and tapping when it is done."""

from partybox.messages.units import MINUTE, SECOND
from partybox.rules.prompts import Option, Perform
from partybox.rules.words import Line
from partybox.table.button import Gesture, Press
from partybox.table.prompts.ask import SILENCE, TICKS_WITH_LEFT, Ask, Outcome, Touchable

LONG_TASK = 2 * MINUTE
FIRST_TIME_GUARD = 3 * SECOND
"""A newcomer's tap this soon is meant to start the task, and not to end it."""


class PerformAsk(Ask[Perform]):
    usual_time = 30 * SECOND
    call = "tap"
    runs_under_menu = True

    def alarms(self, length: int) -> list[int]:
        return [left for left in TICKS_WITH_LEFT if left < length]

    @property
    def overtime(self) -> int:
        return max(self.countdown.length - LONG_TASK, 0)

    def gesture(self, seat: int, gesture: Gesture, press: Press) -> Outcome:
        too_soon = self.room.roster.has_to_learn(seat, "perform") and press.at < self.opens_at + FIRST_TIME_GUARD
        return self.touch(seat, "done") if gesture == "tap" and seat in self.prompt.seats and not too_soon else None

    def touchables(self, seat: int) -> tuple[Touchable, ...]:
        return (Touchable(Option("done", Line("phones.perform"))),) if seat in self.prompt.seats else ()

    def touch(self, seat: int, key: str) -> Outcome:
        self.room.roster.note_learnt(seat, "perform")
        return SILENCE

    def takes_hold(self, seat: int) -> bool:
        return False
