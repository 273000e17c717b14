"""Winter's sound dies away long before Spring, and Spring has none until the lie-in is over."""

import numpy as np

from sounds.instruments import Wave, bell, marimba, mix, noise, phase, run, shape, wood


def chirp(pitch: float, seconds: float = 0.09) -> Wave:
    slide = shape(seconds, (0, pitch), (seconds / 2, pitch * 1.4), (seconds, pitch * 1.1))
    return np.sin(phase(slide, seconds)) * shape(seconds, (0, 0), (0.015, 1), (seconds, 0))


def sounds() -> dict[str, Wave]:
    wind = noise(0.9, (900, 0.35), (1900, 0.2), seed=6) * shape(0.9, (0, 0), (0.25, 1), (0.9, 0))
    song = run(0.1, chirp(2300), chirp(2700), chirp(2300), chirp(3000, 0.16))
    return {
        "tick": wood(820, 0.12),
        "winter": mix((0, bell("B5", 0.8)), (0, 0.6 * bell("E5", 0.8)), (0, 0.5 * wind)),
        "birds": mix((0, run(0.06, marimba("C5"), marimba("E5"), marimba("G5"))), (0.15, song), (0.65, 0.6 * song)),
    }
