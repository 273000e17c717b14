"""All four begin with the same crash of leaves, so that the ear can't tell them apart before the eye can."""

import numpy as np

from sounds.instruments import Wave, clock, horn, mix, noise, paper, phase, run, shape, struck, through


def hoot(pitch: float, seconds: float) -> Wave:
    swell = shape(seconds, (0, 0), (0.04, 1), (seconds, 0))
    return np.sin(phase(shape(seconds, (0, pitch), (0.05, pitch * 1.12), (seconds, pitch)), seconds)) * swell


def growl(seconds: float) -> Wave:
    angle = phase(shape(seconds, (0, 120), (0.12, 150), (seconds, 80)), seconds)
    throat = sum(np.sin(n * angle / 2 + n * n) / n**0.6 for n in range(1, 50)) + 3 * noise(seconds, (1100, 2), seed=4)
    rattle = 1 + 0.6 * np.sin(2 * np.pi * 30 * clock(seconds))
    return through(np.tanh(throat * rattle), (550, 1.6)) * shape(seconds, (0, 0), (0.02, 1), (0.35, 0.8), (seconds, 0))


def sounds() -> dict[str, Wave]:
    leaves = 0.7 * paper(0.16, 2600)
    calls = {
        "bear": growl(0.7),
        "stag": 0.5 * run(0.16, horn("D3", 0.14), horn("A3", 0.4, sag=2)),
        "owls": 0.7 * run(0.15, hoot(520, 0.14), hoot(440, 0.14), hoot(390, 0.3)),
        "shrub": 0.7 * np.sin(phase(260 + 90 * np.sin(2 * np.pi * 14 * clock(0.5)), 0.5)) * struck(0.5),
    }
    return {name: mix((0, leaves), (0.03, call)) for name, call in calls.items()}
