"""A bunch of bees going by, a notch cut in a tally stick, and a bell for the last taps."""

import numpy as np

from sounds.instruments import Wave, bell, clock, phase, run, shape, through, wood

SOFT = ("notch",)


def fly_by(pitch: float, seconds: float) -> Wave:
    """It drops in pitch as it passes."""
    glide = shape(seconds, (0, 1.06), (seconds * 0.4, 1.04), (seconds * 0.7, 0.92), (seconds, 0.9))
    angle = phase(pitch * glide * (1 + 0.02 * np.sin(pitch / 5 * clock(seconds))), seconds)
    wings = np.asarray(sum(np.sin(n * angle) / n for n in range(1, 20)))
    return through(wings, (800, 1.7)) * shape(seconds, (0, 0), (0.08, 0.5), (seconds * 0.45, 1), (seconds, 0))


def sounds() -> dict[str, Wave]:
    return {
        "swarm": run(0.05, fly_by(196, 1.2), fly_by(223, 1.1), fly_by(251, 1.15)),
        "notch": wood(950, 0.05),
        "last_taps": run(0.14, bell("E6", 0.4), bell("E6", 0.4), bell("A6")),
    }
