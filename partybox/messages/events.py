"""What happens in a game, for scripts, logs and records. Each game adds the events that are its own."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

import msgspec
from msgspec import Struct


class Event(Struct, frozen=True, tag_field="type"):
    """Its tag is its `type` in the output. It names players by seat, as the rules do."""

    secret: ClassVar[bool] = False
    """The table passes on only those that aren't."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def details(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.to_builtins(self)
        del fields["type"]
        return fields


class GameStarted(Event, frozen=True, tag="game_started"):
    name: str
    length: str
    seats: list[int]


class GameOver(Event, frozen=True, tag="game_over"):
    winners: list[int]


class Joined(Event, frozen=True, tag="joined"):
    seat: int


class Left(Event, frozen=True, tag="left"):
    seat: int


class Drink(Event, frozen=True, tag="drink"):
    seat: int
    sips: int
    tab: int


class Dealt(Event, frozen=True, tag="dealt"):
    """The card won't come again until the others have had their turn."""

    text: str


class NotOk(Event, frozen=True, tag="not_ok"):
    seat: int
    text: str


class Place(Struct, frozen=True):
    seat: int
    place: int


class RoundOver(Event, frozen=True, tag="round_over"):
    round: str
    losers: list[int]
    seats: list[Place]


class Published(Struct, frozen=True):
    """An event, with the ids of the box and the match in which it happened, and of the player in each seat."""

    box: str
    match: str
    players: Mapping[int, str]
    event: Event

    @property
    def player(self) -> str | None:
        """Whom it is about, if it is about one seat."""
        seat = getattr(self.event, "seat", None)
        return self.players.get(seat) if isinstance(seat, int) else None

    def as_line(self, game: int) -> dict[str, Any]:
        """As `drive` and `simulate` print it."""
        player = self.player
        ids = {"box": self.box, "match": self.match, "player": player, **({} if player else {"players": self.players})}
        # Not by way of `details`, which an event's own field of that name hides.
        return {"type": self.event.type, "game": game, **ids, **msgspec.to_builtins(self.event)}


def event_named(type: str, secret: bool, details: Mapping[str, Any]) -> Event:
    """For a game that reports by name, with no class of its own for the event."""
    return _event_class(type, secret, tuple(details))(**details)


@cache
def _event_class(name: str, secret: bool, fields: tuple[str, ...]) -> type[Event]:
    known: dict[str, type[Event]] = {"dealt": Dealt, "game_over": GameOver}
    base = known[name] if name in known and set(known[name].__struct_fields__) <= set(fields) else Event
    made: Any = msgspec.defstruct("Reported", fields, bases=(base,), tag=name, namespace={"secret": secret})
    return made  # type: ignore[no-any-return]
