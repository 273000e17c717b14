"""Entries from parsed data: lists of texts or of objects, at the top or under any keys."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from partybox.cards.card import Kind
from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats import grid
from partybox.cards.formats.sections import COLONS, Sections, names_a_part
from partybox.cards.headings import assign, field_headed, heads_levels, is_kind, is_one_of, kind_named
from partybox.cards.limits import MOST_CARDS, MOST_COLUMNS, MOST_TABLES, too_many_cards
from partybox.cards.ratings import is_bold, names_levels, rating_of
from partybox.cards.vocabulary import LISTS
from partybox.cards.wording import quoted
from partybox.messages.errors import Problem
from partybox.words import phrase

_ABOUT_THE_FILE = {"meta", "metadata", "info", "settings", "config", "author", "authors", "languages", "players"} | {
    "credits",
    "contributors",
    "sources",
    "changelog",
    "instructions",
}
_ALSO_OF_A_PACK = {"description", "summary", "beschreibung", "descripcion", "descricao", "opis", "описание", "描述"}
_LANGUAGES = ("en", "de", "es", "fr", "pt", "pl", "ru", "zh")


class _Place(NamedTuple):
    """What the keys above a list say about its cards."""

    tables: Iterator[int]
    """Counts those of the whole file."""
    key: str = ""
    kind: Kind | None = None
    fields: Mapping[str, str] = {}


def entries(data: object, notes: Notes) -> Iterator[Entry]:
    return _walk(data, _Place(count(1)), notes)


def _walk(node: object, place: _Place, notes: Notes) -> Iterator[Entry]:
    if isinstance(node, list):
        yield from _items(node, place, notes)
    elif isinstance(node, dict) and _is_card(node, listed=False):
        yield from _items([node], place, notes)
    elif isinstance(node, dict) and node and all(key.isdigit() for key in node):
        yield from _items(list(node.values()), place, notes)
    elif isinstance(node, dict):
        for key, value in node.items():
            if isinstance(value, str) and field_headed(key) == "kind":
                place = place._replace(kind=kind_named(value) or place.kind)
            elif not isinstance(value, list | dict):
                place = place._replace(fields={**place.fields, **_about_the_list(key, _cell(value))})
        has_cards = any(_names_cards(key) and isinstance(value, list | dict) for key, value in node.items())
        for key, value in node.items():
            if not isinstance(value, list | dict):
                continue
            aside = key.lower() in _ABOUT_THE_FILE or field_headed(key) == "tags"
            if aside or (has_cards and not _names_cards(key) and _is_labels(value)):
                notes.add("cards.notes.ignored_keys", quoted(key))
            else:
                named = {"rating": key} if rating_of(key) else {"section": key} if is_bold(key) else {}
                inner = _Place(place.tables, key, kind_named(key) or place.kind, {**place.fields, **named})
                yield from _walk(value, inner, notes)


def _about_the_list(key: str, value: str) -> dict[str, str]:
    """What a value beside a list says of its cards."""
    if (field := field_headed(key)) in ("rating", "age", "adult"):
        return {field: value}
    if (heads_levels(key) or key.lower() in ("name", "title", "id")) and is_bold(value[:60]):
        return {"section": value}
    return {}


def _items(items: list[Any], place: _Place, notes: Notes) -> Iterator[Entry]:
    if len(items) > MOST_CARDS:
        raise too_many_cards()
    shared = dict(place.fields)
    if rows := _table(items, place):
        if next(place.tables) > MOST_TABLES:
            raise Problem(phrase("cards.file.too_many_values"))
        for entry in grid.entries(rows, notes):
            yield Entry(entry.where, shared | entry.fields, entry.kind or place.kind, entry.fault)
        return
    cards = {
        index: {key: _cell(value) for key, value in item.items()}
        for index, item in enumerate(items)
        if isinstance(item, dict) and _is_card(item, listed=True)
    }
    sections = Sections(notes)
    keys = _keys(list(cards.values()), notes)
    for index, item in enumerate(items):
        where = Where(index + 1, place.key, is_line=False)
        if index in cards:
            card = cards[index]
            # Objects in one list needn't all spell their keys alike.
            rest = ((key, cell) for key, cell in card.items() if cell and key != keys.get("text"))
            own = {field: cell for key, cell in rest if (field := field_headed(key))}
            fields = own | {field: card[key] for field, key in keys.items() if card.get(key)}
            yield Entry(where, shared | fields, place.kind)
        elif isinstance(item, list | dict):
            yield from _walk(item, place, notes)
        elif isinstance(item, str) and len(item) < 40 and item.endswith(COLONS) and names_a_part(item):
            sections.enter(item)
        elif item != "":
            text = item if isinstance(item, str) else ""
            yield Entry(where, shared | sections.fields | {"text": text}, sections.kind or place.kind)


def _table(items: list[Any], place: _Place) -> list[grid.Row]:
    """A spreadsheet's rows, as lists of cells with the headings first."""
    if len(items) < 2 or not all(isinstance(item, list) for item in items):
        return []
    if not all(isinstance(cell, str) for cell in items[0]) or "text" not in map(field_headed, items[0][:MOST_COLUMNS]):
        return []
    cells = ({column: text for column, text in enumerate(map(_cell, item[:MOST_COLUMNS])) if text} for item in items)
    return [grid.Row(Where(at, place.key, is_line=False), row) for at, row in enumerate(cells, 1) if row]


def _keys(cards: list[dict[str, str]], notes: Notes) -> dict[str, str]:
    """Each field's key, found as a table's headings are."""
    cells = defaultdict(list)
    for card in cards:
        for key, cell in card.items():
            cells[key].append(cell)
    headings = dict(enumerate(list(cells)[:MOST_COLUMNS]))
    assigned = assign(headings, {column: cells[key] for column, key in headings.items()}, notes)
    for column, key in headings.items():
        if column not in assigned.values() and heads_levels(key) and names_levels(cells[key]):
            assigned.setdefault("level", column)
    unused = (key for column, key in headings.items() if column not in assigned.values() and not field_headed(key))
    notes.add_quoted("cards.notes.ignored_keys", unused)
    return {field: headings[column] for field, column in assigned.items()}


def _is_card(node: dict[str, Any], *, listed: bool) -> bool:
    """A pack may have a description, and a card a list of labels, so neither settles it alone."""
    texts = [key for key, value in node.items() if field_headed(key) == "text" and _text_of(value)]
    if any(not is_one_of(key, _ALSO_OF_A_PACK) for key in texts):
        return True
    lists = {key: value for key, value in node.items() if isinstance(value, list | dict) and value}
    return listed and not any(_names_cards(key) or not _is_labels(value) for key, value in lists.items())


def _names_cards(key: str) -> bool:
    return is_kind(key) or is_one_of(key, LISTS)


def _is_labels(value: list[Any] | dict[str, Any]) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return not any(isinstance(item, list | dict) or (isinstance(item, str) and _is_prose(item)) for item in items)


def _is_prose(text: str) -> bool:
    return text.count(" ") > 1 or (len(text) > 6 and text[0] >= "\u4e00")


def _text_of(value: object) -> str:
    """A text, or one of several translations: the English one if it is there."""
    text = next((value[code] for code in _LANGUAGES if code in value), None) if isinstance(value, dict) else value
    return text if isinstance(text, str) else ""


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return _text_of(value) if value is None or isinstance(value, str | dict) else _number(value)


def _number(value: object) -> str:
    # TOML's hexadecimal can spell a number that is too long for Python to print.
    return phrase("cards.row.huge_number") if isinstance(value, int) and value.bit_length() > 64 else str(value)
