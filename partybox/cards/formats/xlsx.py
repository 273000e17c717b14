"""The sheets of an Excel workbook."""

import posixpath
import re
from functools import lru_cache

from partybox.cards.formats.zipped import Book, Sheet, clock
from partybox.cards.limits import MOST_COLUMNS

WORKBOOK = re.compile(r"xl/workbook\d*\.xml")
_CLOCK_FORMATS = ("18", "19", "20", "21", "45", "46", "47")
_CLOCK_CODE = re.compile(r"[hm]\]?\\?:[ms]", re.IGNORECASE)


def read(book: Book, workbook: str) -> None:
    links = _elements(book, f"xl/_rels/{posixpath.basename(workbook)}.rels", "Relationship")
    parts = {link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:] for link in links}
    kinds = {link["Type"].rpartition("/")[2]: parts[link["Id"]] for link in links if parts[link["Id"]] in book.names}
    cells = _Cells(book, _clock_styles(book, kinds["styles"]) if "styles" in kinds else set())
    if "sharedStrings" in kinds:
        cells.read(kinds["sharedStrings"], Sheet(""))
    for listed in _elements(book, workbook, "sheet"):
        sheet = book.add_sheet(listed["name"], hidden=listed.get("state", "visible") != "visible")
        if not sheet.hidden:
            cells.read(parts[next(link for key, link in listed.items() if key.endswith(":id"))], sheet)


def _elements(book: Book, part: str, name: str) -> list[dict[str, str]]:
    """A workbook lists its sheets and its parts, and has only so many of either."""
    found: list[dict[str, str]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2] == name and len(found) < 1000:
            found.append(attributes)

    book.parse(part, start)
    return found


def _clock_styles(book: Book, part: str) -> set[str]:
    """The styles that show a number as a time: a typed 1:30 is saved as a fraction of a day."""
    formats, styles = set(_CLOCK_FORMATS), list[str]()

    def start(tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "numFmt" if _CLOCK_CODE.search(attributes.get("formatCode", "")[:100]):
                formats.add(attributes["numFmtId"])
            case "cellXfs":
                styles.clear()
            case "xf":
                styles.append(attributes.get("numFmtId", ""))

    book.parse(part, start)
    return {str(index) for index, shown in enumerate(styles) if shown in formats}


class _Cells:
    """Follows the parser through the shared texts, and then through each sheet."""

    def __init__(self, book: Book, clock_styles: set[str]) -> None:
        self._book, self._clock_styles = book, clock_styles
        self._shared: list[str] = []
        self._cell: dict[str, str] = {}
        self._row: dict[int, str] = {}
        self._value: list[str] = []
        self._formula: list[str] = []
        self._into: list[str] | None = None
        self._phonetic = False

    def read(self, part: str, sheet: Sheet) -> None:
        self._sheet, self._number, self._column = sheet, 0, -1
        self._book.parse(part, self._start, self._end, self._text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c" | "si":
                self._cell, self._value, self._formula = attributes, [], []
            case "v" | "t" if not self._phonetic:
                self._into = self._value
            case "f":
                self._into = self._formula
            case "row":
                self._number, self._column, self._row = int(attributes.get("r", "")[:9] or self._number + 1), -1, {}
            case "rPh":
                self._phonetic = True

    def _text(self, text: str) -> None:
        if self._into is not None:
            self._into.append(text)

    def _end(self, tag: str) -> None:
        self._into = None
        match tag.rpartition(":")[2]:
            case "c":
                place = self._cell.get("r")
                self._column = _column(place[:3].rstrip("0123456789")) if place else self._column + 1
                if (self._value or self._formula) and self._column < MOST_COLUMNS and (shown := self._shown()):
                    self._row[self._column] = shown
                self._value, self._formula = [], []
            case "si":
                self._shared.append(_unescaped("".join(self._value)))
                self._value = []
            case "row" if self._row:
                self._book.add_row(self._sheet, self._number, self._row)
                self._row = {}
            case "rPh":
                self._phonetic = False

    def _shown(self) -> str:
        value, kind = "".join(self._value), self._cell.get("t", "n")
        # A formula with no result, or no meaning, is a card that happens to begin with `=`.
        if self._formula and (value == "#NAME?" or (not value and kind == "n")):
            return f"={''.join(self._formula)}".strip()
        match kind:
            case "s":
                return self._shared[int(value[:20])]
            case "b":
                return str(value == "1")
            case "n" if self._cell.get("s") in self._clock_styles:
                return clock(float(value[:40]) * 86_400)
            case "n":
                return value if value.isdigit() else f"{float(value[:40]):.15g}"
            case _:
                return _unescaped(value)


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(letters.upper()[::-1])) - 1


def _unescaped(text: str) -> str:
    """Excel spells out a line break or a tab, and the underscore of a text that only looks like that."""
    if "_x0" in text:
        text = text.replace("_x000D_", "").replace("_x000A_", " ").replace("_x0009_", " ").replace("_x005F_", "_")
    return text.strip()
