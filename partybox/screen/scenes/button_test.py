"""The staff's test: each button, lit while it is down, with what it has been through."""

from math import ceil

from partybox.look import BLOOD, CREAM, GOLD, HAZE, INK, NIGHT
from partybox.messages.seats import MASCOTS, STAFF
from partybox.messages.view import ButtonHealth, ButtonTest
from partybox.screen.engine.shapes import Box, Group, art, boxed, column, cut, spread
from partybox.screen.engine.text import line
from partybox.screen.parts import host, options, seats
from partybox.screen.parts.scene import Scene
from partybox.words import phrase

ACROSS = 5


def compose(scene: Scene, stage: ButtonTest) -> None:
    host.heading(scene)
    options.band(scene, slim=True)
    height = scene.free.h // max(ceil(len(stage.buttons) / ACROSS), 2) - 16
    for first in range(0, len(stage.buttons), ACROSS):
        buttons = stage.buttons[first : first + ACROSS]
        places = spread(cut(scene.free, "top", height, gap=16), len(buttons), 320, gap=20)
        for button, place in zip(buttons, places, strict=True):
            scene.add(_tile(button, *place.size).at(center=place.center))


def _tile(button: ButtonHealth, w: int, h: int) -> Group:
    staff = button.seat == STAFF
    colour = GOLD if staff else MASCOTS[button.seat].colour
    fill, ink = (BLOOD, CREAM) if button.set_aside else (colour, INK) if button.down else (NIGHT, CREAM)
    state = "set_aside" if button.set_aside else "down" if button.down else "up"
    content = column(
        art("squirrel", h - 190) if staff else seats.animal(button.seat, h - 190),
        line(
            phrase(f"screen.button_{state}", button=phrase("screen.staff") if staff else button.seat), 48, ink, w - 30
        ),
        line(phrase("screen.presses", n=button.presses), 32, ink, w - 30),
        line(phrase("screen.bounces", n=button.bounces), 32, ink, w - 30),
        gap=4,
    )
    return boxed(content, Box(w, h, fill, 28, colour if button.down else HAZE))
