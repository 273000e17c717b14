"""A surface that remembers what is on it, and redraws only where that changes."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from partybox.look import HEIGHT, WIDTH
from partybox.screen.engine.shapes import Pose
from partybox.screen.engine.sprites import Sprites


class Canvas:
    def __init__(self, surface: Surface, backdrop: Surface, sprites: Sprites) -> None:
        self.surface = surface
        self._backdrop = backdrop
        self._sprites = sprites
        self._light: str | None = None
        self._shown: dict[Pose, Stamp] = {}

    def set_backdrop(self, backdrop: Surface) -> None:
        self._backdrop, self._light = backdrop, None

    def twin(self) -> "Canvas":
        """A canvas to prepare a picture on, out of sight."""
        return Canvas(Surface(self.surface.size, 0, self.surface), self._backdrop, self._sprites)

    def take(self, twin: "Canvas") -> list[Rect]:
        self._light, self._shown = twin._light, twin._shown
        return [self.surface.blit(twin.surface)]

    def draw(self, light: str, poses: list[Pose]) -> list[Rect]:
        """Shows the poses, in order, on the backdrop in that colour of light. Returns the areas that changed."""
        before, whole = self._shown, self.surface.get_rect()
        self._shown = {pose: before.get(pose) or self._stamp(pose) for pose in poses}
        changed = [stamp.rect for pose, stamp in before.items() if pose not in self._shown]
        changed += [stamp.rect for pose, stamp in self._shown.items() if pose not in before]
        areas = _merged([rect.clip(whole) for rect in changed]) if light == self._light else [whole]
        self._light = light
        stamps = list(self._shown.values())
        rects = [stamp.rect for stamp in stamps]
        for area in areas:
            self.surface.set_clip(area)
            self.surface.blit(self._backdrop, area, area)
            if light:
                self.surface.fill(light, area, pygame.BLEND_RGB_MULT)
            self.surface.fblits([stamps[index] for index in area.collidelistall(rects)])
        self.surface.set_clip(None)
        return areas

    def _stamp(self, pose: Pose) -> "Stamp":
        image, scale = self._sprites.get(pose.shape), self._sprites.scale
        if (pose.wide, pose.tall) != (1, 1):
            image = pygame.transform.scale(image, (max(image.width * pose.wide, 1), max(image.height * pose.tall, 1)))
        if pose.degrees:
            image = pygame.transform.rotate(image, pose.degrees)
        x = self.surface.width / 2 + (pose.x - WIDTH / 2) * scale - image.width / 2
        y = self.surface.height / 2 + (pose.y - HEIGHT / 2) * scale - image.height / 2
        return Stamp(image, Rect((round(x), round(y)), image.size))


class Stamp(NamedTuple):
    image: Surface
    rect: Rect


def _merged(rects: list[Rect]) -> list[Rect]:
    """Joins two areas wherever drawing them as one is no more work."""
    areas: list[Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: -rect.w * rect.h):
        for area in areas:
            both = area.union(rect)
            if both.w * both.h <= area.w * area.h + rect.w * rect.h:
                area.update(both)
                break
        else:
            areas.append(rect)
    return areas
