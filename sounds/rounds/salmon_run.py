"""Each leap has a slide whistle that peaks as the fish crosses the paw, so that it can be caught by ear."""

import numpy as np

from partybox.rounds.salmon_run.rules import RISES
from sounds.instruments import Wave, bell, clock, horn, mix, noise, paper, phase, run, shape, struck, wood

SOFT = ("swipe",)


def splash(seconds: float) -> Wave:
    return noise(seconds, (1500, 1.4), seed=7) * (1 + 0.6 * noise(seconds, (30, 1), seed=8)) * struck(seconds, 0.01)


def leap(rise: float) -> Wave:
    flight = 2 * rise
    height = 1 - np.abs(clock(flight) / rise - 1)
    whistle = np.sin(phase(330 * 2 ** (2 * height), flight)) * shape(flight, (0, 0.2), (rise, 1), (flight, 0)) ** 2
    return mix((0, 1.4 * splash(0.4)), (0, 0.4 * whistle), (flight, 0.8 * splash(0.3)))


def sounds() -> dict[str, Wave]:
    return {
        **{f"leap{rise}": leap(rise / 1000) for rise in RISES},
        "swipe": paper(0.1, 2400, attack=0.015),
        "catch": mix((0, wood(260, 0.1)), (0, paper(0.08, 1200)), (0.05, run(0.07, bell("G5", 0.3), bell("D6", 0.4)))),
        "miss": run(0.14, horn("A3", 0.12), horn("F3", 0.3, sag=2)),
    }
