"""draw.py SCENES FOLDER draws pickled scenes at 1080p, and averages each 8 by 8 pixels to keep the PNGs small."""

import pickle
import sys
from pathlib import Path

import pygame

from partybox.screen.painter import Painter, Scenery

scenes, folder = map(Path, sys.argv[1:])
folder.mkdir()
scenery = Scenery((1920, 1080))
for name, (view, now) in pickle.loads(scenes.read_bytes()).items():
    painter = Painter(scenery.size, reduced_motion=True, ready=scenery)
    painter.paint(view, now)
    pygame.image.save(pygame.transform.smoothscale_by(painter.surface, 1 / 8), folder / f"{name}.png")
