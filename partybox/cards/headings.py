"""Which column, or which key of an object, holds which field of a card."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from typing import cast

from partybox.cards import vocabulary
from partybox.cards.card import Kind
from partybox.cards.entry import Notes
from partybox.cards.vocabulary import FIELDS, KINDS, folded
from partybox.cards.wording import quoted
from partybox.words import phrase

_LONGEST = 60
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_IDEOGRAPH = re.compile("[\u4e00-\u9fff]")
_WORD = re.compile(r"[^\W\d_]+")


@lru_cache(maxsize=256)
def words(name: str) -> tuple[str, ...]:
    """The words of `cardText`, `card_text` or ` Card Text `, with no accents."""
    return tuple(_WORD.findall(folded(_HUMP.sub(" ", name[:_LONGEST]))))


def field_headed(heading: str) -> str | None:
    return _field_headed(heading[:_LONGEST])


@lru_cache(maxsize=1024)
def _field_headed(heading: str) -> str | None:
    name, _, unit = heading.replace("（", "(").partition("(")
    parts = words(name)
    key = "".join(parts)
    field = FIELDS.get(key) or FIELDS.get(key.removesuffix("s"))
    if not field and len(parts) > 1:
        bare = FIELDS.get("".join(part for part in parts if part not in vocabulary.FILLERS))
        field = bare if bare in ("points", "seconds", "minutes", "rating", "age") else None
    if name.strip() == "18+":
        return "adult"
    if field == "seconds" or (parts and FIELDS.get(parts[0]) == "seconds" and len(parts) <= 4):
        units = {*parts[1:], *words(unit)}
        if units & vocabulary.MINUTES:
            return "minutes"
        return "seconds" if units & vocabulary.SECONDS else field
    # "Read out your last text" is a card, not a heading.
    ends_in_text = key.endswith("text") and key[-7:] not in ("context", "kontext") and not {"a", "your"} & set(parts)
    # "Texto de la carta", "Tekst zadania".
    of_a_card = (
        len(parts) > 1 and parts[0] in vocabulary.TEXT and FIELDS.get(parts[-1]) == "text" and parts[0] != "text"
    )
    return field or ("text" if (ends_in_text and len(parts) <= 3) or (of_a_card and len(parts) <= 4) else None)


def kind_named(name: str) -> Kind | None:
    """The kind of card that a file, sheet or list is named for, if it is named for just one."""
    kinds = {KINDS[word] for word in words(name) if word in KINDS}
    return cast(Kind, kinds.pop()) if len(kinds) == 1 else None


def is_kind(name: str) -> bool:
    return len(parts := words(name)) == 1 and parts[0] in KINDS


def is_one_of(name: str, known: Container[str]) -> bool:
    return "".join(words(name)) in known


def heads_levels(heading: str) -> bool:
    """Whether a column may say how bold each card is."""
    return is_one_of(heading, vocabulary.LEVELS) or (is_kind(heading) and kind_named(heading) == "category")


def wordiness(cells: Sequence[str]) -> int:
    """How much prose a column holds. Spaces count most, or a column of long ids or links would win."""
    prose = "".join([cell for cell in cells[:1000] if not cell.isdigit()])
    # Chinese has no spaces, and a word is about two of its characters.
    return len(prose) + 20 * prose.count(" ") + 10 * len(_IDEOGRAPH.findall(prose[:5000]))


def assign(headings: Mapping[int, str], columns: Mapping[int, Sequence[str]], notes: Notes) -> dict[str, int]:
    """Each field's column. It always has a `text`, unless every column is known to be something else."""
    fields = {column: field_headed(heading) for column, heading in headings.items()}
    if "text" not in fields.values():
        # A card's `value` is its points in one deck, and its text in the next.
        for column in [column for column, field in fields.items() if field == "points" and column in columns]:
            if all(cell.count(" ") > 1 for cell in columns[column][:3]):
                fields[column] = None
    assigned = {field: column for column, field in reversed(fields.items()) if field and field != "text"}
    named = [column for column, field in fields.items() if field == "text" and wordiness(columns.get(column, ()))]
    exact = [column for column in named if is_one_of(headings[column], vocabulary.TEXT)]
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
