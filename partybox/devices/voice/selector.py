"""Runs the voices that the settings ask for, and picks whose clip is spoken: Piper's, or pyttsx3's in its place."""

from collections.abc import Callable, Sequence
from pathlib import Path

from partybox.devices.voice.piper_models import find_model
from partybox.devices.voice.process import Recipe, piper_recipe, pyttsx3_recipe
from partybox.devices.voice.renderer import Renderer
from partybox.messages.errors import Problem
from partybox.settings import Settings

MOST_REHEARSED = 250
"""About what Piper's cache holds."""


class VoiceSelector:
    def __init__(self, data_dir: Path | None, changed: Callable[[], None]) -> None:
        self._data_dir = data_dir
        self._changed = changed
        self._voices: list[Renderer] = []
        """The best first."""
        self._soon: list[str] = []
        self._missing = ""
        self._held = False

    @property
    def trouble(self) -> str:
        return next((voice.trouble for voice in self._voices if voice.trouble), self._missing)

    @property
    def silent(self) -> bool:
        return not self._voices

    def apply(self, settings: Settings) -> None:
        recipes: list[Recipe] = [] if settings.voice == "off" else [pyttsx3_recipe(settings)]
        self._missing = ""
        if settings.voice == "piper":
            try:
                recipes.insert(0, piper_recipe(find_model(settings.piper_voice, self._data_dir)))
            except Problem as problem:
                self._missing = str(problem)
        running = {voice.recipe: voice for voice in self._voices}
        self._voices = [running.pop(each) if each in running else Renderer(each, self._changed) for each in recipes]
        for voice in running.values():
            voice.close()
        for voice in self._voices:
            voice.hold(self._held)

    def rehearse(self, parts: Sequence[str]) -> None:
        """A slow voice gets back to earlier lists in its spare time. A quick one has no need to."""
        slow = self._voices[0] if len(self._voices) > 1 else None
        left_over = [part for part in self._soon if slow.clip(part) is None] if slow else []
        self._soon = list(dict.fromkeys([*parts, *left_over]))[:MOST_REHEARSED]

    def want(self, now: Sequence[str]) -> None:
        for rank, voice in enumerate(self._voices):
            voice.want(now if rank else [*now, *self._soon])

    def clip(self, part: str, *, overdue: bool) -> bytes | None:
        """The best voice's clip. Once the part is overdue, or that voice is down, the next voice's will do."""
        for voice in self._voices:
            clip = voice.clip(part)
            if clip is not None or not (overdue or voice.trouble):
                return clip
        return None

    def hold(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            for voice in self._voices:
                voice.hold(held)

    def close(self) -> None:
        for voice in self._voices:
            voice.close()
