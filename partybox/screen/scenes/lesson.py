"""How to play, a panel at a time."""

from partybox.look import GOLD, NIGHT
from partybox.messages.view import Lesson
from partybox.screen.engine.moves import RISE
from partybox.screen.engine.shapes import cut, pill, spread
from partybox.screen.engine.text import line
from partybox.screen.parts import host, options, seats
from partybox.screen.parts.cards import poster
from partybox.screen.parts.scene import Scene


def compose(scene: Scene, stage: Lesson) -> None:
    # The panel that is being read out needs no caption as well.
    if scene.view.caption and not any(panel.text in scene.view.caption for panel in stage.panels):
        host.heading(scene)
    title = pill(line(stage.title, 64, GOLD, 1500), NIGHT, 40, 88)
    scene.add(title.at(center=cut(scene.free, "top", title.h, gap=16).center))
    seats.along_the_bar(scene, badges=False)
    options.band(scene, slim=True)
    places = spread(scene.free.inflate(0, -20), len(stage.panels), 480, gap=22)
    for index, (panel, place) in enumerate(zip(stage.panels, places, strict=True)):
        lit = index == stage.current
        shown = poster(panel, place.w, place.h, lit).at(center=place.move(0, -10 if lit else 6).center)
        scene.add(shown.known_as(("panel", index), RISE) if lit else shown)
