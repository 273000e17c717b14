"""A yes in confidence. No ring, sound or mark shows who has held, or who was able to."""

from partybox.messages.units import SECOND
from partybox.rules.prompts import Agree, Option
from partybox.table.prompts.ask import Hints, Touchable
from partybox.table.prompts.poll import Poll


class AgreeAsk(Poll[Agree]):
    usual_time = 6 * SECOND
    aside = "phones.agree_silence"

    def counted(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.yes if seat in self.prompt.able)

    def settled(self) -> bool:
        return len(self.counted()) >= self.prompt.enough

    def touchables(self, seat: int) -> tuple[Touchable, ...]:
        may = seat in self.prompt.seats and seat in self.prompt.able and seat not in self.yes
        return (Touchable(Option("yes", self.prompt.meaning)),) if may else ()

    def hints(self) -> Hints:
        waiting, tap, _ = super().hints()
        return waiting, tap, self.prompt.meaning

    def voted(self, audience: int | None) -> tuple[int, ...]:
        return tuple(seat for seat in self.yes if seat == audience)
