"""A vote against, in the open."""

from partybox.messages.cues import Play
from partybox.messages.units import SECOND
from partybox.rules.prompts import Option, Vote, carries
from partybox.rules.words import Line
from partybox.table.prompts.ask import Outcome, Touchable
from partybox.table.prompts.poll import Poll


class VoteAsk(Poll[Vote]):
    usual_time = 5 * SECOND
    picture = "vote"
    aside = "phones.vote_silence"

    def settled(self) -> bool:
        return carries(len(self.yes), len(self.prompt.seats))

    def touchables(self, seat: int) -> tuple[Touchable, ...]:
        may = seat in self.prompt.seats and seat not in self.yes
        return (Touchable(Option("yes", Line("phones.vote")), "against"),) if may else ()

    def touch(self, seat: int, key: str) -> Outcome:
        self.room.outbox.send(Play("choose"))
        return super().touch(seat, key)

    def ring_shows(self, seat: int) -> bool:
        return seat in self.prompt.seats

    def voted(self, audience: int | None) -> tuple[int, ...]:
        return tuple(self.yes)
