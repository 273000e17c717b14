"""Whether every shape of file within its size limit is read or refused in 3 s of CPU and 500 MB.

python -m benchmarks.limits [--only WORD] [--drawn COUNT] [--seed SEED]

The costliest file of a shape is often not the largest, which is refused at a glance, but the largest that gets past
the limits. So each shape is tried at full size, and then at smaller ones until that one is closed in on.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.limits.shapes import LARGEST, Shape, chosen, drawn
from benchmarks.limits.trial import Trial, tried
from partybox.cards.limits import MOST_CARDS

SECONDS = 3
CLOSER = 2


def costliest(shape: Shape, folder: Path) -> list[Trial]:
    trials = [tried(shape, shape.most, folder)]
    if shape.most > MOST_CARDS and trials[0].outcome == "refused" and shape.reader not in LARGEST:
        # Most shapes of cards that are read at all are read up to here.
        near = [tried(shape, MOST_CARDS - 1, folder), tried(shape, MOST_CARDS + 1100, folder)]
        at_the_limit = [trial.outcome for trial in near] == ["read", "refused"]
        return near + (trials if at_the_limit else _closing_in(shape, trials, folder))
    return _closing_in(shape, trials, folder)


def _closing_in(shape: Shape, trials: list[Trial], folder: Path) -> list[Trial]:
    while trials[-1].outcome == "refused" and trials[-1].count > 20 and len(trials) < 5:
        trials.append(tried(shape, trials[-1].count // 5, folder))
    if len(trials) > 1 and trials[-1].outcome == "read":
        low, high = trials[-1].count, trials[-2].count
        for _ in range(CLOSER):
            trials.append(trial := tried(shape, round((low * high) ** 0.5), folder))
            low, high = (trial.count, high) if trial.outcome == "read" else (low, trial.count)
    return trials


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=[""], help="only shapes whose reader and name begin so")
    parser.add_argument("--drawn", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    every = [*chosen(), *drawn(options.seed, options.drawn)]
    shapes = [shape for shape in every if f"{shape.reader} {shape.name}".startswith(tuple(options.only))]
    misses = files = 0
    with tempfile.TemporaryDirectory() as scratch:
        plain = Shape("csv", "", "text,points\n", "Sing verse § of the house song.,5\n")
        baseline = min(tried(plain, 20_000, Path(scratch)).seconds for _ in range(3))
        print(f"Times are also given against a plain CSV of 20,000 cards, which takes {baseline:.2f} s.")
        for shape in shapes:
            trials = costliest(shape, Path(scratch))
            worst = max(trials, key=lambda trial: (not trial.answered, trial.seconds))
            missed = not worst.answered or worst.seconds >= SECONDS
            misses, files = misses + missed, files + len(trials)
            print(
                f"{shape.reader:11} {shape.name:40} {worst.count:>10,} pieces {worst.seconds:5.2f} s "
                f"{worst.seconds / baseline:4.1f}x {max(trial.megabytes for trial in trials):4} MB "
                f"{worst.outcome}{'  MISSED' * missed} {worst.why.rpartition(f'file.{shape.reader}')[2][:60]}",
                flush=True,
            )
    print(f"{len(shapes)} shapes, {files} files, {misses} missed")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
