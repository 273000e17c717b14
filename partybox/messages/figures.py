"""House records and figures, as the table keeps them and the owner's page shows them."""

from typing import Literal

from msgspec import Struct, field

WORN_BOUNCES_A_PRESS = 12
ENOUGH_PRESSES = 20

Ailment = Literal["worn", "set_aside"]
"""What can be wrong with a button."""


class Record(Struct, frozen=True):
    name: str
    reaction_ms: float


class Best(Struct, frozen=True):
    name: str
    score: int


class Wear(Struct):
    """A switch that is dying shows as more and more bounces a press."""

    presses: int = 0
    bounces: int = 0

    @property
    def worn(self) -> bool:
        return self.presses >= ENOUGH_PRESSES and self.bounces >= WORN_BOUNCES_A_PRESS * self.presses


class Tally(Struct):
    games: dict[str, int] = field(default_factory=dict)
    players: int = 0
    not_ok: dict[str, int] = field(default_factory=dict)
    """By the card's text."""
    buttons: dict[int, Wear] = field(default_factory=dict)
    fastest: Record | None = None
    bests: dict[str, Best] = field(default_factory=dict)
    """By round, and by game and length for games that one plays alone."""


class Figures(Struct):
    tonight: Tally = field(default_factory=Tally)
    ever: Tally = field(default_factory=Tally)
