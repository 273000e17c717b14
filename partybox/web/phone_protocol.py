"""What a phone and the box say to each other, as JSON. A phone never names its own seat: its token does."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from partybox.messages.view import View


class FromPhone(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(FromPhone, frozen=True):
    token: str = ""


class Ping(FromPhone, frozen=True):
    pass


class Pair(FromPhone, frozen=True):
    seat: Annotated[int, Meta(ge=1, le=8)]


class Answer(FromPhone, frozen=True):
    ticket: str
    key: str


class Use(FromPhone, frozen=True):
    """Picks from the seat's menu, perhaps with a card of its hand."""

    ticket: str
    action: str
    card: str = ""


class Name(FromPhone, frozen=True):
    name: str


Incoming = Hello | Ping | Pair | Answer | Use | Name


class Refusal(Exception):
    """Its argument is the key of the line that tells the phone why."""


class Chair(Struct, frozen=True):
    seat: int
    name: str
    phone: bool


class Room(Struct, frozen=True):
    """All that a phone with no seat is told."""

    chairs: tuple[Chair, ...]
    open: bool
    """Whether any seat may be asked for. If not, only the one that is `invited`."""
    invited: int | None


class Unseen(Struct, frozen=True, tag=True):
    """Takes the place of a stage of which a phone is told nothing."""


class Hand(Struct, frozen=True):
    """A seat's own page. An `Answer` or a `Use` counts only with its ticket, and only once."""

    seat: int
    view: View
    answer_ticket: str
    use_ticket: str


class ToPhone(Struct, frozen=True, tag=str.lower):
    pass


class Playing(ToPhone, frozen=True):
    now: int
    hand: Raw


class Choosing(ToPhone, frozen=True):
    room: Room
    saved_seat: int | None
    """The phone has this seat in a game that can be resumed."""


class Confirming(ToPhone, frozen=True):
    seat: int
    code: str


class Token(ToPhone, frozen=True):
    token: str


class Named(ToPhone, frozen=True):
    pass


class Refused(ToPhone, frozen=True):
    what: str
    why: str
    """The key of a line in the phone's catalogue."""
    text: str = ""
    """In place of `why`, for what the table has already put into words."""


class Pong(ToPhone, frozen=True):
    pass
