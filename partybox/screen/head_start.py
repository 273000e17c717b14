"""Draws the first frame's art on another core while the rest of the box is still being loaded."""

import threading

from partybox.look import HEIGHT, WIDTH
from partybox.messages.view import Attract, Hint, View
from partybox.screen.engine.clock import Clock
from partybox.screen.painter import Scenery
from partybox.screen.scenes import compose


class HeadStart:
    """It bets on a 1080p screen, which is what nearly every TV is given. SDL lets go of the interpreter to draw."""

    def __init__(self) -> None:
        self._scenery: Scenery | None = None
        self._thread = threading.Thread(target=self._draw, name="head start", daemon=True)
        self._thread.start()

    def take(self) -> Scenery | None:
        self._thread.join()
        scenery, self._scenery = self._scenery, None
        return scenery

    def _draw(self) -> None:
        scenery = Scenery((WIDTH, HEIGHT))
        for piece in compose(View("attract", None, Attract(), (), Hint("-", "-", "-")), Clock(reduced_motion=True)):
            scenery.sprites.get(piece.shape)
        self._scenery = scenery
