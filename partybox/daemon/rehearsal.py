"""The checks of a game that would hold up the start: its art, and a game at the real table with every view drawn."""

import sys
from contextlib import redirect_stdout
from random import Random

from partybox.art import read_svg
from partybox.daemon.config import Config
from partybox.daemon.demo import Bots
from partybox.daemon.headless import Headless, StrictBox
from partybox.daemon.library import installed
from partybox.daemon.memory import Memory
from partybox.extensions import GAMES, Extension, describe, loaded
from partybox.messages.errors import Problem
from partybox.messages.units import MINUTE
from partybox.messages.view import Tabletop

LONGEST = 20 * MINUTE
SCREEN = (192, 108)


def faulty_games() -> list[Extension]:
    """Those that are left out, and those that are offered in spite of a fault. Each has its `error`."""
    library = installed()
    with redirect_stdout(sys.stderr):
        offered = [game._replace(error=_fault(game)) for game in map(loaded(GAMES).__getitem__, library.games)]
    return [*library.broken, *(game for game in offered if game.error)]


def _fault(game: Extension) -> str:
    try:
        # The box's own games are drawn far more thoroughly by its tests.
        return _art_fault(game) or (_stage_fault(game) if game.distribution != "partybox" else "")
    except (Exception, SystemExit) as error:
        return f"it is offered, but failed at the table: {describe(error, game.value.__module__)}"


def _art_fault(game: Extension) -> str:
    for path in sorted((game.folder / "art").glob("*.svg")):
        try:
            read_svg(path)
        except Problem as problem:
            return f"it plays with a stand-in for a picture, because {problem}"
        if path.name != path.name.lower():
            return f"phones show a stand-in for {path.name}, because its name has capitals"
    return ""


def _stage_fault(game: Extension) -> str:
    from partybox.screen.painter import Painter
    from partybox.screen.scenes.game_stage import failures

    run, painter = Headless(StrictBox(Config(seed=1), Memory(None))), Painter(SCREEN, reduced_motion=True)
    drawn = []

    def draw() -> None:
        if isinstance(stage := run.box.view.stage, Tabletop) and stage not in drawn:
            drawn.append(stage)
            painter.paint(run.box.view, run.now)

    run.watch = draw
    run.play(Bots(Random(1), (1, 2), [game.name]), until=lambda: run.box.view.scene == "finale" or run.now > LONGEST)
    if error := failures.get(game.name):
        return f"it plays on the plain tabletop, because its stage failed: {describe(error, game.value.__module__)}"
    return ""
