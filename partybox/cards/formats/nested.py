"""JSON and TOML: parsed within limits, with each entry traced back to its line."""

import json
import re
import tomllib
from bisect import bisect_left
from contextlib import suppress

from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats import tree
from partybox.cards.limits import DEEPEST_NESTING, MOST_CARDS, few_enough, lines_of, too_many_cards
from partybox.cards.wording import shortened
from partybox.messages.errors import Problem
from partybox.words import phrase

FORMAT = 1

_STRING = re.compile(r""""((?:[^"\\\n]++|\\.)*+)"?|'([^'\n]*+)'?""")
_LONG_DOTTED_KEY = re.compile(
    rf"""(?:^|[\n{{\[,])[ \t]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{DEEPEST_NESTING}}}"""
)
_LAX_JSON = re.compile(r"""("(?:[^"\\]++|\\.)*+"?)|//[^\n]*|,(?=\s*+[\]}])""")


def from_json(text: str, notes: Notes) -> list[Entry]:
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
    # tomllib takes seconds over the largest file, and far longer over one endless key.
    tables, strings = (len(re.findall(rf"(?m)^[ \t]*+(?:{start})", text)) for start in (r"\[\[|\{", "[\"']"))
    if (tables or strings) > MOST_CARDS:
        raise too_many_cards()
    if _LONG_DOTTED_KEY.search(text):
        raise _too_deep()
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise Problem(phrase("cards.file.not_toml", cause=shortened(str(error), 100))) from None
    return _entries(data, text, notes)


def _too_deep() -> Problem:
    return Problem(phrase("cards.file.too_deep", depth=DEEPEST_NESTING))


def _parse_json(text: str) -> object:
    """Also reads a value a line, and forgives what hand editing leaves: comments and a comma after the last item."""
    with suppress(json.JSONDecodeError):
        first, end = json.JSONDecoder(strict=False).raw_decode(whole := text.strip())
        if end == len(whole):
            return first
        return [json.loads(line) for line in few_enough(filter(str.strip, lines_of(text)))]
    return json.loads(_LAX_JSON.sub(r"\1", text), strict=False)


def _entries(data: object, text: str, notes: Notes) -> list[Entry]:
    level = [data]
    for _ in range(DEEPEST_NESTING):
        children = (
            node.values() if isinstance(node, dict) else node for node in level if isinstance(node, dict | list)
        )
        level = [child for group in children for child in group if isinstance(child, dict | list)]
    if level:
        raise _too_deep()
    if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > FORMAT:
        raise Problem(phrase("cards.file.too_new"))
    found = few_enough(tree.entries(data, notes))
    _name_by_line(found, text)
    return found


def _name_by_line(found: list[Entry], text: str) -> None:
    """Neither parser tells where a value stood, so each text is looked up among the file's strings, in order."""
    lines: dict[str, list[int]] = {entry.fields.get("text", ""): [] for entry in found}
    line, seen = 1, 0
    for match in _STRING.finditer(text):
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
