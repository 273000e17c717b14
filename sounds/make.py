"""Makes every sound of the box and its rounds: `python -m sounds.make`, or `python -m sounds.make ROUND`."""

import importlib
import pkgutil
import sys
from pathlib import Path

import numpy as np
import soundfile

from partybox.devices.audio import levels
from partybox.devices.voice.engines import SAMPLE_RATE
from partybox.extensions import ROUNDS, loaded
from sounds import instruments as play
from sounds import rounds
from sounds.instruments import Wave, bell, horn, lute, marimba, mix, noise, paper, run, shape, wood

EFFECT, SMALL_EFFECT, BED = 0.11, 0.05, 0.035
"""Loudness. An effect is about as loud as speech, and those that repeat all night are softer."""
OVERSHOOT = 0.88
"""Compression moves the peaks a little, so they are kept this far under the mixer's limits."""

SEAT_NOTES = ("C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5")
"""A pentatonic scale, so that eight players smashing at once make a chord."""

BEAT = 0.625
CHORDS = {"Am": "A2 E3 A3 C4", "C": "C3 G3 C4 E4", "G": "G2 D3 G3 B3", "F": "F2 C3 F3 A3", "Dm": "D3 A3 D4 F4"}
TUNE = (
    ("Am", "E5 - C5"), ("Am", "A4 - -"), ("C", "G4 C5 D5"), ("G", "B4 - -"),
    ("F", "C5 - A4"), ("C", "G4 - E4"), ("Dm", "F4 A4 D5"), ("G", "B4 - -"),
    ("Am", "- - -"), ("F", "- A4 C5"), ("C", "E5 - G5"), ("G", "D5 - -"),
    ("F", "C5 D5 C5"), ("Dm", "A4 - F4"), ("G", "G4 - B4"), ("Am", "A4 - -"),
)  # fmt: skip
"""A slow waltz: each bar's chord, and its three beats of melody."""


def music() -> Wave:
    notes = []
    for bar, (chord, melody) in enumerate(TUNE):
        bass, *strings = CHORDS[chord].split()
        start = bar * 3 * BEAT
        notes.append((start, lute(bass, 2.6)))
        for beat in (1, 2):
            notes.append((start + beat * BEAT, 0.3 * run(0.018, *(lute(string, 1.0) for string in strings))))
        notes += [(start + n * BEAT, 0.4 * marimba(note, 1.6)) for n, note in enumerate(melody.split()) if note != "-"]
    dry = mix(*notes)
    return play.looped(mix((0, dry), (0.11, 0.22 * dry), (0.23, 0.12 * dry)), len(TUNE) * 3 * BEAT)


def rustle() -> Wave:
    """Leaves that never swell, fade or snap: a racer has nothing to count from, and nothing to jump at."""
    flutter = 1 + 0.7 * noise(6, (14, 1), seed=1)
    return noise(6, (3200, 1.2), seed=2) * flutter**2 + 0.5 * noise(6, (400, 1.2), seed=3)


def roar() -> Wave:
    """A rough throat through a wide-open mouth, with its weight where a TV's small speakers can play it."""
    seconds, head = 1.7, levels.ROAR_HEAD_S
    pitch = shape(seconds, (0, 105), (0.1, 150), (0.4, 125), (seconds, 62)) * (1 + 0.16 * noise(seconds, (35, 1.5)))
    angle = play.phase(pitch, seconds)
    throat = sum(np.sin(n * angle / 2 + n * n) * (0.55 if n % 2 else 1) / n**0.6 for n in range(1, 70))
    breath = noise(seconds, (1200, 2), seed=4)
    rattle = 1 + 0.6 * np.sin(play.phase(shape(seconds, (0, 34), (seconds, 19)), seconds))
    source = (throat + 3 * breath) * rattle
    wide = play.through(source, (180, 0.9), (620, 0.45), (1100, 0.35), (2400, 0.3))
    closed = play.through(source, (130, 0.9), (330, 0.5))
    opening = shape(seconds, (0, 1), (head * 0.7, 1), (head * 1.6, 0.15), (seconds, 0))
    voice = play.through(np.tanh(3.5 * (wide * opening + closed * (1 - opening))), (500, 3.5))
    tail = levels.ROAR - levels.SPEECH
    loud = shape(seconds, (0, 0), (0.004, levels.ROAR), (head * 0.65, levels.ROAR), (head - 0.02, tail), (1.1, tail),
                 (seconds, 0))  # fmt: skip
    return voice * loud * OVERSHOOT


def gulp(pitch: float) -> Wave:
    return np.sin(play.phase(shape(0.13, (0, pitch), (0.13, pitch * 2.4)), 0.13)) * play.struck(0.13, 0.01)


def fanfare() -> Wave:
    call = run(0.13, horn("G3", 0.12), horn("C4", 0.12), horn("E4", 0.12), horn("G4", 0.24))
    chord = 0.55 * run(0, horn("C4", 1.1), horn("E4", 1.1), horn("G4", 1.1), horn("C5", 1.1))
    return mix((0, call), (0.65, horn("E4", 0.12)), (0.78, chord), (0.78, 0.5 * paper(1.1, 6000)))


def effects() -> dict[str, Wave]:
    swish = noise(0.26, (1800, 1)) * shape(0.26, (0, 0), (0.17, 1), (0.26, 0)) ** 2
    return {
        "choose": run(0.07, marimba("G4", 0.2), marimba("D5", 0.35)),
        "deal": mix((0, paper(0.16, 3400, attack=0.05)), (0.1, 0.5 * wood(240))),
        "flip": run(0.06, paper(0.07, 4200, attack=0.015), paper(0.09, 1700)),
        "throw": mix((0, swish), (0.24, 0.8 * wood(190, 0.12))),
        "success": run(0.085, marimba("C5"), marimba("E5"), marimba("G5"), bell("C6")),
        "failure": run(0.24, horn("Bb3", 0.22), horn("A3", 0.22), horn("Ab3", 0.6, sag=1.5)),
        "bonus": run(0.05, *(bell(note, 0.5) for note in ("A5", "C6", "D6", "E6", "A6"))),
        "cancel": run(0.13, horn("E3", 0.1), horn("Bb2", 0.28, sag=3)),
        "sip": mix((0, 0.4 * bell("G6", 0.3)), (0.16, gulp(260)), (0.33, gulp(310))),
        "knock": run(0.16, wood(210, 0.14), wood(195, 0.14), wood(205, 0.2)),
        "coin": mix((0, bell("E7", 0.8) * (1 + 0.5 * np.sin(play.phase(17, 0.8)))), (0.6, 0.7 * bell("B6", 0.25))),
        "fanfare": fanfare(),
        "shutter": run(0.08, paper(0.05, 3800) + 0.5 * wood(1500, 0.05), paper(0.08, 2200) + 0.5 * wood(800, 0.08)),
        **{f"seat{seat}": marimba(note, 0.3) for seat, note in enumerate(SEAT_NOTES, 1)},
    }


def levelled(wave: Wave, loudness: float, ceiling: float) -> Wave:
    """As loud as asked, with any peaks that would pass the ceiling rounded off."""
    limit = ceiling * OVERSHOOT
    return np.asarray(limit * np.tanh(wave * loudness / play.loudness(wave) / limit))


def everything() -> dict[str, Wave]:
    small = {"step": wood(700), "tick": wood(1250, 0.05), "count": marimba("A5", 0.12)}
    return {
        **{name: levelled(wave, EFFECT, levels.EFFECT) for name, wave in effects().items()},
        **{name: levelled(wave, SMALL_EFFECT, levels.EFFECT) for name, wave in small.items()},
        "rustle": levelled(rustle(), BED / 2, levels.EFFECT),
        "music": levelled(music(), BED, levels.MUSIC),
        "roar": roar(),
    }


def write(folder: Path, waves: dict[str, Wave]) -> None:
    folder.mkdir(exist_ok=True)
    for name, wave in waves.items():
        soundfile.write(folder / f"{name}.ogg", wave, SAMPLE_RATE, compression_level=0.5)


def make_round(name: str) -> None:
    """A recipe's `SOFT` names the sounds that repeat often."""
    recipe = importlib.import_module(f"sounds.rounds.{name}")
    loudness = dict.fromkeys(getattr(recipe, "SOFT", ()), SMALL_EFFECT)
    waves = {key: levelled(wave, loudness.get(key, EFFECT), levels.EFFECT) for key, wave in recipe.sounds().items()}
    write(loaded(ROUNDS)[name].folder / "sounds", waves)


if __name__ == "__main__":
    if not sys.argv[1:]:
        write(Path(__file__).parent, everything())
    for name in sys.argv[1:] or [recipe.name for recipe in pkgutil.iter_modules(rounds.__path__)]:
        make_round(name)
