"""A village contest: a horn, a drum, a creaking rope, a whistle, and deep mud."""

import numpy as np

from sounds.instruments import Wave, clock, horn, mix, paper, phase, run, shape, struck, wood

SOFT = ("creak",)


def slide(start: float, end: float, seconds: float) -> Wave:
    return np.sin(phase(shape(seconds, (0, start), (seconds, end)), seconds)) * struck(seconds)


def sounds() -> dict[str, Wave]:
    pea = np.sin(phase(2300 + 160 * np.sin(2 * np.pi * 32 * clock(0.45)), 0.45))
    bubbles = run(0.13, *(slide(pitch, 2.4 * pitch, 0.12) for pitch in (180, 260, 150, 310, 210)))
    return {
        "horn": horn("D4", 0.55) + horn("A3", 0.55),
        "drum": mix((0, slide(170, 80, 0.25)), (0, 0.4 * wood(310))),
        "creak": run(0.012, *(wood(pitch, 0.02) for pitch in (420, 450, 490, 540))),
        "whistle": pea * shape(0.45, (0, 0), (0.015, 1), (0.38, 0.9), (0.45, 0)),
        "splash": mix((0, slide(210, 55, 0.35)), (0, paper(0.7, 1100, 0.02)), (0.3, 0.5 * bubbles)),
    }
