"""What a vote and an Agree share: several seats are asked at once, a hold is a yes, and silence is a no."""

from partybox.messages.units import SECOND
from partybox.rules.prompts import Answer
from partybox.table.button import Gesture, Press
from partybox.table.prompts.ask import Ask, Manner, Outcome, P, Remarks, Room

AFTER_AN_INTERRUPTION = 3 * SECOND
"""It may have cut off a hold, so there is always time for another."""


class Poll(Ask[P]):
    call = "hold"

    def __init__(self, room: Room, prompt: P, manner: Manner) -> None:
        super().__init__(room, prompt, manner)
        self.yes: list[int] = []

    def open(self, prompt: P, id: int, remarks: Remarks) -> None:
        super().open(prompt, id, remarks)
        self.yes = [seat for seat in self.yes if seat in prompt.seats]
        self.countdown.leave_at_least(self.now, self.room.venue.stretched(AFTER_AN_INTERRUPTION))

    def gesture(self, seat: int, gesture: Gesture, press: Press) -> Outcome:
        counts = gesture == "hold" and seat in self.prompt.seats and seat not in self.yes
        return self.touch(seat, "yes") if counts else None

    def touch(self, seat: int, key: str) -> Outcome:
        self.yes.append(seat)
        return self.time_up() if self.settled() else None

    def time_up(self) -> Answer:
        return Answer(0, seats=self.counted())

    def counted(self) -> tuple[int, ...]:
        return tuple(self.yes)

    def settled(self) -> bool:
        raise NotImplementedError
