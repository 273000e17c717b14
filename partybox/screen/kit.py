"""The drawing kit for a game's `stage.py`. These names stay from release to release: see docs/adding-a-game.md."""

from pygame import Rect

from partybox import look
from partybox.screen.engine.moves import HOP, POP, SHAKE
from partybox.screen.engine.shapes import Box, art, boxed, column, cut, pill, row, spread
from partybox.screen.engine.text import fit, line
from partybox.screen.parts.cards import Backs
from partybox.screen.parts.scene import Scene
from partybox.screen.parts.seats import animal
from partybox.screen.scenes.tabletop import compose as tabletop

__all__ = [
    "HOP", "POP", "SHAKE", "Backs", "Box", "Rect", "Scene",
    "animal", "art", "boxed", "column", "cut", "fit", "line", "look", "pill", "row", "spread", "tabletop",
]  # fmt: skip
