"""A vote, in the open: taps applaud, and a hold says no."""

from collections import Counter

from partybox.messages.cues import Play
from partybox.messages.units import MS, SECOND
from partybox.rules.prompts import Answer, Option, Vote, carries
from partybox.rules.words import Line
from partybox.table import timing
from partybox.table.button import Gesture, Press
from partybox.table.prompts.ask import Manner, Outcome, Room, Touchable
from partybox.table.prompts.poll import Poll

MOST_CLAPS = 20
"""From one seat, so that a chattering switch wins nobody an award."""
CLAPS_TO_FILL = 6
"""From each judge."""
AFTER_THE_LAST_ANSWER = 1000 * MS
AFTER_THE_LAST_CLAP = 600 * MS
CLAP = Touchable(Option("clap", Line("phones.clap")), repeats=True)
AGAINST = Touchable(Option("yes", Line("phones.vote")), "against")


class VoteAsk(Poll[Vote]):
    usual_time = 5 * SECOND
    picture = "vote"
    aside = "phones.vote_silence"

    def __init__(self, room: Room, prompt: Vote, manner: Manner) -> None:
        super().__init__(room, prompt, manner)
        self._claps: Counter[int] = Counter()
        self._quiet_at = 0

    def settled(self) -> bool:
        return carries(len(self.yes), len(self.prompt.seats))

    def gesture(self, seat: int, gesture: Gesture, press: Press) -> Outcome:
        if gesture == "tap":
            return self.touch(seat, "clap") if self.touchables(seat) else None
        return super().gesture(seat, gesture, press)

    def touchables(self, seat: int) -> tuple[Touchable, ...]:
        return (CLAP, AGAINST) if seat in self.prompt.seats and seat not in self.yes else ()

    def touch(self, seat: int, key: str) -> Outcome:
        pause = AFTER_THE_LAST_CLAP if seat in self._claps else AFTER_THE_LAST_ANSWER
        if key != "clap":
            self._quiet_at = self.now + self.room.venue.stretched(pause)
            self._claps.pop(seat, None)
            self.room.outbox.send(Play("choose"))
            return super().touch(seat, key)
        if self._claps[seat] < MOST_CLAPS:
            self._quiet_at = max(self._quiet_at, self.now + self.room.venue.stretched(pause))
            self._claps[seat] += 1
            self.room.outbox.send(Play(f"seat{seat}"))
        return None

    def deadline(self) -> int | None:
        """It ends early once all have answered, unless a button is down: that may be a change of mind."""
        ends_at, room = super().deadline(), self.room
        silent = [seat for seat in self.prompt.seats if seat not in self.yes and seat not in self._claps]
        if ends_at is None or not self._quiet_at or not all(room.roster[seat].unseen for seat in silent):
            return ends_at
        pressing = (press.at + 2 * timing.HOLD for seat, press in room.buttons.presses.items() if self.touchables(seat))
        return min(ends_at, max((self._quiet_at, self.opens_at, *pressing)))

    def time_up(self) -> Answer:
        roster = self.room.roster
        for seat in self._claps:
            self.room.buttons.note_smashing(seat)
        if (seat_judged := self.prompt.on) is not None and seat_judged in roster and not self.settled():
            roster[seat_judged].applause = max(roster[seat_judged].applause, self._claps.total())
        return super().time_up()

    def ring_shows(self, seat: int) -> bool:
        return seat in self.prompt.seats

    def voted(self, audience: int | None) -> tuple[int, ...]:
        return tuple(self.yes)

    def claps(self, seat: int) -> int:
        return self._claps[seat]

    @property
    def applause(self) -> float:
        return min(self._claps.total() / (CLAPS_TO_FILL * max(len(self.prompt.seats), 1)), 1)
