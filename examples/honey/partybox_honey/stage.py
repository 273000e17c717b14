"""The usual tabletop, with the hive, its bees and the spoons at stake in the middle."""

from functools import partial

from partybox.messages.view import Tabletop
from partybox.screen.kit import POP, SHAKE, Backs, Rect, Scene, art, cut, line, look, pill, spread, tabletop
from partybox_honey.hive import Hive

PERCHES = ((0.0, 0.3), (1.0, 0.45), (0.9, 0.14), (0.02, 0.66))
"""Where each bee sits, in shares of the hive's width and height."""
MOST_SPOONS_DRAWN = 8


def draw(scene: Scene, stage: Tabletop) -> None:
    tabletop(scene, stage, Backs(piles=("honey/comb",)), middle=partial(_middle, scene, stage.on_show))


def _middle(scene: Scene, hive: Hive, place: Rect) -> None:
    if hive.spoons:
        _spoons(scene, hive.spoons, cut(place, "right", place.w // 2))
    _hive(scene, hive, place)


def _hive(scene: Scene, hive: Hive, place: Rect) -> None:
    skep = art("honey/hive", min(place.h, 420)).at(center=place.center)
    # A piece makes its entrance whenever its key is new, and glides when only its place is.
    scene.add(skep.known_as(("hive", hive.awake), SHAKE if hive.awake else None))
    bee = art("honey/bee", 190) if hive.awake else art("honey/bee_asleep", 130)
    for x, y in PERCHES[: hive.bees]:
        perch = skep.x + x * skep.rect.w, skep.y + y * skep.rect.h
        scene.add(bee.at(center=perch).known_as(("bee", x, hive.awake), POP))


def _spoons(scene: Scene, spoons: int, place: Rect) -> None:
    place = place.inflate(-80, -max(place.h - 340, 0))
    count = pill(line(str(spoons), 80, look.INK), look.GOLD, 44, edge=look.INK)
    scene.add(count.at(center=cut(place, "bottom", count.h, gap=8).center).known_as(("count", spoons), POP))
    for number, spot in enumerate(spread(place, min(spoons, MOST_SPOONS_DRAWN), 110)):
        scene.add(art("honey/spoon", place.h).at(center=spot.center).known_as(("spoon", number), POP))
