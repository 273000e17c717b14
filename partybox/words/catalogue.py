"""Lines by their keys, and the gettext files that hold them."""

import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from partybox.messages.errors import Problem

BLANK = re.compile(r"\{(\w+)\}")
FORMAT = "1"
SHARED_PREFIXES = ("titles.", "actions.")
"""In a game, a key such as `titles.buzzer` is short for `quiz.titles.buzzer`."""


class Catalogue(Struct, frozen=True):
    wordings: Mapping[str, tuple[str, ...]] = {}
    """The ways to put each line, of which the first is the plain one. For a counted line, its plural forms."""
    counted: frozenset[str] = frozenset()
    """The lines whose form depends on their `{n}`."""

    def __contains__(self, key: str) -> bool:
        return key in self.wordings

    def __or__(self, other: "Catalogue") -> "Catalogue":
        return Catalogue({**self.wordings, **other.wordings}, self.counted | other.counted)

    def choices(self, key: str, n: object = 0) -> tuple[str, ...]:
        """The wordings that suit the number."""
        wordings = self.wordings[key]
        return (wordings[0 if n == 1 else -1],) if key in self.counted else wordings

    def text(self, key: str, /, **blanks: object) -> str:
        """What fills a blank is never read again for blanks, so users' text stays text."""
        return BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), self.choices(key, blanks.get("n"))[0])


def read_po(path: Path) -> Catalogue:
    """An entry's `msgctxt` is its key, and entries with the same key are wordings of one line."""
    import polib  # The process that reads the buttons needs it only when they fail.

    try:
        entries = polib.pofile(path.read_text("utf-8-sig"), encoding="utf-8")
    except (OSError, ValueError) as error:
        raise Problem(f"can't read {path}: {error}") from None
    if entries.metadata.get("X-Partybox-Format", FORMAT) != FORMAT:
        raise Problem(f"{path} is not in format {FORMAT}: upgrade Partybox")
    wordings: dict[str, tuple[str, ...]] = {}
    for entry in entries:
        if entry.obsolete:
            continue
        if not entry.msgctxt:
            raise Problem(f"{path}, line {entry.linenum}: give the line its key, as msgctxt")
        forms = (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)
        wordings[entry.msgctxt] = wordings.get(entry.msgctxt, ()) + forms
    return Catalogue(wordings, frozenset(entry.msgctxt or "" for entry in entries if entry.msgid_plural))
