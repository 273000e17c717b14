"""Beer! is played on the usual tabletop, from one deck."""

from partybox.messages.view import Tabletop
from partybox.screen.kit import Backs, Scene, tabletop

BACK = "beer/back"


def draw(scene: Scene, stage: Tabletop) -> None:
    tabletop(scene, stage, Backs(BACK, hands=BACK, piles=(BACK, BACK)))
