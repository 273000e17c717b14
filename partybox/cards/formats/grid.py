"""Entries from rows of cells, whether they came from a workbook or from separated text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from partybox.cards import values, vocabulary
from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats.sections import COLONS, SENTENCE_ENDS, Sections, headings_among
from partybox.cards.headings import assign, field_headed, heads_levels, is_kind, is_one_of, kind_named, label, wordiness
from partybox.cards.limits import POINTS
from partybox.cards.ratings import names_levels, rating_of
from partybox.cards.vocabulary import NO, YES, folded
from partybox.words import phrase

TOP = 20
"""How far down the headings may be."""

_SENTENCE = re.compile(r"^(or|and|then) | .*[.!]$")
_SWITCHES = YES | NO
_LEVELS = vocabulary.BOLD | vocabulary.GENTLE
_A_CARD = "."
_RULE = re.compile(r":?-{3,}:?")
_LOOKS: dict[str, Callable[[str], object]] = {
    "kind": is_kind,
    "points": lambda cell: values.points_of(cell) in POINTS,
    "seconds": lambda cell: values.seconds_of(cell) is not None,
    "rating": lambda cell: rating_of(cell) or is_one_of(cell, _LEVELS),
    "tags": lambda cell: set(values.tags_of(cell)) & set(values.TAGS),
    "helper": lambda cell: folded(values.keyword(cell)) in _SWITCHES,
    "lasting": lambda cell: folded(values.keyword(cell)) in _SWITCHES,
    "effect": values.effect_of,
}
"""How each field's values look, in the order in which a column with no heading is tried for them."""


class Row(NamedTuple):
    where: Where
    cells: dict[int, str]
    """Only those with something in them, by column."""
    width: int = 0
    """How many cells the separators made, if the row came from text."""


@lru_cache(maxsize=256)
def is_value(cell: str) -> bool:
    return len(cell) < 60 and any(looks(cell) for looks in _LOOKS.values())


def known_headings(row: Row) -> dict[int, str]:
    return {at: cell for at, cell in row.cells.items() if len(cell) < 40 and (field_headed(cell) or is_kind(cell))}


def stands_out(texts: Sequence[str], longest: int) -> bool:
    """Whether the first text is a few bare words, above several that are all sentences."""
    sentences = [text.endswith(SENTENCE_ENDS) for text in texts]
    return len(texts) > 2 and texts[0].count(" ") < longest and not sentences[0] and all(sentences[1:])


def find_headings(rows: Sequence[Row]) -> int | None:
    """Which row has the most headings that we know."""
    scores = [_score(rows, index) for index in range(min(len(rows), TOP))]
    return scores.index(max(scores)) if any(scores) else None


def entries(rows: Sequence[Row], notes: Notes) -> Iterator[Entry]:
    rows = [row for row in rows if len(row.cells) < 2 or not all(map(_RULE.fullmatch, row.cells.values()))]
    known = find_headings(rows)
    top = known if known is not None else _foreign_headings(rows)
    start = _titles(rows) if top is None else top
    notes.add_quoted("cards.notes.title", (" ".join(row.cells.values()) for row in rows[:start]))
    head = Row(Where(0), {}) if top is None else rows[top]
    body = [row for row in rows[start + (top is not None) :] if row.cells != head.cells]
    last = next(iter(body[-1].cells.values())) if body else ""
    if is_one_of(last, vocabulary.TOTALS) and not last.endswith(SENTENCE_ENDS):
        notes.add("cards.notes.total", body.pop().where)
    lone = [next(iter(row.cells.values())) if len(row.cells) == 1 else _A_CARD for row in body]
    headings = {index: lone[index] for index in headings_among(lone)}
    columns = _columns([row for index, row in enumerate(body) if index not in headings])
    fields = _guess(columns, notes) if top is None else assign(head.cells, columns, notes)
    text = fields.pop("text", -1)
    # Truths and dares often stand side by side.
    truths = [column for column, heading in head.cells.items() if is_one_of(heading, vocabulary.TRUTHS)]
    texts = sorted({text, *(column for column in truths[:3] if any(map(_is_prose, columns.get(column, ()))))})
    for column, heading in head.cells.items():
        if column not in texts and heads_levels(heading) and names_levels(columns.get(column, ())):
            fields.setdefault("level", column)
    for column in sorted(columns.keys() - {*texts, *fields.values()}):
        notes.add("cards.notes.ignored_columns", label(column, head.cells))
    # "Task" and "Question" head all kinds of card, so they don't overrule the file's name.
    kind = named if (named := kind_named(head.cells.get(text, ""))) != "task" else None
    sections = Sections(notes)
    if top is None and start:
        sections.enter(" ".join(rows[start - 1].cells.values()))
    for index, row in enumerate(body):
        if index in headings:
            sections.enter(headings[index])
            continue
        given = {field: row.cells[column] for field, column in fields.items() if column in row.cells}
        found = [row.cells[column] for column in texts if column in row.cells]
        if head.width and row.width > head.width and max(row.cells) > max(head.cells):
            yield Entry(row.where, {}, fault=phrase("cards.row.too_many_cells"))
        # An unticked box is all that a spreadsheet's spare rows hold.
        elif found or any(folded(values.keyword(value)) not in NO for value in given.values()):
            yield from (
                Entry(row.where, sections.fields | given | {"text": each}, sections.kind or kind)
                for each in found or [""]
            )


def _is_prose(cell: str) -> bool:
    return " " in cell or (len(cell) > 4 and not cell.isascii())


def _score(rows: Sequence[Row], index: int) -> int:
    """How surely a row is the headings. Any row of columns beats a lone cell, which may be a title."""
    cells, known = rows[index].cells, known_headings(rows[index])
    # "Adult" and "NSFW" are ratings, except above a yes or a no.
    below = rows[index + 1].cells if index + 1 < len(rows) else {}
    known = {at: cell for at, cell in known.items() if not rating_of(cell) or _LOOKS["helper"](below.get(at, "?"))}
    if len(cells) == 1 and known:
        # In a bare list, "Time" or "Cards" further down is a card.
        (cell,) = known.values()
        heads_texts = field_headed(cell) in ("text", None) and not cell.endswith(SENTENCE_ENDS + COLONS)
        return (2 if is_one_of(cell, vocabulary.TEXT) else 1) * (
            heads_texts and index <= (0 if cell[-1] in "sS" else 3)
        )
    others = [cell for column, cell in cells.items() if column not in known]
    if sum(not is_kind(cell) for cell in known.values()) < 2:
        # "Time, gentlemen, please" and "Truth, dare, or kiss!" are cards with commas in them.
        heads_texts = any(field_headed(cell) == "text" or is_kind(cell) for cell in known.values())
        if not heads_texts or any(is_value(cell) or _SENTENCE.search(cell) for cell in others):
            return 0
    # "Dare" is a heading, unless it is one of a column of kinds.
    near = [row.cells for row in rows[max(index - 3, 0) : index + 4] if row is not rows[index]]
    kinds = [column for column in known if is_kind(cells[column]) and any(is_kind(row.get(column, "")) for row in near)]
    return 3 * (len(known) - len(kinds))


def _titles(rows: Sequence[Row]) -> int:
    """How many rows at the top are lone cells above a table whose rows all have more."""
    lone = next((index for index, row in enumerate(rows[:TOP]) if len(row.cells) > 1), 0)
    table = rows[lone:]
    ends_like_a_card = any(cell.endswith(SENTENCE_ENDS) for row in rows[:lone] for cell in row.cells.values())
    return lone if len(table) > lone and all(len(row.cells) > 1 for row in table) and not ends_like_a_card else 0


def _foreign_headings(rows: Sequence[Row]) -> int | None:
    """Headings that we don't know still show: as a word above numbers, or as single words above sentences."""
    top = _titles(rows)
    if all(len(row.cells) == 1 for row in rows[:TOP]):
        cells = [cell for row in rows[:TOP] for cell in row.cells.values()]
        return 0 if stands_out(cells, longest=1) and 0 not in headings_among(cells) else None
    if len(rows) < top + 2 or len(rows[top].cells) < 2 or any(map(is_value, rows[top].cells.values())):
        return None
    below = _columns(rows[top + 1 : top + TOP])
    above_values = any(all(map(is_value, below[column])) for column in rows[top].cells if column in below)
    above_sentences = any(all(cell.count(" ") >= 2 for cell in cells) for cells in below.values())
    spaces = max(cell.count(" ") for cell in rows[top].cells.values())
    return top if (above_values and spaces <= 1) or (above_sentences and spaces == 0) else None


def _columns(rows: Sequence[Row]) -> dict[int, list[str]]:
    columns = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            columns[column].append(cell)
    return dict(sorted(columns.items()))


def _guess(columns: dict[int, list[str]], notes: Notes) -> dict[str, int]:
    """With no headings, the longest texts are the cards and other columns are known by their values."""
    if len(columns) < 2:
        return {"text": min(columns, default=0)}
    fields = {"text": max(columns, key=lambda column: wordiness(columns[column]))}
    for column, cells in columns.items():
        sample = cells[:100]
        if column == fields["text"] or (column < fields["text"] and _counts_up(sample)):
            continue
        for field, looks in _LOOKS.items():
            if field not in fields and 3 * sum(bool(looks(cell)) for cell in sample) >= 2 * len(sample):
                fields[field] = column
                break
    notes.add("cards.notes.guessed_columns", *(f"{at + 1} {field}" for field, at in fields.items()))
    return fields


def _counts_up(cells: Sequence[str]) -> bool:
    numbers = [values.points_of(cell) or 0 for cell in cells]
    return all(later == earlier + 1 for earlier, later in pairwise(numbers)) and (len(cells) > 1 or cells[0] == "1")
