from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from partybox.art import all_art, find_art
from partybox.extensions import ROUNDS, loaded
from partybox.look import SUITS
from partybox.messages.seats import MASCOTS
from partybox.rules.games import GAMES
from partybox.screen.engine.drawing import draw_art
from partybox.screen.engine.shapes import art

DRAWN_BY_SDL = {"svg", "g", "defs", "path", "circle", "ellipse", "rect", "linearGradient", "radialGradient", "stop"}


def drawn(name, size=48):
    return draw_art(art(name, size), (size, size))


def test_the_art_uses_nothing_that_sdl_silently_ignores():
    rounds = {
        f"{name}/{path.stem}": path for name, round in loaded(ROUNDS).items() for path in round.folder.glob("art/*")
    }
    for name, path in (all_art() | rounds).items():
        elements = list(ElementTree.parse(path).iter())
        assert {element.tag.partition("}")[2] for element in elements} <= DRAWN_BY_SDL, name
        assert not any("clip-path" in element.attrib for element in elements), name
        assert drawn(name).get_bounding_rect().w > 20, name


def test_every_seat_and_suit_has_its_drawing():
    seats = {name.lower() for mascot in MASCOTS.values() for name in (mascot.animal, mascot.shape)}
    assert seats <= all_art().keys()
    for game in GAMES:
        assert all(find_art(f"{game.name}/{picture}") and suit in SUITS for picture, suit in game.suits.items())


@pytest.mark.parametrize("mascot", MASCOTS.values(), ids=lambda mascot: mascot.animal)
def test_an_animal_and_its_shape_wear_their_seat_s_colour(mascot):
    for name in (mascot.animal, mascot.shape):
        assert pygame.mask.from_threshold(drawn(name), mascot.colour, (2, 2, 2)).count() > 48 * 48 // 20


def test_no_two_animals_have_the_same_outline():
    outlines = {mascot.animal: pygame.mask.from_surface(drawn(mascot.animal)) for mascot in MASCOTS.values()}
    for (one, first), (other, second) in combinations(outlines.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.9, (one, other)
