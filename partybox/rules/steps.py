"""A game in progress is a stack of named steps. The top one asks; once answered, it pushes its successors."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from partybox.rules.prompts import Answer, Prompt, Tell
from partybox.rules.words import Face, Line

if TYPE_CHECKING:
    from partybox.rules.game import Game

G = TypeVar("G", bound="Game")

SCORES_SECONDS = 3


class Step(Struct, Generic[G], kw_only=True, tag=True, tag_field="step", omit_defaults=True):
    """Steps are saved under their class names, so renaming one needs a migration."""

    id: int = 0

    def ask(self, game: G) -> Prompt | None:
        """The question, as things stand now. With none, the step runs at once."""
        return None

    def run(self, game: G, answer: Answer) -> None:
        """Carries the step out. It has left the stack, and any seat that it remembers may be away or empty."""

    def without(self, game: G, seat: int) -> Step[Any] | None:
        """What stands in this step's place once `seat` has left, so that whoever sits there next inherits nothing."""
        return self

    def aimed_at(self, game: G) -> Collection[int]:
        """The seats that may wave off the card which this step holds."""
        return ()

    def wave_off(self, game: G) -> str:
        """Takes that card out of the game, replaces it, and returns its text. The step has left the stack."""
        raise NotImplementedError


class OwnStep(Step[G]):
    """One player's business, which goes when they do."""

    seat: int

    def without(self, game: G, seat: int) -> Step[Any] | None:
        return None if seat == self.seat else self


class Told(Step["Game"]):
    lines: tuple[Line, ...]
    seats: tuple[int, ...] = ()
    card: Face | None = None
    with_scores: bool = False
    passing: bool = True
    """False for news that the next player must hear before they choose."""

    def ask(self, game: Game) -> Tell:
        if self.with_scores:
            return Tell(lines=self.lines, board=game.scores(), seconds=SCORES_SECONDS)
        return Tell(lines=self.lines, seats=game.here(self.seats), card=self.card, passing=self.passing)


class Drinks(Step["Game"]):
    """Drinks that are owed. They are poured when the step comes up, and then told after `lines`."""

    owed: dict[int, int]
    lines: tuple[Line, ...]
    card: Face | None = None
    with_scores: bool = False

    def without(self, game: Game, seat: int) -> Drinks | None:
        self.owed.pop(seat, None)
        return self if self.owed else None


class SecondNotOk(OwnStep["Game"]):
    """Only in games saved by release 1.0.0, where a Not OK could wait for a second player's yes. It is granted."""

    def ask(self, game: Game) -> Tell:
        return Tell(seats=(self.seat,), lines=(Line("second_not_ok", self.seat),))

    def run(self, game: Game, answer: Answer) -> None:
        game.wave_off(self.seat)


CommonStep = Told | Drinks | SecondNotOk
