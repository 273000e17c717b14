"""Hands play to a game's or a round's own `stage.py`, which is imported when it is first drawn."""

import logging
from types import ModuleType

from partybox.extensions import owner_of
from partybox.messages.view import Arena, Tabletop, View
from partybox.screen.parts.scene import Scene
from partybox.screen.scenes import tabletop

log = logging.getLogger(__name__)

failures: dict[str, BaseException] = {}
"""Why each stage was given up, by its owner's name."""


def compose(scene: Scene, stage: Tabletop) -> None:
    """A game with no stage of its own, or with one that has failed, is played on the usual tabletop."""
    if module := own_stage(scene.view.game or ""):
        module.draw(scene, stage)
    else:
        tabletop.compose(scene, stage)


def own_stage(name: str) -> ModuleType | None:
    """Of a game or a round."""
    return owner.module("stage") if name and name not in failures and (owner := owner_of(name)) else None


def give_up(view: View, error: BaseException) -> bool:
    """Stops using the stage that this view was drawn with. Returns False if there was none to blame."""
    name = (
        view.stage.play.round.name if isinstance(view.stage, Arena) else isinstance(view.stage, Tabletop) and view.game
    )
    if not name or name in failures:
        return False
    log.error("the stage of %s failed, so the game goes on without it", name, exc_info=error)
    failures[name] = error
    return True
