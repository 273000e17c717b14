"""The slam is the only deep bang, so that it can't be taken for anything else."""

import numpy as np

from sounds.instruments import Wave, clock, horn, mix, noise, paper, phase, run, shape, struck, through, wood

SOFT = ("flop", "leave", "out")


def thud(pitch: float, seconds: float) -> Wave:
    return np.sin(phase(shape(seconds, (0, pitch * 2), (0.04, pitch), (seconds, pitch * 0.7)), seconds)) * struck(
        seconds
    )


def hinge(start: float, end: float, seconds: float) -> Wave:
    rasp = phase(shape(seconds, (0, start), (seconds, end)) * (1 + 0.05 * noise(seconds, (25, 1))), seconds) % (
        2 * np.pi
    )
    return through(rasp - np.pi, (1300, 0.6), (2600, 0.3)) * shape(seconds, (0, 0), (0.04, 1), (seconds, 0))


def sniff(pitch: float) -> Wave:
    return noise(0.11, (pitch, 0.6), seed=3) * shape(0.11, (0, 0), (0.08, 1), (0.11, 0))


def boo(seconds: float) -> Wave:
    angle = phase(shape(seconds, (0, 130), (0.1, 190), (seconds, 110)), seconds)
    throat = sum(np.sin(n * angle + n * n) / n**0.7 for n in range(1, 30)) * (1 + 0.4 * np.sin(190 * clock(seconds)))
    return through(throat, (380, 0.6), (850, 0.4)) * shape(seconds, (0, 0), (0.015, 1), (0.25, 0.8), (seconds, 0))


def sounds() -> dict[str, Wave]:
    return {
        "knock": run(0.15, wood(230, 0.13), wood(215, 0.13), wood(225, 0.2)),
        "enter": hinge(260, 170, 0.3),
        "sniff": mix((0, 0.4 * thud(150, 0.15)), (0.42, run(0.14, sniff(2200), sniff(2500), sniff(3000)))),
        "leave": run(0.2, thud(170, 0.14), 0.8 * thud(150, 0.14)),
        "out": run(0.16, thud(190, 0.12), 0.5 * thud(170, 0.12), 0.25 * thud(190, 0.12)),
        "ajar": hinge(150, 330, 0.45),
        "boo": boo(0.45),
        "slam": mix(
            (0, 0.7 * thud(190, 0.6)), (0, 1.5 * paper(0.35, 700)), (0, wood(310, 0.2)), (0.09, 0.3 * wood(1400))
        ),
        "caught": run(0.09, horn("E4", 0.08), horn("Bb3", 0.25, sag=4)),
        "flop": thud(240, 0.12) + 0.4 * paper(0.12, 900),
    }
