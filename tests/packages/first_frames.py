"""Prints a checksum of the screen at the first choice of each game that is named."""

import json
import sys
import zlib

import pygame

from partybox.screen.painter import Painter
from partybox.testing import Party


def first_frame(game):
    party = Party(1, 2).start(game)
    party.until(lambda: party.prompt.kind == "choose")
    painter = Painter((192, 108), reduced_motion=True)
    painter.paint(party.view, party.now)
    return zlib.crc32(pygame.image.tobytes(painter.surface, "RGB"))


if __name__ == "__main__":
    print(json.dumps({game: first_frame(game) for game in sys.argv[1:]}))
