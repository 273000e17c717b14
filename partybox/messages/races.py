"""What the table made of a race, as its trace keeps it and the owner's page shows it."""

from typing import Literal

from msgspec import Struct

from partybox.messages.view import PhotoFinish

Grounds = Literal["time", "presses", "coin", "again", "shared", "nobody"]
"""What settled a heat. After `again` those picked race once more, and with `shared` they share the place."""


class Ruling(Struct, frozen=True):
    game: str
    heat: int
    picked: tuple[int, ...]
    grounds: Grounds
    names: dict[int, str]
    """By seat, as the TV showed them."""


class KeptRace(Struct, frozen=True):
    name: str
    trace: str
    photo: PhotoFinish
    ruling: Ruling | None
    """A trace of format 1 has none."""
