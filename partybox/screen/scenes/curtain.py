"""The call to look away, which even the Bear almost obeys."""

from partybox.look import BLOOD, CREAM, GOLD, INK
from partybox.messages.view import Curtain
from partybox.screen.engine.moves import RISE
from partybox.screen.engine.shapes import Box, art, boxed, column, cut
from partybox.screen.engine.text import fit, line
from partybox.screen.parts import host, options, seats
from partybox.screen.parts.scene import Scene
from partybox.words import phrase


def compose(scene: Scene, stage: Curtain) -> None:
    host.heading(scene)
    seats.along_the_bar(scene)
    options.band(scene, slim=True)
    seat = scene.seat(stage.seat)
    seats.portrait(scene, seat, cut(scene.free, "left", 264, gap=60))
    bear = cut(scene.free, "right", 380, gap=20)
    scene.add(art("no_peeking", min(bear.size)).at(center=bear.center).known_as("no peeking", RISE))
    width = scene.free.w - 70
    only = fit(phrase("screen.only_may_look", player=seat.name), width, 140, 56, CREAM)
    words = column(line(phrase("screen.look_away"), 128, GOLD, width), only)
    scene.add(boxed(words, Box(scene.free.w, words.h + 60, BLOOD, 44, INK, 6)).at(center=scene.free.center))
