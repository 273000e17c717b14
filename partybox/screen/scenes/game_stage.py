"""Hands ordinary play to the game's own `stage.py`, which is imported when it is first drawn."""

import logging

from pygame import Rect

from partybox.extensions import GAMES, loaded
from partybox.messages.view import Tabletop
from partybox.screen.parts.scene import Scene
from partybox.screen.scenes import tabletop

log = logging.getLogger(__name__)

_failed: set[str] = set()


def compose(scene: Scene, stage: Tabletop) -> None:
    """A game with no stage of its own, or with one that has failed, is played on the usual tabletop."""
    game, room = loaded(GAMES).get(scene.view.game or ""), Rect(scene.free)
    if game and game.name not in _failed:
        try:
            if module := game.module("stage"):
                module.draw(scene, stage)
                return
        except Exception:
            log.exception("the stage of %s failed, so the game goes on without it", game.name)
            _failed.add(game.name)
            scene.free, scene.pieces, scene.airborne = room, [], []
    tabletop.compose(scene, stage)
