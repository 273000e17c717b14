"""What the screen costs at 1080p, over a whole game of each kind: `python -m benchmarks.frames [PLAYERS]`.

Bots play on the virtual clock, and each view is then shown exactly as often as the daemon would show it. Times are
the drawing thread's processor time under SDL's dummy driver, so they leave out handing the picture to a TV.
"""

import gc
import os
import sys
import time
from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import median

from partybox.daemon.box import Box
from partybox.daemon.config import Config
from partybox.daemon.demo import Bots
from partybox.daemon.headless import Headless
from partybox.daemon.memory import Memory
from partybox.messages.units import MINUTE, MS
from partybox.messages.view import Scoreboard, Track, View
from partybox.screen.display import Display
from partybox.settings import Settings


def played(players: int) -> list[tuple[View, int]]:
    """Every view from the attract screen to the second finale, with the time at which it came."""
    rig = Headless(Box(Config(seed=1), Memory(None)))
    views = [(rig.box.view, rig.now)]

    def watch() -> None:
        if rig.box.view != views[-1][0]:
            views.append((rig.box.view, rig.now))

    def over() -> bool:
        view = rig.box.view
        return view.game == "beer" and isinstance(view.stage, Scoreboard) and bool(view.stage.awards)

    rig.watch = watch
    rig.play(Bots(Random(1), range(1, players + 1)), until=over)
    return views


def costs(display: Display, views: list[tuple[View, int]]) -> dict[str, list[int]]:
    """Nanoseconds for each call to `show`, by the kind of frame."""
    found = defaultdict(list)
    phase_before = None
    for (view, start), (_, end) in pairwise(views):
        phase = view.stage.phase if isinstance(view.stage, Track) else None
        kind = f"race: {phase}" if phase and phase != phase_before else "changed view"
        now, phase_before = start, phase
        while now is not None and (now < end or now == start):
            began = time.thread_time_ns()
            now = display.show(view, now)
            found[kind].append(time.thread_time_ns() - began)
            kind = "animated frame"
    return found


def whole_screen_blit() -> float:
    import pygame

    screen, times = pygame.display.get_surface(), []
    picture = screen.copy()
    for _ in range(300):
        began = time.thread_time_ns()
        screen.blit(picture)
        times.append(time.thread_time_ns() - began)
    return median(times)


def main(players: int = 8) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    views = played(players)
    # The daemon keeps no such list, so the collector must not spend a frame on it.
    gc.freeze()
    began = time.thread_time_ns()
    display = Display(Settings(), appliance=False)
    display.show(*views[0])
    first = time.thread_time_ns() - began
    attract = costs(display, [views[0], (views[0][0], views[0][1] + 10 * MINUTE)])
    game = costs(display, views)
    blit, length = whole_screen_blit(), views[-1][1] - views[0][1]
    print(f"{players} players, {length / MINUTE:.0f} minutes of play. A whole-screen blit takes {blit / MS:.2f} ms.")
    print(f"{'frame':16}{'count':>7}{'median ms':>11}{'99% ms':>9}{'worst ms':>10}{'99% in blits':>14}")
    for kind, times in sorted(game.items()):
        high = sorted(times)[len(times) * 99 // 100]
        usual, worst = median(times) / MS, max(times) / MS
        print(f"{kind:16}{len(times):7}{usual:11.2f}{high / MS:9.2f}{worst:10.2f}{high / blit:14.1f}")
    print(f"Opening the screen and drawing the first frame: {first / MS:.0f} ms")
    print(f"Share of a core in play: {sum(map(sum, game.values())) / length:.2%}")
    print(f"Share of a core on the attract screen: {sum(map(sum, attract.values())) / (10 * MINUTE):.2%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
