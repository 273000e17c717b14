"""`partybox gallery FOLDER`, with each 8 by 8 pixels averaged. Whole PNGs would double the emulator's work."""

import runpy
import sys

import pygame

save = pygame.image.save
pygame.image.save = lambda picture, *where: save(pygame.transform.smoothscale_by(picture, 1 / 8), *where)
sys.argv.insert(1, "gallery")
runpy.run_module("partybox", run_name="__main__")
