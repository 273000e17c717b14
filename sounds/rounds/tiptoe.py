"""The Bear hums over his hives, and breaks off with a grunt. The steps are the players' own notes."""

import numpy as np

from sounds.instruments import Wave, hertz, horn, mix, noise, phase, run, shape, through, wood

SOFT = ("creak",)


def voice(start: float, end: float, seconds: float, mouth: float) -> Wave:
    angle = phase(shape(seconds, (0, start), (seconds, end)), seconds)
    throat = sum(np.sin(n * angle + n * n) / n for n in range(1, 24))
    return through(throat, (mouth, 1)) * shape(seconds, (0, 0), (0.015, 1), (seconds * 0.7, 0.8), (seconds, 0))


def creak(seconds: float) -> Wave:
    slips = phase(shape(seconds, (0, 60), (seconds, 190)) * (1 + 0.15 * noise(seconds, (30, 1))), seconds) % (2 * np.pi)
    return through(slips - np.pi, (900, 0.3), (1900, 0.25)) * shape(seconds, (0, 0), (0.02, 1), (0.2, 1), (seconds, 0))


def sounds() -> dict[str, Wave]:
    tune = (voice(hertz(note), hertz(note), 0.2, 380) for note in ("G3", "E3", "G3", "A3", "G3"))
    return {
        "hum": run(0.2, *tune),
        "huh": mix((0, 0.8 * wood(900)), (0, voice(130, 290, 0.3, 800))),
        "creak": creak(0.28),
        "caught": run(0.1, horn("F4", 0.09), horn("B3", 0.3, sag=5)),
    }
