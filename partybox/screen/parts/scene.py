"""A scene while it is being composed."""

from pygame import Rect

from partybox.look import SAFE
from partybox.messages.seats import MASCOTS
from partybox.messages.view import OptionView, SeatView, View
from partybox.screen.engine.clock import Clock
from partybox.screen.engine.shapes import Piece
from partybox.words import catalogue


class Scene:
    """Each part cuts the room that it needs from `free`, and adds its pieces on top of those so far."""

    def __init__(self, view: View, clock: Clock) -> None:
        self.view = view
        self.clock = clock
        self.free = Rect(SAFE)
        self.pieces: list[Piece] = []
        self.airborne: list[Piece] = []
        """What flies over everything else."""

    def add(self, *pieces: Piece) -> None:
        self.pieces += pieces

    def seat(self, number: int) -> SeatView:
        """A result can name a player who has since left."""
        found = next((seat for seat in self.view.seats if seat.seat == number), None)
        return found or SeatView(number, catalogue("table").text(f"animals.{MASCOTS[number].animal}"))

    @property
    def on_the_spot(self) -> SeatView | None:
        """The player who is being waited for or told about, if there is just one."""
        prompt = self.view.prompt
        asked = [seat for seat in self.view.seats if seat.asked or (prompt and seat.seat == prompt.about)]
        return asked[0] if len(asked) == 1 else None

    @property
    def options(self) -> tuple[OptionView, ...]:
        return self.view.prompt.options if self.view.prompt else ()

    @property
    def cursor(self) -> int:
        return min(self.view.prompt.cursor, len(self.options) - 1) if self.view.prompt else -1
