"""What the pages need of the daemon."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from partybox.cards.card import Pack
from partybox.messages.figures import Ailment, Figures
from partybox.messages.view import Lesson, PhotoFinish
from partybox.settings import Settings


class Backend(Protocol):
    packs_dir: Path
    font: Path

    # These answer at once.

    def settings(self) -> Settings: ...

    def packs(self) -> Sequence[Pack]: ...

    def lessons(self) -> Mapping[str, Lesson]:
        """By game."""

    def drawn_as(self, picture: str) -> tuple[str, str]:
        """The picture's full name and its suit, in the first game that has a card like it."""

    def check_name(self, name: str) -> str:
        """The name as the table would show it. Raises `Problem` for one that it won't."""

    def phones(self) -> bytes | None: ...

    def keep_phones(self, content: bytes) -> None: ...

    # These may block, and may raise `Problem`.

    def change_settings(self, values: Mapping[str, Any]) -> None: ...

    def figures(self) -> tuple[Figures, Mapping[int, Ailment]]:
        """The figures, and what ails each button that is not well."""

    def races(self) -> Sequence[tuple[str, str, PhotoFinish]]:
        """Newest first: the name of each trace, its text, and what the judge makes of it."""

    def reload_packs(self) -> None: ...

    def backup(self) -> bytes: ...

    def restore(self, content: bytes, settings: Collection[str]) -> None:
        """Of the backup's settings, only those named are taken."""
