"""All that the room hears: speech, effects and music, through one mixer."""

import contextlib
import logging
import queue
import threading
import time
from pathlib import Path

import pygame

from partybox.devices.audio.cue_player import CuePlayer
from partybox.devices.audio.output import Output
from partybox.messages.cues import Cue, Lurk, Music, Play, Preload, Rehearse, Roar, Say
from partybox.messages.errors import Problem
from partybox.messages.inputs import Send
from partybox.messages.units import SECOND
from partybox.settings import Settings

log = logging.getLogger(__name__)


class Audio:
    """No method but `close` waits for the voice, the disk or the device."""

    def __init__(self, settings: Settings, data_dir: Path | None, send: Send) -> None:
        self._inbox: queue.SimpleQueue[tuple[Cue, int] | Settings | None] = queue.SimpleQueue()
        self._closed = False
        self._player = CuePlayer(settings, data_dir, send, wake=lambda: self._inbox.put(None))
        self.apply(settings)
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)
        self._thread.start()

    def handle(self, cue: Cue) -> None:
        """Cues that aren't about sound are ignored."""
        if isinstance(cue, Roar) and (mixer := self._player.output.mixer):
            mixer.roar()
        if isinstance(cue, Say | Rehearse | Play | Preload | Music | Lurk | Roar):
            self._inbox.put((cue, time.monotonic_ns()))

    def apply(self, settings: Settings) -> None:
        self._inbox.put(settings)

    def reopen(self) -> None:
        """Starts the device's stream anew, as soon as no race is on."""
        self._player.output.stale = True
        self._inbox.put(None)

    def close(self) -> None:
        self._closed = True
        self._inbox.put(None)
        self._thread.join(timeout=3)

    def _run(self) -> None:
        wake_at = time.monotonic_ns() + SECOND
        while not self._closed:
            try:
                self._take_mail(wake_at)
                wake_at = self._player.step()
            except Exception:
                log.exception("the sound failed, and carries on")
                wake_at = time.monotonic_ns() + SECOND
        self._player.close()

    def _take_mail(self, until: int) -> None:
        with contextlib.suppress(queue.Empty):
            mail = self._inbox.get(timeout=max(0, until - time.monotonic_ns()) / SECOND)
            while True:
                if isinstance(mail, Settings):
                    self._player.apply(mail)
                elif mail:
                    self._player.take(*mail)
                mail = self._inbox.get_nowait()


def try_sound() -> str:
    """Opens the device and loads every sound, without playing any."""
    with contextlib.closing(Output()) as output:
        output.check()
        if output.trouble:
            raise Problem(
                f"{output.trouble}. Turn the TV on or plug a speaker in, check that this user is in the group `audio`,"
                " and stop any other program that plays sound, the box included"
            )
        driver = pygame.mixer.get_driver()
        if driver == "dummy":
            raise Problem("SDL's dummy driver plays nothing: unset SDL_AUDIODRIVER")
        return f"plays through {driver}" + (f" to the TV on {output.sockets[0]}" if output.sockets else "")
