"""The drawing kit for the `stage.py` of a game or a round. These names stay from release to release."""

from pygame import Rect

from partybox import look
from partybox.screen.engine.moves import HOP, POP, SHAKE
from partybox.screen.engine.shapes import (
    Arc,
    Art,
    Box,
    Group,
    Piece,
    Shape,
    art,
    boxed,
    column,
    cut,
    on,
    pill,
    remembered,
    row,
    spread,
)
from partybox.screen.engine.text import fit, line
from partybox.screen.field import SQUASH, Field
from partybox.screen.parts.cards import Backs
from partybox.screen.parts.scene import Scene
from partybox.screen.parts.seats import animal
from partybox.screen.scenes.tabletop import compose as tabletop

__all__ = [
    "HOP", "POP", "SHAKE", "SQUASH", "Arc", "Art", "Backs", "Box", "Field", "Group", "Piece", "Rect", "Scene", "Shape",
    "animal", "art", "boxed", "column", "cut", "fit", "line", "look", "on", "pill", "remembered", "row", "spread",
    "tabletop",
]  # fmt: skip
