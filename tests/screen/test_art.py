from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pygame
import pytest

from partybox.art import all_art, find_art
from partybox.extensions import ROUNDS, loaded
from partybox.games.yorsh import poses
from partybox.look import SUITS
from partybox.messages.seats import MASCOTS, Mood
from partybox.rules.games import GAMES
from partybox.screen.engine.drawing import draw_art
from partybox.screen.engine.shapes import art
from partybox.screen.parts.seats import HEAD, animal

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
        assert all(find_art(f"{game.name}/{name}") for pair in game.dry_drawings.items() for name in pair)


@pytest.mark.parametrize("mascot", MASCOTS.values(), ids=lambda mascot: mascot.animal)
def test_an_animal_and_its_shape_wear_their_seat_s_colour(mascot):
    for name in (mascot.animal, mascot.shape):
        assert pygame.mask.from_threshold(drawn(name), mascot.colour, (2, 2, 2)).count() > 48 * 48 // 20


def test_no_two_animals_have_the_same_outline():
    outlines = {mascot.animal: pygame.mask.from_surface(drawn(mascot.animal)) for mascot in MASCOTS.values()}
    for (one, first), (other, second) in combinations(outlines.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.9, (one, other)


def unlike(one, other, size):
    """The share of the square in which two drawings plainly differ."""
    first, second = (pygame.Surface((size, size)) for _ in range(2))
    first.blit(drawn(one, size))
    second.blit(drawn(other, size))
    return 1 - pygame.mask.from_threshold(first, 0, (48, 48, 48, 255), second).count() / size**2


@pytest.mark.parametrize("seat", MASCOTS)
def test_an_animal_has_a_different_face_for_each_mood_on_the_same_head(seat):
    faces = [animal(seat, HEAD, mood=mood).name for mood in get_args(Mood)]
    head = pygame.mask.from_surface(drawn(faces[0]))
    for face in faces:
        assert find_art(face)
        assert pygame.mask.from_surface(drawn(face)).overlap_area(head, (0, 0)) > 0.97 * head.count(), face
        assert pygame.mask.from_threshold(drawn(face), MASCOTS[seat].colour, (2, 2, 2)).count() > 48 * 48 // 30, face
    for one, other in combinations(faces, 2):
        assert unlike(one, other, HEAD) > 0.1, (one, other)


def test_no_two_poses_of_the_squirrel_are_alike_in_outline_or_in_colour():
    names = ["task", "yorsh/helper", *(f"yorsh/task_{pose}" for pose in poses.WORDS)]
    outlines = {name: pygame.mask.from_surface(drawn(name)) for name in names}
    for (one, first), (other, second) in combinations(outlines.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.8, (one, other)
        assert unlike(one, other, 48) > 0.25, (one, other)
