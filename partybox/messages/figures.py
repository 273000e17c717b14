"""House records and figures, as the table keeps them and the owner's page shows them."""

from typing import Literal

from msgspec import Struct, field

WORN_BOUNCES_A_PRESS = 12
ENOUGH_PRESSES = 20
ENOUGH_GLITCHES = 5
WORN_PRESSES_A_GLITCH = 50

Ailment = Literal["worn", "set aside"]
"""What can be wrong with a button."""


class Record(Struct, frozen=True):
    name: str
    reaction_ms: float


class Best(Struct, frozen=True):
    name: str
    score: int


class Wear(Struct):
    """A switch that is dying shows as more and more bounces a press, or as glitches."""

    presses: int = 0
    bounces: int = 0
    glitches: int = 0
    """Times that it opened or closed for a moment by itself."""

    @property
    def bouncy(self) -> bool:
        return self.presses >= ENOUGH_PRESSES and self.bounces >= WORN_BOUNCES_A_PRESS * self.presses

    @property
    def worn(self) -> bool:
        return self.bouncy or (
            self.glitches >= ENOUGH_GLITCHES and self.glitches * WORN_PRESSES_A_GLITCH >= self.presses
        )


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
    worn_before: dict[int, Wear] = field(default_factory=dict)
    """The buttons that were worn when the last night ended."""

    @property
    def worn(self) -> dict[int, Wear]:
        """By tonight's presses, or by an earlier night's until there are enough to clear a button."""
        tonight = self.tonight.buttons
        uncleared = {
            seat: wear for seat, wear in self.worn_before.items() if tonight.get(seat, Wear()).presses < ENOUGH_PRESSES
        }
        return dict(sorted((uncleared | {seat: wear for seat, wear in tonight.items() if wear.worn}).items()))
