"""What the web pages may read and change of the box. It runs off the loop, and hands each change to it as an errand."""

import logging
import tempfile
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from partybox.cards import shelf
from partybox.cards.card import Pack
from partybox.daemon.box import Box
from partybox.daemon.errands import run_on_loop
from partybox.daemon.mail import Errand
from partybox.daemon.preferences import Kept
from partybox.daemon.staff_jobs import StaffJobs
from partybox.messages.errors import Problem
from partybox.messages.figures import Ailment, Figures
from partybox.messages.inputs import Input
from partybox.messages.view import Lesson, PhotoFinish
from partybox.screen.engine.fonts import DISPLAY
from partybox.settings import Settings, declared
from partybox.store import Store, read_backup
from partybox.table import names
from partybox.table.judge import judge
from partybox.table.photo import photo_finish
from partybox.table.saving import SavedNight, load_night, pack, unpack
from partybox.table.traces import read_trace
from partybox.table.wording import Wording
from partybox.words import phrase

log = logging.getLogger(__name__)


class WebBackend:
    """The loop's own thread must not call these: several wait for it."""

    font = Path(DISPLAY)

    def __init__(self, box: Box, store: Store, jobs: StaffJobs, post: Callable[[Input | Errand], None]) -> None:
        self.packs_dir = jobs.packs_dir
        self._box = box
        self._store = store
        self._jobs = jobs
        self._post = post

    def settings(self) -> Settings:
        return self._box.settings

    def change_settings(self, values: Mapping[str, Any]) -> None:
        """The values have been through `settings.check`."""
        run_on_loop(self._post, lambda: self._box.change_settings(values))

    def check_name(self, name: str) -> str:
        return names.checked(name, self.settings())

    def lessons(self) -> dict[str, Lesson]:
        host = self._box.night.host
        return {
            name: replace(Wording(host, game).lesson(), title=host.title(name, name))
            for name, game in self._box.venue.games.items()
        }

    def drawn_as(self, picture: str) -> tuple[str, str]:
        games = self._box.venue.games.values()
        # A game that lacks the drawing borrows it, so any will do where none gives it a suit.
        game = min(games, key=lambda game: picture not in game.suits, default=None)
        return (f"{game.name}/{picture}", game.suits.get(picture, "")) if game else (picture, "")

    def figures(self) -> tuple[Figures, dict[int, Ailment]]:
        def look() -> tuple[Figures, dict[int, Ailment]]:
            night = self._box.night
            ailing: dict[int, Ailment] = dict.fromkeys(night.records.figures.worn, "worn")
            ailing.update(dict.fromkeys(night.buttons.set_aside, "set_aside"))
            return unpack(pack(night.records.figures), Figures), ailing

        return run_on_loop(self._post, look)

    def races(self) -> list[tuple[str, str, PhotoFinish]]:
        races = []
        for name, text in self._store.traces():
            try:
                trace = read_trace(text, {})
            except Problem as problem:
                log.warning("%s: %s", name, problem)
                continue
            verdict = judge(trace, trace.looks_for)
            races.append((name, text, photo_finish(trace, verdict, verdict.picked)))
        return races

    def packs(self) -> Sequence[Pack]:
        return self._box.night.dealer.packs

    def reload_packs(self) -> None:
        self._jobs.reload_packs()

    def phones(self) -> bytes | None:
        return self._store.get("phones")

    def keep_phones(self, content: bytes) -> None:
        self._store.put("phones", content)

    def backup(self) -> bytes:
        return self._store.backup()

    def restore(self, content: bytes, settings: Collection[str]) -> None:
        """Nothing changes unless the whole backup opens. Packs that aren't in it stay, and so do other settings."""
        backup = read_backup(content)
        blobs, games = backup.blobs, self._box.venue.games
        try:
            night = load_night(blobs["night"], games) if "night" in blobs else SavedNight.begin(str(time.time()), "")
            figures = unpack(blobs.get("house") or pack(Figures()), Figures)
            dealt = unpack(blobs.get("dealt") or pack([]), list[int])
            kept = unpack(blobs.get("settings") or pack(Kept()), Kept)
        except Problem as problem:
            raise Problem(phrase("owner.restore.refused", cause=problem)) from None
        for found in _packs_in(backup.packs):
            shelf.install(self.packs_dir, found.name, found.cards)
        self.reload_packs()

        def start_over() -> None:
            preferences = self._box.preferences
            others = {key: preferences.settings.value(key) for key in declared() if key not in settings}
            preferences.restore(Kept({key: value for key, value in kept.changed.items() if key in settings}))
            preferences.change({key: was for key, was in others.items() if preferences.settings.value(key) != was})
            self._box.restore(night, figures, dealt)

        run_on_loop(self._post, start_over)


def _packs_in(files: Mapping[str, bytes]) -> list[Pack]:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, Path(name).name).write_bytes(content)
        packs, unreadable = shelf.load_packs(Path(folder))
    if unreadable:
        raise Problem(phrase("owner.restore.refused", cause=unreadable[0]))
    return [found for found in packs if not found.built_in]
