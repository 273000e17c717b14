"""Between rounds there are no cards, so the Bear himself has the middle of the table."""

from partybox.messages.view import Tabletop
from partybox.screen.kit import POP, Art, Rect, Scene, tabletop


def draw(scene: Scene, stage: Tabletop) -> None:
    def bear(place: Rect) -> None:
        scene.add(Art(place.h * 34 // 25, place.h, "bear_roaring").at(center=place.center).known_as("the Bear", POP))

    tabletop(scene, stage, middle=bear)
