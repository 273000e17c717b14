"""The sheets of an OpenDocument spreadsheet, which is what LibreOffice saves."""

import re

from partybox.cards.formats.zipped import Book, Sheet, clock
from partybox.cards.limits import MOST_COLUMNS

MIMETYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_DURATION = re.compile(r"PT(\d{1,9})H(\d\d?)M(\d\d?)")
_NOT_THE_CELLS_TEXT = ("office:annotation", "draw:", "table:shapes", "table:tracked-changes", "table:dde-links")


def read(book: Book) -> None:
    cells = _Cells(book)
    book.parse("content.xml", cells.start, cells.end, cells.text)


class _Cells:
    """Follows the parser through the document. Equal neighbours are saved once, with a count."""

    def __init__(self, book: Book) -> None:
        self._book, self._sheet = book, Sheet("", hidden=True)
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._cell: dict[str, str] = {}
        self._row: dict[int, str] = {}
        self._text: list[str] = []
        self._number = self._column = self._times = self._aside = 0
        self._in_paragraph = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._aside or tag.startswith(_NOT_THE_CELLS_TEXT):
            self._aside += 1
            return
        match tag:
            case "table:table-cell" | "table:covered-table-cell":
                self._cell, self._text = attributes, []
            case "text:p" | "text:h" | "text:s" | "text:tab" | "text:line-break":
                self._in_paragraph = True
                self._text.append(" ")
            case "table:table-row":
                self._row, self._column = {}, 0
                self._times = _count(attributes.get("table:number-rows-repeated"))
            case "table:table":
                hidden = attributes.get("table:style-name") in self._hidden_styles
                self._sheet, self._number = self._book.add_sheet(attributes.get("table:name", ""), hidden=hidden), 0
            case "style:style":
                self._style = attributes.get("style:name", "")
            case "style:table-properties" if attributes.get("table:display") == "false":
                self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._aside:
            self._text.append(text)

    def end(self, tag: str) -> None:
        if self._aside:
            self._aside -= 1
            return
        match tag:
            case "text:p" | "text:h":
                self._in_paragraph = False
            case "table:table-cell" | "table:covered-table-cell":
                first = self._column
                self._column += _count(self._cell.get("table:number-columns-repeated"))
                if first < MOST_COLUMNS and not self._sheet.hidden and (shown := self._shown()):
                    self._row.update(dict.fromkeys(range(first, min(self._column, MOST_COLUMNS)), shown))
                self._cell, self._text = {}, []
            case "table:table-row":
                for repeat in range(self._times if self._row else 0):
                    self._book.add_row(self._sheet, self._number + repeat + 1, self._row)
                self._number, self._row = self._number + self._times, {}

    def _shown(self) -> str:
        """A number is taken as it is saved, since how it is shown depends on the computer's language."""
        cell, text = self._cell, "".join(self._text).strip()
        if "table:formula" in cell and text.startswith(("#NAME?", "Err:5")):
            return cell["table:formula"].removeprefix("of:")
        match cell.get("office:value-type"):
            case "float" if "office:value" in cell:
                return cell["office:value"]
            case "boolean":
                return cell.get("office:boolean-value", text)
            case "time" if time := _DURATION.match(cell.get("office:time-value", "")):
                return clock(int(time[1]) * 3600 + int(time[2]) * 60 + int(time[3]))
            case _:
                return text or cell.get("office:string-value", "").strip()


def _count(repeated: str | None) -> int:
    return max(int(repeated[:9]), 1) if repeated else 1
