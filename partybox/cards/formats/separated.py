"""CSV and TSV: finds the separator, and keeps one badly quoted line from swallowing the rest."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats import grid
from partybox.cards.formats.grid import Row
from partybox.cards.limits import MOST_CELLS, MOST_COLUMNS, few_enough, lines_of, too_many_cells

SEPARATORS = "\t;,|"
GUARDED = re.compile(r"'+[=+\-@]")
"""A cell with an apostrophe put in front, so that a spreadsheet doesn't take it for a formula."""

_WIDE = "，；"
"""As a Chinese keyboard types them. Only headings make one a separator."""
_ONE_COLUMN = "\x1f"
_QUOTED_WHOLE = re.compile(r'"(?:[^"]++|"")*+"[,;\s]*')
_LONGEST_RECORD = 20
_SAMPLE = 60


def entries(text: str, notes: Notes) -> Iterator[Entry]:
    lines = lines_of(text.rstrip(f"{SEPARATORS} \n"))
    if declared := re.fullmatch(r'"?sep=([^"\w])"?\W*', lines[0], re.IGNORECASE):
        lines[0] = ""
    one_cell = all(map(_QUOTED_WHOLE.fullmatch, lines[:_SAMPLE]))
    separator = (
        declared[1] if declared else _ONE_COLUMN if one_cell else _headed_separator(lines) or _bare_separator(lines)
    )
    if separator == _ONE_COLUMN:
        lines = [line.rstrip(f"{SEPARATORS} ") for line in lines]
    return grid.entries(unwrapped(few_enough(_rows(lines, separator), spare=grid.TOP), notes), notes)


def unwrapped(rows: list[Row], notes: Notes) -> list[Row]:
    """A spreadsheet that opens a CSV with the wrong separator keeps each row in one cell, and saves it so."""
    if len(rows) < 2 or any(len(row.cells) > 1 for row in rows[:_SAMPLE]):
        return rows
    lines = [";".join(row.cells.values()).replace("\n", " ") for row in rows]
    separator = _headed_separator(lines) or _valued_separator(lines[:_SAMPLE])
    if not separator:
        return rows
    notes.add("cards.notes.unwrapped", repr(separator))
    return [row._replace(where=rows[row.where.number - 1].where) for row in _rows(lines, separator)]


def is_table(text: str) -> bool:
    """Whether a text file is really a spreadsheet: one has headings in columns, or tabs between its cells."""
    lines = [line for line in text[:20_000].split("\n") if line.strip()][:_SAMPLE]
    tabbed = sum(bool(re.search(r"\w[^\t]*\t+[^\t]", line[:1000])) for line in lines)
    quoted = sum(bool(re.fullmatch(r'\s*".*"[,;\s]*', line[:1000])) for line in lines)
    if len(lines) > 1 and _valued_separator(lines):
        return True
    return 2 * tabbed > len(lines) or (quoted == len(lines) > 1) or _headed_separator(lines, least=2) is not None


def _headed_separator(lines: list[str], least: int = 1) -> str | None:
    """The separator that makes the most headings that we know, if it makes at least `least`."""
    known = {}
    for separator in SEPARATORS + _WIDE:
        rows = list(islice(_rows(lines, separator, end=grid.TOP * 5), grid.TOP))
        top = grid.find_headings(rows)
        if top is not None and len(rows[top].cells) > 1:
            known[separator] = len(grid.known_headings(rows[top]))
    return max((each for each in known if known[each] >= least), key=known.__getitem__, default=None)


def _valued_separator(lines: list[str]) -> str | None:
    """The separator that has a value such as a number straight after it, at the end of every line."""
    for separator in SEPARATORS:
        ends = [line.rpartition(separator) for line in lines]
        if all(text and re.match(r"(?!\d{3}\b)\S", end) and grid.is_value(end) for text, _, end in ends):
            return separator
    return None


def _bare_separator(lines: list[str]) -> str:
    """With no headings to go by, a comma may as well be part of a sentence."""
    sample = list(islice((line[:2000] for line in lines if line.strip(f"{SEPARATORS} ")), _SAMPLE))
    for separator in SEPARATORS:
        quoted = r'"[^"]*"'
        rows = [re.sub(quoted, "text", line).rstrip(f"{separator} ").split(separator)[1:] for line in sample]
        split = [cells for cells in rows if cells]
        tight = [cells for cells in split if any(not re.match(r" |\d{3}\b", cell) for cell in cells)]
        valued = [cells for cells in split if any(grid.is_value(cell.strip()) for cell in cells)]
        sure = [cells for cells in tight if cells in valued]
        if 2 * max(len(tight), len(valued)) > len(rows) or 2 * len(sure) > len(split):
            return separator
    return _ONE_COLUMN


def _rows(lines: list[str], separator: str, end: int | None = None) -> Iterator[Row]:
    index = filled_cells = 0
    while index < min(len(lines), end or len(lines)):
        cells, used = _record(lines, index, separator)
        # After a wrong import, only the rows that had quotes of their own are quoted again.
        if len(cells) == 1 and cells[0].startswith('"') and f'"{separator}' in cells[0]:
            inner = _record(cells, 0, separator)[0]
            cells = inner if len(inner) > 1 and grid.is_value(inner[1].strip()) else cells
        filled = {
            column: cell[1:] if GUARDED.match(cell) else cell
            for column, cell in enumerate(map(str.strip, cells[:MOST_COLUMNS]))
            if cell
        }
        filled_cells += len(filled)
        if filled_cells > MOST_CELLS:
            raise too_many_cells()
        if filled:
            yield Row(Where(index + 1), filled, len(cells))
        index += used


def _record(lines: list[str], index: int, separator: str) -> tuple[list[str], int]:
    """The cells of the record that starts at a line, and how many lines it takes."""
    line = lines[index]
    if '"' in line:
        whole = (f"{each}\n" for each in lines[index : index + _LONGEST_RECORD])
        tidied = [re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line)]
        for source in (whole, tidied):
            reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                return next(reader), reader.line_num
            except csv.Error:
                continue
    return line.split(separator, MOST_COLUMNS), 1
