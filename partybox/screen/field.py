"""What a round's `stage.py` draws on. A stage is a function of the moment: it keeps nothing from frame to frame."""

from collections.abc import Mapping
from typing import Any

from pygame import Rect

from partybox.extensions import ROUNDS, loaded
from partybox.look import EMBER, GOLD
from partybox.messages.presses import is_down, until
from partybox.messages.seats import DEMONSTRATORS, MASCOTS, Mood
from partybox.messages.view import RoundPlay
from partybox.screen.engine.shapes import Piece, art, spread
from partybox.words.games import game_words

AREA = Rect(96, 196, 1728, 690)
"""Between the heading and the players' names. The result's labels cover its lowest 64 pixels."""
SQUASH = 1.14, 0.82


def lanes(seats: tuple[int, ...]) -> dict[int, Rect]:
    return dict(zip(seats, spread(AREA, len(seats), 250, gap=8 if len(seats) > 5 else 90), strict=True))


class Field:
    def __init__(self, play: RoundPlay, t: float, moods: Mapping[int, Mood] | None = None) -> None:
        self.t = t
        """Milliseconds from the start. It runs from -1,000 while players get ready, and on through the result."""
        self.end = play.end if play.end is not None and t >= play.end else None
        """When the round ended, if it has."""
        self.presses = until(play.presses, t if self.end is None else self.end)
        self.area = Rect(AREA)
        self.lanes = lanes(play.round.seats)
        """Each seat's column of `area`, above its name."""
        self.pieces: list[Piece] = []
        self._moods = moods if moods and self.over else {}
        self._name: str = play.round.name
        self._words = game_words(loaded(ROUNDS)[self._name])

    @property
    def over(self) -> bool:
        return self.end is not None

    @property
    def teaching(self) -> bool:
        """Whether this is the host's moving picture, which may show what the round itself hides."""
        return DEMONSTRATORS[0] in self.lanes

    def add(self, *pieces: Piece) -> None:
        self.pieces += pieces

    def down(self, seat: int) -> bool:
        return not self.over and is_down(self.presses[seat], self.t)

    def head(self, seat: int, size: int, shade: str = "", **anchor: Any) -> Piece:
        """The seat's animal, which ducks while its button is down, and grins or weeps at the result.

        In the moving picture it is the host.
        """
        drawing = MASCOTS[seat].drawing(self._moods.get(seat, "")) if seat in MASCOTS else "squirrel"
        head = art(drawing, size, shade).at(**anchor)
        return head._replace(y=head.y + size // 9).posed(*SQUASH) if self.down(seat) else head

    def colour(self, seat: int) -> str:
        return MASCOTS[seat].colour if seat in MASCOTS else GOLD if seat == DEMONSTRATORS[0] else EMBER

    def text(self, key: str, **blanks: object) -> str:
        """One of the round's own lines, less its name."""
        return self._words.text(f"{self._name}.{key}", **blanks)
