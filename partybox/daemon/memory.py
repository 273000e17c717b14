"""The daemon's side of saving: typed values in the store's blobs, and what to do with one that won't open."""

import logging
from collections.abc import Callable
from typing import TypeVar

from partybox import words
from partybox.messages.errors import Problem
from partybox.store import Store
from partybox.table.saving import TooNew, pack, unpack

T = TypeVar("T")
log = logging.getLogger(__name__)


class Memory:
    """With no store, it reads nothing and keeps nothing."""

    def __init__(self, store: Store | None) -> None:
        self.store = store
        self.troubles: list[str] = []
        self._untouchable: set[str] = set()

    def open(self, name: str, decode: Callable[[bytes], T]) -> T | None:
        content = self.store.get(name) if self.store else None
        if content is None:
            return None
        try:
            return decode(content)
        except TooNew:
            self._untouchable.add(name)
            self.note(words.phrase(f"notices.too_new.{name}"))
        except Problem as problem:
            log.warning("%s: %s", name, problem)
            self.set_aside(name, words.phrase(f"notices.damaged.{name}"))
        return None

    def recall(self, name: str, kind: type[T]) -> T | None:
        return self.open(name, lambda content: unpack(content, kind))

    def put(self, name: str, content: bytes) -> None:
        if self.store and name not in self._untouchable:
            self.store.put(name, content)

    def keep(self, name: str, value: object) -> None:
        if self.store:
            self.put(name, pack(value))

    def confirm(self, *names: str) -> None:
        """Waits until these blobs are on the disk, or raises the reason why they aren't. Not for the loop."""
        if not self._untouchable.isdisjoint(names):
            raise Problem(words.phrase("notices.saving.too_new"))
        if self.store:
            self.store.confirm()

    def set_aside(self, name: str, notice: str) -> None:
        if self.store:
            self.store.set_aside(name)
        self.note(notice)

    def note(self, trouble: str) -> None:
        """For the log, and for the screen until the first game starts."""
        log.warning("%s", trouble)
        self.troubles.append(trouble)
