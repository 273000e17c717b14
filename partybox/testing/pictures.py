"""What is drawn on the TV. It is apart from the rest because it alone needs pygame."""

from collections.abc import Iterable, Iterator

from partybox.messages.view import View
from partybox.screen.engine.clock import Clock
from partybox.screen.engine.shapes import Art, Group, Piece
from partybox.screen.scenes import compose


def pictures_in(view: View, now: int) -> list[str]:
    clock = Clock(reduced_motion=True)
    clock.begin(now)
    return list(_names(compose(view, clock)))


def _names(pieces: Iterable[Piece]) -> Iterator[str]:
    for piece in pieces:
        if isinstance(piece.shape, Art):
            yield piece.shape.name
        elif isinstance(piece.shape, Group):
            yield from _names(piece.shape.pieces)
