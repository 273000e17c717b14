"""JSON and TOML: parsed within limits, with each entry traced back to its line."""

import json
import re
from bisect import bisect_left
from contextlib import suppress
from itertools import islice

from partybox.cards.card import Card
from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats import tree
from partybox.cards.limits import MOST_CELLS, MOST_KEYS, MOST_LISTS, few_enough, lines_of
from partybox.cards.wording import shortened
from partybox.messages.errors import Problem
from partybox.text_files import DEEPEST_NESTING, TooIntricate, load_toml
from partybox.words import phrase

FORMAT = 1

_STRING = re.compile(r""""((?:[^"\\\n]++|\\.)*+)"?|'([^'\n]*+)'?""")
_LAX_JSON = re.compile(r"""("(?:[^"\\]++|\\.)*+"?)|//[^\n]*|,(?=\s*+[\]}])""")


def from_json(text: str, notes: Notes) -> list[Entry]:
    # A card's text has a few of these too, so this only spares the parser the worst.
    if sum(map(text.count, '"[{/')) > 5 * MOST_CELLS:
        raise _too_deep() if "[" * 100 in text else _too_many_values()
    try:
        data = _parse_json(text)
    except json.JSONDecodeError as error:
        raise Problem(phrase("cards.file.not_json", number=error.lineno, cause=error.msg)) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise Problem(phrase("cards.file.long_number")) from None
    return _entries(data, text, notes)


def from_toml(text: str, notes: Notes) -> list[Entry]:
    try:
        data = load_toml(text)
    except TooIntricate:
        raise _too_many_values() from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Problem(phrase("cards.file.not_toml", cause=shortened(str(error), 100))) from None
    return _entries(data, text, notes)


def _too_deep() -> Problem:
    return Problem(phrase("cards.file.too_deep", depth=DEEPEST_NESTING))


def _too_many_values() -> Problem:
    return Problem(phrase("cards.file.too_many_values"))


def _parse_json(text: str) -> object:
    """Also reads a value a line, and forgives what hand editing leaves: comments and a comma after the last item."""
    with suppress(json.JSONDecodeError):
        first, end = json.JSONDecoder(strict=False).raw_decode(whole := text.strip())
        if end == len(whole):
            return first
        return [json.loads(line) for line in few_enough(filter(str.strip, lines_of(text)))]
    return json.loads("".join(filter(None, _LAX_JSON.split(text))), strict=False)


def _measure(data: object) -> None:
    level, keys, lists, values = [data], set[str](), 0, 0
    for _ in range(DEEPEST_NESTING + 1):
        nodes = [node for node in level if isinstance(node, dict | list)]
        if not nodes:
            return
        lists, values = lists + len(nodes), values + sum(map(len, nodes))
        if lists > MOST_LISTS or values > MOST_CELLS:
            raise _too_many_values()
        keys.update(*(node for node in nodes if isinstance(node, dict)))
        if len(keys) > MOST_KEYS:
            raise _too_many_values()
        level = [child for node in nodes for child in (node.values() if isinstance(node, dict) else node)]
    raise _too_deep()


def _entries(data: object, text: str, notes: Notes) -> list[Entry]:
    _measure(data)
    if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > FORMAT:
        raise Problem(phrase("cards.file.too_new"))
    found = few_enough(tree.entries(data, notes))
    if isinstance(data, dict) and data.get("format") == FORMAT:
        # Whoever writes the box's own format knows its default, so no timer is guessed from a text.
        for entry in found:
            entry.fields.setdefault("minutes" if "minutes" in entry.fields else "seconds", str(Card("", "").seconds))
    _name_by_line(found, text)
    return found


def _name_by_line(found: list[Entry], text: str) -> None:
    """Neither parser tells where a value stood, so each text is looked up among the file's strings, in order."""
    lines: dict[str, list[int]] = {entry.fields.get("text", ""): [] for entry in found}
    line, seen = 1, 0
    for match in islice(_STRING.finditer(text), 2 * MOST_CELLS):
        string = match[1] or match[2] or ""
        if "\\" in string:
            with suppress(ValueError):
                string = json.loads(match[0])
        if string and string in lines:
            line, seen = line + text.count("\n", seen, match.start()), match.start()
            lines[string].append(line)
    if text.strip().count("\n") == 0:
        return
    line = 0
    for entry in found:
        places = lines[entry.fields.get("text", "")]
        if places:
            line = places[min(bisect_left(places, line + 1), len(places) - 1)]
            entry.where = Where(line)
