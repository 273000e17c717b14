"""Everything that can be done to a game."""

from msgspec import Struct

from partybox.rules.prompts import Answer


class Interrupt(Struct, frozen=True):
    """A player does one of their `Game.actions`, whatever is going on."""

    seat: int
    action: str


class Join(Struct, frozen=True):
    seat: int


class Leave(Struct, frozen=True):
    seat: int


class Away(Struct, frozen=True):
    seat: int
    away: bool


class Expose(Struct, frozen=True):
    """From now on, these are the seats whose cards need be no secret."""

    seats: tuple[int, ...]


Move = Answer | Interrupt | Join | Leave | Away | Expose


class IllegalMove(Exception):
    """The move is stale or against the rules. Nothing has changed."""
