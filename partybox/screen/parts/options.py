"""The options of a Choose, with the cursor on one of them."""

from collections.abc import Sequence

from pygame import Rect

from partybox.look import BLOOD, CREAM, DUSK, FADED, GOLD, HAZE, INK, MIST, NIGHT, SHADE, SMALLEST_TEXT
from partybox.messages.seats import MASCOTS
from partybox.messages.view import OptionView
from partybox.screen.engine.shapes import (
    Box,
    Group,
    Label,
    Piece,
    Shape,
    art,
    boxed,
    column,
    cut,
    on,
    pill,
    remembered,
    row,
)
from partybox.screen.engine.text import fit, line
from partybox.screen.parts import dials
from partybox.screen.parts.scene import Scene
from partybox.screen.parts.seats import animal

CHIP_HEIGHT, TALL_CHIP, WIDEST_CHIP = 76, 108, 620
TILE_HEIGHT = 164
POINTER = 20
GAP = 10
PAGER_WIDTH = 120
SHORTENED_TO = 60
"""A label that is longer is shortened on its chip, and shown in full on a card."""


def colours(option: OptionView, lit: bool) -> tuple[str, str, str]:
    """Fill, edge and text."""
    if not option.enabled:
        return NIGHT, GOLD if lit else DUSK, FADED
    return (GOLD, CREAM, INK) if lit else (DUSK, HAZE, CREAM)


def icon(option: OptionView, size: int) -> Shape | None:
    shade = "" if option.enabled else SHADE
    if option.seat:
        return animal(option.seat, size, shade)
    if option.face:
        return art(option.face.picture, size, shade)
    return art(option.picture, size, shade) if option.picture else None


def shortened(option: OptionView) -> bool:
    return len(option.label) > SHORTENED_TO


def _words(option: OptionView, w: int, h: int, colour: str) -> Label:
    text = option.label[: SHORTENED_TO - 12].rstrip() + "…" if shortened(option) else option.label
    return fit(f"{text} ×{option.copies}" if option.copies > 1 else text, w, h, 40, colour)


@remembered
def chip(option: OptionView, lit: bool, widest: int, h: int = CHIP_HEIGHT, narrowest: int = 150) -> Group:
    fill, edge, ink = colours(option, lit)
    mark = icon(option, min(h - 16, 60))
    words = _words(option, widest - 36 - (mark.w + 8 if mark else 0), h - 8, ink)
    content = row(mark, words, gap=8) if mark else words
    return boxed(content, Box(max(min(content.w + 56, widest), narrowest), h, fill, 22, edge))


@remembered
def _tile(option: OptionView, lit: bool, w: int, total: int | None) -> Group:
    fill, edge, ink = colours(option, lit)
    ground = Box(w, TILE_HEIGHT, fill, 20, edge)
    if (mark := icon(option, 88)) is None:
        return boxed(fit(option.label, w - 16, TILE_HEIGHT - 16, 36, ink), ground)
    name = fit(option.face.title if option.face and shortened(option) else option.label, w - 14, 66, 32, ink)
    pieces = [mark.at(midtop=(w // 2, 8)), name.at(center=(w // 2, TILE_HEIGHT - 37))]
    if option.copies > 1:
        pieces.append(pill(line(f"×{option.copies}", SMALLEST_TEXT, CREAM), BLOOD, 8, 36).at(topright=(w - 2, 2)))
    if option.seat and total is not None:
        shows = pill(line(f"{total}+", SMALLEST_TEXT, MASCOTS[option.seat].colour), NIGHT, 6, 36)
        pieces.append(shows.at(topright=(w - 4, 4)))
    return on(ground, *pieces)


def band(scene: Scene, *, slim: bool = False) -> None:
    """A row at the foot of the stage. Players and cards get tiles with their pictures, unless it must be `slim`."""
    if not (options := scene.options):
        return
    room, lit = scene.free.w, scene.cursor
    if not slim and any(option.face or option.seat for option in options):
        width = max(min((room + GAP) // len(options) - GAP, 200), 122)
        # A player's tile is seldom above their own cards, so it repeats their total.
        totals: dict[int | None, int | None] = {seat.seat: seat.shown_total for seat in scene.view.seats}
        shapes = [_tile(option, index == lit, width, totals.get(option.seat)) for index, option in enumerate(options)]
    else:
        shapes = _chips(scene, CHIP_HEIGHT if slim or max(len(option.label) for option in options) < 20 else TALL_CHIP)
    strip = cut(scene.free, "bottom", shapes[0].h, gap=POINTER + 2)
    page = range(len(shapes))
    if sum(shape.w + GAP for shape in shapes) - GAP > room:
        scene.add(pager(scene).at(center=cut(strip, "right", PAGER_WIDTH, GAP).center))
        page = _page([shape.w for shape in shapes], strip.w, lit)
    shown = row(*(shapes[index] for index in page), gap=GAP)
    for index, piece in zip(page, shown.pieces, strict=True):
        placed = piece.shape.at(topleft=(strip.centerx - shown.w // 2 + piece.x, strip.y))
        scene.add(placed)
        if index == lit:
            cursor = placed
    point_at(scene, cursor)


def _chips(scene: Scene, height: int) -> list[Group]:
    """All on one page if they can be read so, and otherwise on several."""
    widest = _share([chip(option, False, WIDEST_CHIP).w for option in scene.options[:10]], scene.free.w)
    if widest < 180 or len(scene.options) > 10:
        widest = 520
    return [chip(option, index == scene.cursor, widest, height) for index, option in enumerate(scene.options)]


def _share(widths: list[int], room: int) -> int:
    """The width to which the widest chips must be held for all to fit."""
    room -= GAP * (len(widths) - 1)
    for done, width in enumerate(sorted(widths)):
        if width * (len(widths) - done) > room:
            return room // (len(widths) - done)
        room -= width
    return WIDEST_CHIP


def _page(widths: Sequence[int], room: int, cursor: int) -> range:
    """Whole pages, rather than scrolling, leave each option where the eye last saw it."""
    first, used = 0, 0
    for index, width in enumerate(widths):
        if used + width > room:
            if index > cursor:
                return range(first, index)
            first, used = index, 0
        used += width + GAP
    return range(first, len(widths))


def pager(scene: Scene) -> Group:
    place = line(f"{scene.cursor + 1}/{len(scene.options)}", SMALLEST_TEXT, MIST, PAGER_WIDTH - 16)
    return boxed(column(art("more", 26), place, gap=0), Box(PAGER_WIDTH, 66, NIGHT))


def point_at(scene: Scene, cursor: Piece, *, from_left: bool = False) -> None:
    """The pointer, and along the option's foot a bar that fills with the chooser's hold."""
    place: Rect = cursor.rect
    pointer = (
        art("more", 52).at(midright=(place.x + 16, place.centery))
        if from_left
        else art("pointer", 48).at(midbottom=(place.centerx, place.y + 16))
    )
    scene.add(pointer.known_as(("pointer", scene.view.prompt and scene.view.prompt.id)))
    if share := dials.held(scene, *(seat for seat in scene.view.seats if seat.asked), staff=True):
        scene.add(Box(int((place.w - 24) * share), 10, BLOOD, 5).at(midleft=(place.x + 12, place.bottom - 1)))
