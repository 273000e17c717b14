"""The XML inside a spreadsheet, read within limits that hold whatever its shape.

The spreadsheet libraries build an object for every style, or fill the whole range between two far cells, so a small
file can cost them a gigabyte. Cards need only the cells' texts, which the parser's own events give.
"""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from msgspec import Struct, field

from partybox.cards import limits
from partybox.cards.entry import Where
from partybox.cards.formats.grid import TOP, Row
from partybox.messages.errors import Problem
from partybox.words import phrase

_MOST_PARTS = 2_000
# A spreadsheet's longest cell is shorter than this.
_ENDLESS_TAG = re.compile(rb"<[^<]{200000}")


class Sheet(Struct):
    name: str
    hidden: bool = False
    rows: list[Row] = field(default_factory=list)


class Book:
    """A zip file of XML, and the sheets that have been found in it so far."""

    def __init__(self, content: bytes) -> None:
        # Entries are counted by their signature first, because parsing each takes time and memory.
        if content.count(b"PK\x01\x02") > _MOST_PARTS:
            raise Problem(phrase("cards.file.not_a_workbook"))
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        if sum(member.file_size for member in self._archive.infolist()) > limits.LARGEST_UNPACKED:
            raise Problem(phrase("cards.file.too_large_unpacked", megabytes=limits.LARGEST_UNPACKED // 10**6))
        self.names = self._archive.namelist()
        self.sheets: list[Sheet] = []
        self._bytes = self._elements = self._attributes = self._rows = self._cells = self._characters = 0

    def read(self, name: str) -> bytes:
        member = self._archive.getinfo(name)
        self._bytes += member.file_size
        # Only these two methods stop unpacking at the size that is asked for. Sheets may all name one part.
        if member.compress_type > zipfile.ZIP_DEFLATED or self._bytes > limits.LARGEST_UNPACKED:
            raise ValueError(name)
        with self._archive.open(member) as part:
            return part.read(member.file_size)

    def parse(
        self,
        name: str,
        start: Callable[[str, dict[str, str]], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        part = self.read(name)
        self._elements += part.count(b"<") - part.count(b"</")
        self._attributes += part.count(b"=")
        too_many = self._elements > limits.MOST_XML_ELEMENTS or self._attributes > limits.MOST_XML_ATTRIBUTES
        if too_many or _ENDLESS_TAG.search(part):
            raise limits.too_many_cells()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
        parser.Parse(part, True)

    def add_sheet(self, name: str, *, hidden: bool) -> Sheet:
        if len(self.sheets) == limits.MOST_SHEETS:
            raise Problem(phrase("cards.file.too_many_sheets", n=limits.MOST_SHEETS))
        self.sheets.append(Sheet(name, hidden))
        return self.sheets[-1]

    def add_row(self, sheet: Sheet, number: int, cells: dict[int, str]) -> None:
        """Texts are counted as they are used, because a file can say a long one once and use it in every cell."""
        self._rows += 1
        self._cells += len(cells)
        self._characters += sum(map(len, cells.values()))
        if self._rows > limits.MOST_CARDS + TOP * len(self.sheets):
            raise limits.too_many_cards()
        if self._cells > limits.MOST_CELLS or self._characters > limits.MOST_CHARACTERS:
            raise limits.too_many_cells()
        sheet.rows.append(Row(Where(number), cells))


def clock(seconds: float) -> str:
    """A time as a spreadsheet shows it."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{rest:02}"


def _refuse_doctype(*_: object) -> None:
    """No spreadsheet has one, and its entities can swell a file without limit."""
    raise ValueError("doctype")
