"""Nothing lasts or rises with the honey, so the ear can't see behind the paw."""

import numpy as np

from sounds.instruments import Wave, bell, horn, mix, noise, phase, run, shape, struck, wood

SOFT = ("glug",)


def blob(pitch: float, seconds: float = 0.14) -> Wave:
    return np.sin(phase(shape(seconds, (0, pitch), (seconds, pitch * 2.1)), seconds)) * struck(seconds, 0.012)


def sounds() -> dict[str, Wave]:
    clink = run(0.07, bell("E6", 0.25), 0.7 * bell("A6", 0.4))
    splat = noise(0.3, (700, 1.2), seed=5) * struck(0.3)
    return {
        "jar": clink,
        "paw": mix((0, 0.6 * clink), (0.08, wood(150, 0.2)), (0.1, 0.6 * horn("E2", 0.3, sag=2))),
        "glug": mix((0, 0.8 * wood(900, 0.04)), (0.04, blob(210)), (0.16, 0.6 * blob(250))),
        "spill": mix((0, splat), (0.05, blob(330)), (0.17, blob(240)), (0.31, blob(170, 0.2))),
        "reveal": run(0.06, *(bell(note, 0.5) for note in ("C5", "E5", "A5", "C6"))),
    }
