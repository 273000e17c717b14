"""A phone gets a seat only when whoever sits there holds the real button."""

from collections.abc import Hashable, Sequence

from partybox.messages.cues import Pairing
from partybox.messages.inputs import PairRequest
from partybox.messages.units import SECOND
from partybox.messages.view import Sheet
from partybox.rules.prompts import Agree, Answer, Tell
from partybox.rules.words import Line
from partybox.table import timing
from partybox.table.budget import OVERDRAFT, Holdup
from partybox.table.night import Night
from partybox.table.prompts.ask import Hints, hints
from partybox.table.scenes.scene import CLOSE, Next, Scene, instead, on_top


def requests(scenes: Sequence[Scene]) -> list[Pairing]:
    """Those that are still to be answered."""
    return [asking for scene in scenes if isinstance(scene, Confirming) for asking in scene.queue]


def request(night: Night, scenes: Sequence[Scene], wish: PairRequest) -> Next | None:
    """A stranger's phone must not be able to stall a game, so in a game the player has to invite it."""
    top, asking = scenes[-1], Pairing(wish.seat, wish.code)
    beneath = scenes[-2] if isinstance(top, Confirming) else top
    invited = isinstance(top, ShowingLink) and top.seat == wish.seat
    in_lobby = beneath.shows_link and not night.playing and night.now >= night.pairing_shut_until
    twice = any(other.seat == wish.seat for other in requests(scenes))
    if wish.seat not in night.roster or twice or not (invited or in_lobby):
        night.outbox.send(asking)
    elif isinstance(top, Confirming):
        top.queue.append(asking)
    else:
        return (instead if invited else on_top)(Confirming(night, asking))
    return None


class ShowingLink(Scene):
    called = "menu"
    shows_link = True

    def __init__(self, night: Night, seat: int) -> None:
        super().__init__(night)
        self.seat = seat

    def settle(self) -> Next | None:
        return None if self.seat in self.night.roster else CLOSE

    def holdup(self) -> Holdup:
        return Holdup(self.seat, None)

    def ask(self) -> Tell:
        """Anyone's tap closes it, so it stays up only by the table's leave."""
        lines = (Line("phones.scan", self.seat),)
        return Tell(seats=self.night.roster.seats, lines=lines, seconds=timing.PHONE_CODE / SECOND)

    def stage(self) -> Sheet:
        return Sheet(self.night.host.text("phones.title"), (self.night.venue.online.link,), seat=self.seat)

    def hints(self) -> Hints:
        return hints("scan", [self.seat])


class Confirming(Scene):
    called = "menu"
    by_phone = False

    def __init__(self, night: Night, first: Pairing) -> None:
        super().__init__(night)
        self.queue = [first]

    def holdup(self) -> Holdup | None:
        return Holdup(self.queue[0].seat, -OVERDRAFT) if self.night.playing else None

    def key(self) -> Hashable:
        return self, self.queue[0]

    def ask(self) -> Agree:
        seat = self.queue[0].seat
        return Agree(
            seats=(seat,), able=(seat,), lines=(Line("phones.confirm", seat),), seconds=timing.PAIRING / SECOND
        )

    def answered(self, answer: Answer) -> Next | None:
        night = self.night
        if answer.seats:
            asking = self.queue.pop(0)
            night.outbox.send(Pairing(asking.seat, asking.code, granted=True))
            night.roster.pair(asking.seat)
            return None if self.queue else CLOSE
        # The queue goes too, or one phone that asked for every seat could hold the lobby for minutes.
        for asking in self.queue:
            night.outbox.send(asking)
        night.pairing_shut_until = night.now + timing.PAIRING_SHUT
        return CLOSE

    def stage(self) -> Sheet:
        return Sheet(self.night.host.text("phones.title"), code=self.queue[0].code, seat=self.queue[0].seat)
