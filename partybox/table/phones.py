"""What a paired phone may do at the table."""

import contextlib
from typing import Any

from partybox.messages.errors import Problem
from partybox.messages.inputs import Act, Rename
from partybox.table import names
from partybox.table.night import Night
from partybox.table.prompts.ask import Ask, Touchable
from partybox.table.scenes import menu
from partybox.table.scenes.scene import Scene


def is_paired(night: Night, seat: int) -> bool:
    return seat in night.roster and night.roster[seat].phone


def touchables(night: Night, scene: Scene, ask: Ask[Any], seat: int) -> tuple[Touchable, ...]:
    return ask.touchables(seat) if scene.by_phone and is_paired(night, seat) else ()


def keys(night: Night, scene: Scene, ask: Ask[Any], seat: int) -> list[str]:
    """The answers that a seat's phone may give now."""
    return [option.key for option, _ in touchables(night, scene, ask, seat) if option.enabled]


def actions(night: Night, scene: Scene, seat: int) -> tuple[str, ...]:
    """A shut menu guards against an elbow on the button. Of a phone it only stops Oops, which stalls the table."""
    has_menu = is_paired(night, seat) and (scene.has_menu or scene.phone_has_menu) and not scene.undisturbed()
    offered = menu.actions(night, seat, scene.in_play, in_credit=night.budget.allows(seat)) if has_menu else ()
    return tuple(action for action in offered if action != "oops" or not night.roster.menu_is_shut(seat))


def may_act(night: Night, scene: Scene, act: Act) -> bool:
    game = night.playing
    hand = game.hand(act.seat) if game and act.seat in game.players else ()
    return act.action in actions(night, scene, act.seat) and act.card in ("", *(held.key for held in hand))


def note_presence(night: Night, seat: int) -> None:
    night.note_activity()
    night.roster.note_presence(seat)


def rename(night: Night, wish: Rename) -> None:
    if wish.seat in night.roster:
        with contextlib.suppress(Problem):
            night.roster[wish.seat].name = names.checked(wish.name, night.venue.settings)
