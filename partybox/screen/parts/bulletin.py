"""News along the top, while the next player is already choosing."""

from pygame import Rect

from partybox.look import CREAM, EMBER, GOLD, INK
from partybox.messages.view import Bulletin
from partybox.screen.engine.moves import DROP
from partybox.screen.engine.shapes import Box, Shape, art, boxed, row
from partybox.screen.engine.text import fit
from partybox.screen.parts import seats
from partybox.screen.parts.scene import Scene

PICTURE = 92
GAP = 10


def banner(scene: Scene, news: Bulletin, place: Rect) -> None:
    pictures: list[Shape] = [art(picture, PICTURE) for picture in (news.outcome or news.picture,) if picture]
    if news.about:
        mood = "drinking" if scene.seat(news.about).poured else seats.MOODS.get(news.outcome, "")
        pictures.insert(0, seats.animal(news.about, PICTURE, mood=mood))
    words = fit(news.text, place.w - 50 - len(pictures) * (PICTURE + GAP), place.h - 8, 48, INK)
    content = row(*pictures, words, gap=GAP)
    edge = EMBER if any(seat.poured for seat in scene.view.seats) else GOLD
    board = boxed(content, Box(content.w + 44, place.h, CREAM, 24, edge, 4))
    scene.add(board.at(center=place.center).known_as(("bulletin", news.text), DROP))
