"""Makes the pictures in this folder from games that bots play: `make pictures`."""

from pathlib import Path
from random import Random

import pygame
from PIL import Image

from partybox.daemon.box import Box
from partybox.daemon.config import Config
from partybox.daemon.demo import Bots
from partybox.daemon.headless import Headless
from partybox.daemon.memory import Memory
from partybox.extensions import ROUNDS, loaded
from partybox.messages.units import MS, SECOND
from partybox.messages.view import Lobby, PhotoFinish, Scoreboard, Tabletop, Track, View
from partybox.screen.painter import Painter
from partybox.testing.round_views import RoundViews

HERE = Path(__file__).parent
STILL, MOVING = (1280, 720), (720, 405)
FRAME_MS = 50
CLIP_MS, CLIP_FRAME_MS = 2200, 100
CLIPS = {
    "tug_of_war": 9900,
    "play_dead": 1500,
    "salmon_run": 5000,
    "honey_pour": 7000,
    "hot_hive": 6500,
    "raid_the_larder": 11_600,
}
"""The rounds in the README's picture, and how far into each its clip begins."""

Moment = tuple[View, int]


def evening() -> list[Moment]:
    """Every view of a game of Yorsh and a match of Beer! for six."""
    rig = Headless(Box(Config(seed=3), Memory(None)))
    moments = [(rig.box.view, rig.now)]
    rig.watch = lambda: moments.append((rig.box.view, rig.now))
    rig.play(
        Bots(Random(2), range(1, 7), ("yorsh", "beer")),
        until=lambda: rig.box.view.game == "beer" and is_finale(rig.box.view),
    )
    return moments


def is_finale(view: View) -> bool:
    return isinstance(view.stage, Scoreboard) and bool(view.stage.awards)


def is_turn(view: View, game: str) -> bool:
    under_way = game == view.game and sum(seat.score > 0 for seat in view.seats) >= (4 if game == "yorsh" else 1)
    if not (under_way and isinstance(view.stage, Tabletop) and view.prompt and view.prompt.options):
        return False
    card = view.stage.card
    return bool(view.prompt.options[0].face if game == "beer" else card and card.picture.startswith("yorsh/task"))


def is_showdown(view: View) -> bool:
    return isinstance(view.stage, Scoreboard) and any(row.cards and row.winner for row in view.stage.rows)


STILLS = {
    "attract": lambda view: view.scene == "attract",
    "lobby": lambda view: isinstance(view.stage, Lobby) and len(view.seats) == 5,
    "yorsh": lambda view: is_turn(view, "yorsh"),
    "beer": lambda view: is_turn(view, "beer") and sum(seat.poured > 0 for seat in view.seats) == 1,
    "showdown": is_showdown,
    "finale": is_finale,
}


def image(painter: Painter) -> Image.Image:
    return Image.frombytes("RGB", painter.surface.size, pygame.image.tobytes(painter.surface, "RGB"))


def race(moments: list[Moment]) -> list[Image.Image]:
    """The first race for a Bear card, from the end of the wait to the verdict."""
    lost = next(now for view, now in moments if isinstance(view.stage, PhotoFinish) and view.stage.looked_for == "last")
    cue = max(
        now for view, now in moments if now < lost and isinstance(view.stage, Track) and view.stage.phase == "wait"
    )
    moments = [
        (view, now) for view, now in moments if now >= cue and (now < lost or isinstance(view.stage, PhotoFinish))
    ]
    painter, frames = Painter(MOVING), []
    for now in range(cue - SECOND, lost + 5 * SECOND, FRAME_MS * MS):
        painter.paint(next((view for view, at in reversed(moments) if at <= now), moments[0][0]), now)
        frames.append(image(painter))
    return frames


def rounds() -> list[Image.Image]:
    frames = []
    for name, start in CLIPS.items():
        views, painter = RoundViews(loaded(ROUNDS)[name].value, players=6, seed=1), Painter(MOVING)
        for t in range(start, start + CLIP_MS, CLIP_FRAME_MS):
            painter.paint(*views.playing(t))
            frames.append(image(painter))
    return frames


def film(name: str, frames: list[Image.Image], frame_ms: int) -> None:
    first, *rest = frames
    first.save(
        HERE / f"{name}.webp",
        save_all=True,
        append_images=rest,
        duration=frame_ms,
        loop=0,
        quality=55,
        minimize_size=True,
    )


def main() -> None:
    moments = evening()
    for name, wanted in STILLS.items():
        painter = Painter(STILL, reduced_motion=True)
        painter.paint(*next(moment for moment in moments if wanted(moment[0])))
        image(painter).save(HERE / f"{name}.webp", quality=85)
    film("race", race(moments), FRAME_MS)
    film("rounds", rounds(), CLIP_FRAME_MS)


if __name__ == "__main__":
    main()
