"""A hollow straw hive full of cross bees. Its landing starts with a knock, so that the cue is sharp."""

import numpy as np

from sounds.instruments import Wave, mix, noise, paper, phase, shape, struck, through, wood

SOFT = ("toss",)


def bees(start: float, end: float, seconds: float) -> Wave:
    glide = shape(seconds, (0, start), (seconds, end))
    wings = sum(np.sin(n * phase(glide * tuning, seconds)) / n for tuning in (0.93, 1, 1.09) for n in range(1, 16))
    return through(np.asarray(wings), (1000, 1.7))


def sounds() -> dict[str, Wave]:
    yelp = np.sin(phase(shape(0.22, (0, 600), (0.05, 1300), (0.22, 420)), 0.22))
    return {
        "land": mix((0, wood(240, 0.12)), (0.01, 0.7 * bees(290, 340, 0.3) * shape(0.3, (0, 0), (0.02, 1), (0.3, 0)))),
        "toss": noise(0.2, (1700, 1)) * shape(0.2, (0, 0), (0.04, 1), (0.2, 0)),
        "fumble": yelp * shape(0.22, (0, 0), (0.01, 1), (0.22, 0)),
        "swell": bees(200, 520, 0.9) * shape(0.9, (0, 0), (0.85, 1), (0.9, 0)),
        "burst": mix(
            (0, paper(0.4, 900) + np.sin(phase(shape(0.4, (0, 190), (0.4, 50)), 0.4)) * struck(0.4)),
            (0.08, 0.6 * bees(430, 250, 1.3) * shape(1.3, (0, 0), (0.1, 1), (1.3, 0))),
        ),
    }
