"""The channels of an open device, and their volumes."""

import logging
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import pygame

from partybox.devices.audio import levels
from partybox.devices.voice.engines import SAMPLE_RATE
from partybox.extensions import owner_of
from partybox.messages.cues import Sound
from partybox.messages.errors import Problem
from partybox.words import phrase

log = logging.getLogger(__name__)

VOICE, BEAR, MUSIC = 0, 1, 2
EFFECTS = range(3, 8)
GLIDE = 0.07
"""How far the music's level moves in one step."""


def sound_file(name: str) -> Path:
    """The wheel has the sounds inside the package, and a checkout has them beside it. `quiz/ding` is a round's own."""
    owner, _, bare = name.rpartition("/")
    if owner and (extension := owner_of(owner)):
        return extension.folder / "sounds" / f"{bare}.ogg"
    package = Path(__file__).parents[2]
    inside = package / "sounds"
    return (inside if inside.is_dir() else package.parent / "sounds") / f"{name}.ogg"


def load(name: str) -> pygame.mixer.Sound:
    try:
        return pygame.mixer.Sound(sound_file(name))
    except (OSError, pygame.error):
        raise Problem(phrase("devices.sound.unreadable", name=name)) from None


class Mixer:
    """The box's own sounds are loaded up front. One thread uses a mixer, except that any may call `roar`."""

    def __init__(self) -> None:
        self._sounds = {name: load(name) for name in (*get_args(Sound), "music")}
        self._roar = load("roar")
        self._sounds["roar"].set_volume(levels.EFFECT / levels.ROAR)  # As an effect, it gets an effect's room.
        pygame.mixer.set_num_channels(EFFECTS.stop)
        self._channels = [pygame.mixer.Channel(number) for number in range(EFFECTS.stop)]
        self._volumes: dict[int, float] = {}
        self._effects: dict[int, float] = {}
        """The gain of each channel that is playing an effect, oldest first."""
        self._call: pygame.mixer.Sound | None = None
        self._lock = threading.Lock()
        self._retired = False
        self._master = 0.0
        self._music = 0.0
        self._speaking = False

    def speak(self, clip: bytes) -> None:
        self._channels[BEAR].stop()
        self._channels[VOICE].play(pygame.mixer.Sound(buffer=clip))

    def hush(self) -> None:
        self._channels[VOICE].stop()

    def preload(self, names: Iterable[str]) -> None:
        """A package's sound that can't be read is silent, and costs the box none of its others."""
        for name in set(names) - self._sounds.keys():
            try:
                self._sounds[name] = load(name)
            except Problem as problem:
                log.warning("%s", problem)
                self._sounds[name] = pygame.mixer.Sound(buffer=bytes(2))

    def play(self, name: str) -> None:
        self.preload([name])
        self._forget_finished_effects()
        number = next((number for number in EFFECTS if number not in self._effects), None) or next(iter(self._effects))
        self._effects.pop(number, None)
        self._effects[number] = 1.0
        self._fit_effects()
        self._channels[number].play(self._sounds[name])

    def lurk(self) -> None:
        self._call = None
        for channel in self._channels:
            channel.stop()
        self._music = 0.0
        self._channels[BEAR].play(self._sounds["rustle"], loops=-1)

    def call_off(self) -> None:
        self._channels[BEAR].stop()

    def prepare_call(self, clip: bytes) -> None:
        self._call = pygame.mixer.Sound(buffer=bytes(2 * round(levels.ROAR_HEAD_S * SAMPLE_RATE)) + clip)

    def roar(self) -> None:
        with self._lock:
            if not self._retired:
                self._channels[BEAR].play(self._roar)
                if call := self._call:
                    self._channels[VOICE].play(call)

    def retire(self) -> None:
        """The device is about to be closed."""
        with self._lock:
            self._retired = True

    def balance(self, master: float, *, speaking: bool, music: bool) -> bool:
        """Sets every volume. Returns whether the music is still gliding, and so needs another step soon."""
        self._master, self._speaking = master, speaking
        target = (levels.MUSIC_DUCKED if speaking else 1.0) if music else 0.0
        glided = max(self._music - GLIDE, min(self._music + GLIDE, target))
        level = min(glided, self._headroom()[0])
        self._set(MUSIC, level)
        if level and not self._music:
            self._channels[MUSIC].play(self._sounds["music"], loops=-1)
        elif self._music and not level:
            self._channels[MUSIC].stop()
        self._music = level
        self._forget_finished_effects()
        self._fit_effects()
        self._set(VOICE, levels.SPEECH)
        self._set(BEAR, 1.0)
        return level != target

    def _headroom(self) -> tuple[float, float]:
        """The highest level that the music may have now, and the peak that is then left for effects."""
        if self._channels[BEAR].get_busy():
            return 0.0, levels.FULL - levels.ROAR
        if self._speaking or self._channels[VOICE].get_busy():
            return levels.MUSIC_DUCKED, levels.FULL - levels.SPEECH - levels.MUSIC * levels.MUSIC_DUCKED
        return 1.0, levels.FULL - levels.MUSIC

    def _fit_effects(self) -> None:
        """Effects share what the rest leaves. One that was turned down stays down, since a jump would be heard."""
        _, room = self._headroom()
        for number, gain in self._effects.items():
            share = room / (levels.EFFECT * len(self._effects))
            self._effects[number] = min(gain, share, levels.EFFECTS_DUCKED if self._speaking else 1.0)
            self._set(number, self._effects[number])

    def _forget_finished_effects(self) -> None:
        self._effects = {number: gain for number, gain in self._effects.items() if self._channels[number].get_busy()}

    def _set(self, number: int, gain: float) -> None:
        if self._volumes.get(number) != (volume := gain * self._master):
            self._volumes[number] = volume
            self._channels[number].set_volume(volume)
