"""Speech: pyttsx3 or Piper, each in a child process."""

import contextlib
import time
from pathlib import Path

from partybox.devices.voice.piper_models import find_model
from partybox.devices.voice.process import Recipe, VoiceProcess, piper_recipe, pyttsx3_recipe
from partybox.messages.errors import Problem
from partybox.settings import Settings

TEST_LINE = "The Bear is Here!"


def check_voice(settings: Settings, data_dir: Path | None) -> None:
    """Raises `Problem` if the voice that was asked for isn't installed. It starts nothing."""
    chosen_recipe(settings, data_dir)


def try_voice(settings: Settings, data_dir: Path | None) -> str:
    """Renders a line without playing it, and says how that went."""
    if not (recipe := chosen_recipe(settings, data_dir)):
        return "off, as the settings ask: captions carry the game"
    started = time.monotonic()
    try:
        render_once(recipe)
    except Problem as problem:
        again = f"fetch {settings.piper_voice} again" if settings.voice == "piper" else "reinstall Partybox"
        raise Problem(f"{problem}. If that goes on, {again}") from None
    name = settings.piper_voice if settings.voice == "piper" else f"{settings.speech_rate} words a minute"
    return f"{recipe.name} ({name}) started and rendered a line in {time.monotonic() - started:.1f} s"


def chosen_recipe(settings: Settings, data_dir: Path | None) -> Recipe | None:
    if settings.voice == "piper":
        return piper_recipe(find_model(settings.piper_voice, data_dir))
    return pyttsx3_recipe(settings) if settings.voice == "pyttsx3" else None


def render_once(recipe: Recipe, text: str = TEST_LINE) -> bytes:
    with contextlib.closing(VoiceProcess(recipe)) as process:
        process.wait_until_ready()
        if not (clip := process.render(text)):
            raise Problem(f"{recipe.name} found nothing to say in {text!r}")
        return clip
