"""Plain text and Markdown: a card a line."""

import re
from collections.abc import Iterator

from partybox.cards.card import Kind
from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats.grid import TOP, stands_out
from partybox.cards.headings import field_headed, is_kind, kind_named
from partybox.cards.limits import few_enough, lines_of

_MARKER = re.compile(
    r"(?:[-*+–—>]\s+|[•·‣◦▪●○■□☐✓→\uf0b7]\s*|[(#]?\d{1,5}(?:(?:[.):]|\s[-–])\s+|[.)](?=[^\W\d]))|#\d+\s+|[a-z]\)\s+)"
    r"(?:\[[ xX]\]\s+)?"
)
_HEADING = re.compile(r"#+\s|//")
_RULE = re.compile(r"[-_=*~\s]{3,}|```\w*")


def entries(text: str, notes: Notes, *, markdown: bool = False) -> Iterator[Entry]:
    stripped = ((number, line.strip()) for number, line in enumerate(lines_of(text.rstrip()), 1))
    lines = few_enough(((at, line) for at, line in stripped if line and not _RULE.fullmatch(line)), spare=1000)
    markers = [_MARKER.match(line) for _, line in lines]
    set_apart = len(lines) > 1 and lines[1][0] > lines[0][0] + 1
    titled = set_apart and stands_out([line for _, line in lines[:TOP]], longest=4)
    only_items = markdown and any(markers)
    kind: Kind | None = None
    for index, ((number, line), marker) in enumerate(zip(lines, markers, strict=True)):
        if marker:
            item = line[marker.end() :]
            yield Entry(Where(number), {"text": item.replace("**", "") if markdown else item}, kind)
        elif _is_heading(line, index, markers) or only_items or (titled and index == 0):
            notes.add_quoted("cards.notes.title", [line])
            if len(line) < 40:
                kind = kind_named(line) or kind
        else:
            yield Entry(Where(number), {"text": line}, kind)


def _is_heading(line: str, index: int, markers: list[re.Match[str] | None]) -> bool:
    if _HEADING.match(line) or (is_kind(line) and (index == 0 or line.endswith(":"))):
        return True
    if line.endswith((".", "!", "?")):
        return False
    if line.endswith(":") and any(markers[index + 1 : index + 2]):
        return True
    return index == 0 and (field_headed(line) == "text" or (len(markers) > 2 and all(markers[1:])))
