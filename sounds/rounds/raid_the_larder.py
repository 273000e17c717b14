"""The snores grow higher and more ragged as the bubble swells, so that the ear has the same hint as the eye."""

import numpy as np

from sounds.instruments import Wave, bell, mix, noise, phase, run, shape, struck, through


def snore(flutter: float, mouth: float, seconds: float) -> Wave:
    flaps = (0.5 + 0.5 * np.sin(phase(shape(seconds, (0, flutter), (seconds, flutter * 1.4)), seconds))) ** 4
    breath = noise(seconds, (mouth, 0.7), (mouth * 2.6, 0.3), seed=2)
    return flaps * breath * shape(seconds, (0, 0), (seconds * 0.6, 1), (seconds, 0))


def whistle(pitch: float, seconds: float) -> Wave:
    falling = np.sin(phase(shape(seconds, (0, pitch), (seconds, pitch * 0.7)), seconds))
    return 0.15 * falling * shape(seconds, (0, 0), (0.05, 1), (seconds, 0))


def bellow(seconds: float) -> Wave:
    angle = phase(shape(seconds, (0, 95), (0.2, 170), (seconds, 75)), seconds)
    throat = sum(np.sin(n * angle / 2 + n * n) / n**0.6 for n in range(1, 50)) + 3 * noise(seconds, (1000, 2), seed=5)
    return through(np.tanh(throat), (600, 1.5)) * shape(seconds, (0, 0), (0.03, 1), (0.45, 0.8), (seconds, 0))


def sounds() -> dict[str, Wave]:
    pop = np.sin(phase(shape(0.07, (0, 500), (0.07, 1700)), 0.07)) * struck(0.07)
    return {
        "sleep": mix((0, 0.5 * run(0.06, bell("G5", 0.3), bell("C6", 0.4))), (0.1, snore(24, 300, 0.55))),
        "snore": run(0.42, snore(28, 360, 0.45), whistle(1100, 0.25)),
        "snort": run(0.3, snore(38, 520, 0.32), whistle(1600, 0.2)),
        "splutter": run(0.12, snore(55, 700, 0.11), snore(60, 820, 0.11), snore(70, 980, 0.14)),
        "wake": mix((0, 1.5 * pop), (0.06, bellow(0.85))),
    }
