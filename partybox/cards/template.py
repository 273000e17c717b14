"""Writes cards as a spreadsheet to edit. No text in it can run as a formula."""

import csv
import io
import re
from collections.abc import Sequence

from partybox.cards.card import EFFECTS, RATINGS, Card
from partybox.cards.limits import POINTS
from partybox.messages.errors import Problem

EXAMPLES = (
    Card("task", "Make up a slogan for this place, and sing it.", points=4, rating="family"),
    Card("task", "Teach {other} the secret wave of the regulars.", points=6, seconds=45, helper=True),
    Card("task", "Talk like a tour guide until your next turn.", points=7, rating="family", lasting=True),
    Card("task", "Toast the oldest thing in the room, and take a sip.", points=2, tags=("drinking",)),
    Card("bonus", "{player} renames {other} The Landlord.", effect="nickname", nickname="The Landlord"),
    Card("category", "Streets near here", rating="family"),
)

_WIDTHS = {
    "text": 70, "kind": 11, "points": 8, "seconds": 9, "rating": 9, "tags": 18, "helper": 8, "lasting": 8,
    "effect": 12, "nickname": 18,
}  # fmt: skip
_HINTS = {
    "text": ("Only this is needed. {player} becomes the player's name, and {other} another player's.", ()),
    "kind": (
        "Tasks are performed, bonuses played, and categories filled in turn.",
        ("task", "bonus", "category"),
    ),
    "points": ("Harder or bolder is worth more. Empty means 5.", tuple(map(str, POINTS))),
    "seconds": ("The timer. Empty means 30.", ()),
    "rating": ("Empty means bar.", RATINGS),
    "tags": ("Any of drinking, phones, photos, messy, touch, standing, loud.", ()),
    "helper": ("Does the task need a second player?", ("yes", "no")),
    "lasting": ("Does the task last until the player's next turn?", ("yes", "no")),
    "effect": ("What a bonus does. Empty means that it is only read out.", EFFECTS),
    "nickname": ("The name that a nickname bonus gives.", ()),
}
_FORMULA = re.compile(r"'*[=+\-@]")


def spreadsheet(cards: Sequence[Card], suffix: str) -> bytes:
    rows: list[list[str | int | None]] = [list(_WIDTHS), *map(_row, cards)]
    if suffix.lower() == ".xlsx":
        return _workbook(rows)
    if suffix.lower() not in (".csv", ".tsv"):
        raise Problem("a template is a spreadsheet: end its name in .xlsx, .csv or .tsv")
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if suffix.lower() == ".csv" else "\t")
    writer.writerows([f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles every accent.


def _row(card: Card) -> list[str | int | None]:
    return [
        card.text,
        card.kind,
        card.points if card.kind == "task" else None,
        card.seconds if card.kind == "task" or card.effect == "dare" else None,
        card.rating,
        ", ".join(card.tags) or None,
        "yes" if card.helper else None,
        "yes" if card.lasting else None,
        card.effect if card.kind == "bonus" else None,
        card.nickname or None,
    ]


def _workbook(rows: list[list[str | int | None]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Cards", "A2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
            if number == 1:
                cell.font = Font(bold=True)
    for letter, (field, (hint, choices)) in zip("ABCDEFGHIJ", _HINTS.items(), strict=True):
        sheet.column_dimensions[letter].width = _WIDTHS[field]
        rule = DataValidation(prompt=hint, showInputMessage=True, allow_blank=True, sqref=f"{letter}2:{letter}20001")
        if choices:
            rule.type, rule.formula1 = "list", f'"{",".join(choices)}"'
        sheet.add_data_validation(rule)
    # As text, a card that is typed with a leading = or - is not taken for a formula.
    sheet.column_dimensions["A"].number_format = "@"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
