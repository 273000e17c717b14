"""XLSX: every visible sheet that holds cards."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats import grid
from partybox.cards.formats.grid import Row
from partybox.cards.headings import kind_named
from partybox.cards.limits import (
    LARGEST_UNPACKED,
    MOST_CARDS,
    MOST_COLUMNS,
    MOST_SHEETS,
    MOST_XML_TAGS,
    few_enough,
    too_many_cards,
)
from partybox.cards.wording import quoted
from partybox.messages.errors import Problem
from partybox.words import phrase

_LAST_ROW = 1_048_576
_ABOUT = re.compile(r"read ?me|notes?|help|instructions?|about|info", re.IGNORECASE)
_VALUE = re.compile(rb"<v>[^<]|<is>")


def entries(content: bytes, notes: Notes) -> Iterator[Entry]:
    try:
        parts = _parts(content)
        _count_cards(parts)
        sheets = _sheets(parts, notes)
    except Problem:
        raise
    except Exception:  # A damaged file makes zipfile, zlib, the XML parser and openpyxl raise almost anything.
        raise Problem(phrase("cards.file.damaged")) from None
    headed = [name for name, rows in sheets.items() if grid.find_headings(rows) is not None]
    for name, rows in sheets.items():
        about = _ABOUT.fullmatch(name.strip()) and len(sheets) > 1 and headed != [name]
        if about or (headed and name not in headed and not kind_named(name)):
            notes.add("cards.notes.other_sheets", quoted(name))
            continue
        for entry in grid.entries(rows, notes):
            entry.kind = entry.kind or kind_named(name)
            if len(sheets) > 1:
                entry.where = Where(entry.where.number, name)
            yield entry


def _parts(content: bytes) -> dict[str, bytes]:
    """The XML inside, measured before openpyxl spends time and memory on it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise Problem(phrase("cards.file.too_large_unpacked", megabytes=LARGEST_UNPACKED // 10**6))
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", member.filename) for member in members):
            raise Problem(phrase("cards.file.not_a_workbook"))
        parts = {}
        for member in members:
            if member.filename.endswith((".xml", ".rels")) and member.compress_type <= zipfile.ZIP_DEFLATED:
                with archive.open(member) as part:
                    parts[member.filename] = part.read(member.file_size)
    if sum(part.count(b"<") for part in parts.values()) > MOST_XML_TAGS:
        raise Problem(phrase("cards.file.too_many_cells"))
    return parts


def _count_cards(parts: dict[str, bytes]) -> None:
    """Refuses too many rows without the seconds that it takes to read them. Only a close call needs their titles."""
    excess = sum(1 for part in parts.values() for row in part.split(b"</row>") if _VALUE.search(row)) - MOST_CARDS
    if 0 < excess <= grid.TOP * MOST_SHEETS:
        tops = _sheets(parts, Notes(), first=grid.TOP).values()
        excess -= sum(len(rows) - len(list(grid.entries(rows, Notes()))) for rows in tops)
    if excess > 0:
        raise too_many_cards()


def _sheets(parts: dict[str, bytes], notes: Notes, first: int | None = None) -> dict[str, list[Row]]:
    import openpyxl

    # Packed again, the parts can't be larger than they were measured to be.
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which cards don't have.
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        if len(book.worksheets) > MOST_SHEETS:
            raise Problem(phrase("cards.file.too_many_sheets", n=MOST_SHEETS))
        has_formulas = any(b"</f>" in part for part in parts.values())
        typed = openpyxl.load_workbook(file, read_only=True, keep_links=False) if has_formulas else None
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                notes.add("cards.notes.hidden_sheets", quoted(sheet.title))
            elif rows := few_enough(islice(_rows(sheet, typed and typed[sheet.title]), first), spare=grid.TOP):
                sheets[sheet.title] = rows
    return sheets


def _rows(sheet: Any, typed: Any) -> Iterator[Row]:
    rows = _cells(sheet, values_only=True)
    if typed:
        both = zip(_cells(sheet, values_only=False), _cells(typed, values_only=True), strict=True)
        rows = (tuple(map(_shown, *pair)) if any(pair[1]) else () for pair in both)
    for number, row in enumerate(rows, 1):
        if row.count(None) < len(row):
            texts = ((column, _text(value)) for column, value in enumerate(row) if value is not None)
            if cells := {column: text for column, text in texts if text}:
                yield Row(Where(number), cells)


def _cells(sheet: Any, *, values_only: bool) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs state the size wrongly, which would cut the sheet short.
    return islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=values_only), _LAST_ROW)


def _shown(cell: Any, typed: object) -> object:
    """A formula's result. One that has none, or no meaning, is a card that happens to begin with `=`."""
    unworked = cell.value == "#NAME?" or (cell.value is None and cell.data_type == "n")
    return typed if unworked and isinstance(typed, str) else cell.value


def _text(value: object) -> str:
    return str(value).replace("_x000D_", "").strip()
