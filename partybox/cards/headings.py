"""Which column, or which key of an object, holds which field of a card."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from partybox.cards.card import Kind
from partybox.cards.entry import Notes
from partybox.cards.wording import quoted
from partybox.words import phrase

HEADINGS = {
    "text": "text task dare card question prompt summary description template challenge",
    "kind": "kind type cardtype",
    "points": "points point pts score value",
    "seconds": "seconds secs time timer timelimit duration",
    "minutes": "minutes mins",
    "rating": "rating maxrating age agerating",
    "tags": "tags tag",
    "helper": "helper needshelper",
    "lasting": "lasting",
    "effect": "effect",
    "nickname": "nickname",
}
_FIELDS = {heading: field for field, headings in HEADINGS.items() for heading in headings.split()}
_KIND_NAMES: dict[Kind, re.Pattern[str]] = {
    "task": re.compile(r"(task|dare|truth|question|challenge|prompt)s?"),
    "bonus": re.compile(r"bonus(es)?"),
    "category": re.compile(r"categor(y|ies)"),
}


def words(name: str) -> list[str]:
    """The words of `cardText`, `card_text` or ` Card Text `."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name[:200]))
    return re.findall(r"[^\W\d_]+", spaced.lower())


@lru_cache(maxsize=256)
def field_headed(heading: str) -> str | None:
    name, _, unit = unicodedata.normalize("NFKC", heading[:200]).partition("(")
    parts = words(name)
    key = "".join(parts)
    field = _FIELDS.get(key) or _FIELDS.get(key.removesuffix("s"))
    if field == "seconds" or parts[:1] in (["time"], ["timer"], ["duration"]):
        units = set(parts[1:] + words(unit))
        if units & {"min", "mins", "minutes"}:
            return "minutes"
        return "seconds" if units & {"s", "sec", "secs", "seconds"} else field
    # "Read out your last text" is a card, not a heading.
    ends_in_text = key.endswith("text") and key != "context" and len(parts) <= 3 and not {"a", "your"} & set(parts)
    return field or ("text" if ends_in_text else None)


@lru_cache(maxsize=256)
def kind_named(name: str) -> Kind | None:
    """The kind of card that a file, sheet or list is named for, if it is named for just one."""
    kinds = [kind for kind, pattern in _KIND_NAMES.items() if any(map(pattern.fullmatch, words(name)))]
    return kinds[0] if len(kinds) == 1 else None


def is_kind(name: str) -> bool:
    return kind_named(name) is not None and len(words(name)) == 1


def wordiness(cells: Sequence[str]) -> int:
    """How much prose a column holds. Spaces count most, or a column of long ids or links would win."""
    return sum(len(cell) + 20 * cell.count(" ") for cell in cells if not cell.isdigit())


def assign(headings: Mapping[int, str], columns: Mapping[int, Sequence[str]], notes: Notes) -> dict[str, int]:
    """Each field's column. It always has a `text`, unless every column is known to be something else."""
    fields = {column: field_headed(heading) for column, heading in headings.items()}
    assigned = {field: column for column, field in reversed(fields.items()) if field and field != "text"}
    named = [column for column, field in fields.items() if field == "text" and wordiness(columns.get(column, ()))]
    exact = [column for column in named if words(headings[column]) == ["text"]]
    if candidates := exact or named or [column for column in columns if not fields.get(column)]:
        text = assigned["text"] = max(candidates, key=lambda column: wordiness(columns[column]))
        if not named and "text" in fields.values() and not is_kind(headings.get(text, "")):
            # The column for the texts is there and empty, so the longest of the others is only remarks.
            assigned["text"] = next(column for column, field in fields.items() if field == "text")
        elif not named and not is_kind(headings.get(text, "")):
            notes.add("cards.notes.no_text_heading", label(text, headings))
    return assigned


def label(column: int, headings: Mapping[int, str]) -> str:
    return quoted(headings[column]) if headings.get(column) else phrase("cards.where.column", number=column + 1)
