"""Draws every frame of each round at 1080p and 60 frames a second, with eight players smashing and with eight playing.

python -m benchmarks.round_frames [ROUND ...]. Times are the drawing thread's own. It exits 1 if a round is too slow.
"""

import statistics
import sys
import time

from partybox.extensions import ROUNDS, loaded
from partybox.rules.rounds import Round
from partybox.screen.painter import Painter
from partybox.testing.round_views import RoundViews

FRAME_MS = 1000 / 60
LIMIT_MS = 4
SHORTEST_LESSON_MS = 3000


def frame_times(kind: type[Round], smashing: bool) -> list[float]:
    painter, views, times = Painter((1920, 1080)), RoundViews(kind, 8, smashing=smashing), []
    for frame in range(round(SHORTEST_LESSON_MS / FRAME_MS)):
        painter.paint(*views.teaching(frame * FRAME_MS))
    for frame in range(-60, round(views.end / FRAME_MS)):
        view, now = views.playing(frame * FRAME_MS)
        began = time.thread_time()
        painter.paint(view, now)
        times += [(time.thread_time() - began) * 1000] * (frame >= 0)
    return times


def whole_screen_blit() -> float:
    surface, times = Painter((1920, 1080)).surface, []
    copy = surface.copy()
    for _ in range(50):
        began = time.thread_time()
        surface.blit(copy)
        times.append((time.thread_time() - began) * 1000)
    return statistics.median(times)


def main() -> int:
    blit, slow = whole_screen_blit(), False
    print(f"A whole-screen blit takes {blit:.2f} ms.")
    print("| round | median | 99th percentile | that, in blits | slowest |")
    for name in sys.argv[1:] or loaded(ROUNDS):
        runs = [frame_times(loaded(ROUNDS)[name].value, smashing) for smashing in (True, False)]
        usual, high = max(map(statistics.median, runs)), max(statistics.quantiles(run, n=100)[-1] for run in runs)
        slowest = max(map(max, runs))
        print(f"| `{name}` | {usual:.1f} ms | {high:.1f} ms | {high / blit:.0f} | {slowest:.1f} ms |")
        slow |= high > LIMIT_MS or slowest > FRAME_MS
    return slow


if __name__ == "__main__":
    sys.exit(main())
