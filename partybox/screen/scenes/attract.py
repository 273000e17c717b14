"""The screen that sells the game. It is still but for a moment at each new slide."""

from pygame import Rect

from partybox.look import CREAM, DUSK, GOLD, HAZE, INK, NIGHT
from partybox.messages.seats import MASCOTS, SEATS
from partybox.messages.units import SECOND
from partybox.messages.view import Attract
from partybox.screen.engine.moves import HOP, POP
from partybox.screen.engine.shapes import Box, art, boxed, column, cut, pill, spread
from partybox.screen.engine.text import fit, line
from partybox.screen.parts import hint, options
from partybox.screen.parts.scene import Scene
from partybox.screen.parts.seats import animal
from partybox.words import phrase

SLIDE_NS = 10 * SECOND
OPENING_SLIDES = ("bear", "tap", "hold")


def compose(scene: Scene, stage: Attract) -> None:
    beat = scene.clock.beat("attract", SLIDE_NS)
    call = hint.call("tap", phrase("screen.tap_for_a_new_game" if stage.offer else "screen.tap_to_play"))
    scene.add(call.at(center=cut(scene.free, "bottom", call.h + 8, gap=14).center))
    for text in dict.fromkeys(filter(None, (stage.offer, scene.view.caption))):
        note = pill(fit(text, scene.free.w - 60, 70, 40, CREAM), NIGHT, 26, 76, GOLD)
        scene.add(note.at(center=cut(scene.free, "bottom", 76, gap=12).center))
    options.band(scene, slim=True)
    _sign(scene, cut(scene.free, "top", min(340, scene.free.h * 9 // 20), gap=16), beat)
    slides = [*map(_own_slide, OPENING_SLIDES)]
    slides += [("trophy", phrase("screen.house_records"), stage.records[:4])] * bool(stage.records)
    slides += [(advert.picture, advert.title, (advert.text,)) for advert in stage.adverts]
    slides.append(_own_slide("paw"))
    _slide(scene, scene.free.inflate(-260, 0), *slides[beat % len(slides)])


def _own_slide(picture: str) -> tuple[str, str, tuple[str, ...]]:
    return picture, phrase(f"screen.slide_{picture}_title"), (phrase(f"screen.slide_{picture}"),)


def _sign(scene: Scene, place: Rect, beat: int) -> None:
    """Eight letters, and eight animals to hold them up."""
    side = place.h // 2
    for seat, letter, spot in zip(SEATS, "PARTYBOX", spread(place, len(SEATS), side, gap=14), strict=True):
        foot = spot.bottom - (0 if seat % 2 else 14)
        head = animal(seat, side).at(midbottom=(spot.centerx, foot - side + 20))
        tile = boxed(fit(letter, side, side - 8, 128, INK), Box(side, side, MASCOTS[seat].colour, 32, INK, 6))
        hops = beat * 3 % len(SEATS) == seat - 1
        scene.add(head.known_as(("hop", beat), HOP) if hops else head, tile.at(midbottom=(spot.centerx, foot)))


def _slide(scene: Scene, place: Rect, drawing: str, title: str, texts: tuple[str, ...]) -> None:
    place = place.inflate(0, -max(place.h - 400, 0))
    spot = cut(place, "left", place.h, gap=20)
    heading = line(title, 72, GOLD, place.w - 70)
    lines = [fit(text, place.w - 90, (place.h - heading.h - 50) // len(texts), 48, CREAM) for text in texts]
    words = column(heading, *lines, gap=6)
    panel = boxed(words, Box(place.w, min(words.h + 70, place.h), DUSK, 44, HAZE))
    shown = art(drawing, spot.h).at(center=spot.center)
    # The first slide is there from the first frame.
    scene.add(shown.known_as(drawing, POP if scene.clock.age("attract") else None), panel.at(center=place.center))
