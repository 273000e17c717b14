"""A two-bar polka, cut into beats so that it plays at any tempo: tuba, drum and tune on each, and a strum between."""

import numpy as np

from sounds.instruments import Wave, horn, lute, marimba, mix, paper, phase, run, shape, struck, wood

SOFT = ("home", "away")
BASS = "A2 E2 B2 E2 D3 E2 A2 A2"
MELODY = "E5 C5 D5 B4 F5 Ab5 A5 A4"
CHORDS = {"home": "A3 C4 E4", "away": "Ab3 D4 E4"}


def drum(beat: int) -> Wave:
    """The click is what a TV's small speakers make of the thump."""
    thump = np.sin(phase(shape(0.16, (0, 190), (0.05, 80), (0.16, 55)), 0.16)) * struck(0.16)
    return mix((0, thump), (0, 0.6 * wood(520)), (0, 0.9 * (beat % 2) * paper(0.14, 2400)))


def sounds() -> dict[str, Wave]:
    steps = {
        f"step{beat}": mix((0, drum(beat)), (0, 0.45 * horn(bass, 0.24)), (0, 0.7 * marimba(note, 0.42)))
        for beat, (bass, note) in enumerate(zip(BASS.split(), MELODY.split(), strict=True))
    }
    strums = {name: run(0.008, *(lute(note, 0.2) for note in chord.split())) for name, chord in CHORDS.items()}
    return {
        **steps,
        **strums,
        "hush": mix((0, wood(1400, 0.04)), (0, 0.4 * horn("E4", 0.24, sag=14))),
        "crash": paper(1.1, 6000),
    }
