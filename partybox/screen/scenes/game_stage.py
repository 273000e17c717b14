"""Hands ordinary play to the game's own `stage.py`, which is imported when it is first drawn."""

import logging

from partybox.extensions import GAMES, Extension, loaded
from partybox.messages.view import Tabletop, View
from partybox.screen.parts.scene import Scene
from partybox.screen.scenes import tabletop

log = logging.getLogger(__name__)

failures: dict[str, BaseException] = {}
"""Why each stage was given up, by its game's name."""


def compose(scene: Scene, stage: Tabletop) -> None:
    """A game with no stage of its own, or with one that has failed, is played on the usual tabletop."""
    if (game := _staged(scene.view)) and (module := game.module("stage")):
        module.draw(scene, stage)
    else:
        tabletop.compose(scene, stage)


def give_up(view: View, error: BaseException) -> bool:
    """Stops using the stage that this view was drawn with. Returns False if there was none to blame."""
    if game := _staged(view):
        log.error("the stage of %s failed, so the game goes on without it", game.name, exc_info=error)
        failures[game.name] = error
    return game is not None


def _staged(view: View) -> Extension | None:
    in_use = view.game and view.game not in failures and isinstance(view.stage, Tabletop)
    return loaded(GAMES).get(view.game or "") if in_use else None
