"""Yorsh is played on the usual tabletop, from two decks whose backs differ."""

from partybox.games.yorsh.looks import BONUS_SUIT
from partybox.messages.view import Tabletop
from partybox.screen.kit import Backs, Scene, tabletop

TASK, BONUS = "yorsh/back", "yorsh/back_bonus"


def draw(scene: Scene, stage: Tabletop) -> None:
    in_play = BONUS if stage.card and stage.card.suit == BONUS_SUIT else TASK
    tabletop(scene, stage, Backs(in_play, hands=BONUS, piles=(TASK, BONUS)))
