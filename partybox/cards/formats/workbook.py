"""A spreadsheet: every visible sheet that holds cards."""

import re
from collections.abc import Iterator

from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats import grid, ods, separated, xlsx
from partybox.cards.formats.zipped import Book, Sheet
from partybox.cards.headings import kind_named
from partybox.cards.ratings import is_bold, rating_of
from partybox.cards.wording import quoted
from partybox.messages.errors import Problem
from partybox.words import phrase

_ABOUT = re.compile(
    r"read ?me|notes?|help|instructions?|about|info|rules|anleitung|hinweise|regeln|instrucciones|notas|reglas|règles"
    r"|instruções|regras|instrukcja|zasady|инструкция|правила|інструкція|说明|规则",
    re.IGNORECASE,
)


def entries(content: bytes, notes: Notes) -> Iterator[Entry]:
    found = _sheets(content)
    notes.add_quoted("cards.notes.hidden_sheets", (sheet.name for sheet in found if sheet.hidden))
    sheets = {sheet.name[:100]: separated.unwrapped(sheet.rows, notes) for sheet in found if sheet.rows}
    headed = [name for name, rows in sheets.items() if grid.find_headings(rows) is not None]
    for name, rows in sheets.items():
        about = _ABOUT.fullmatch(name.strip()) and len(sheets) > 1 and headed != [name]
        if about or (headed and name not in headed and not kind_named(name)):
            notes.add("cards.notes.other_sheets", quoted(name))
            continue
        for entry in grid.entries(rows, notes):
            entry.kind = entry.kind or kind_named(name)
            if is_bold(name) or (rating_of(name) and not name.isdigit()):
                entry.fields.setdefault("section", name)
            if len(sheets) > 1:
                entry.where = Where(entry.where.number, name)
            yield entry


def _sheets(content: bytes) -> list[Sheet]:
    try:
        book = Book(content)
        if workbook := next(filter(xlsx.WORKBOOK.fullmatch, book.names), None):
            xlsx.read(book, workbook)
        elif "mimetype" in book.names and book.read("mimetype").startswith(ods.MIMETYPE):
            ods.read(book)
        else:
            raise Problem(phrase("cards.file.not_a_workbook"))
    except Problem:
        raise
    except Exception:  # A damaged file makes zipfile, zlib and the XML parser raise almost anything.
        raise Problem(phrase("cards.file.damaged")) from None
    return book.sheets
