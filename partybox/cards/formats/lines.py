"""Plain text and Markdown: a card a line."""

import re
from collections.abc import Iterator

from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats.grid import TOP, stands_out
from partybox.cards.formats.sections import SENTENCE_ENDS, Sections, headings_among
from partybox.cards.headings import field_headed, is_kind
from partybox.cards.limits import few_enough, lines_of

_MARKER = re.compile(
    r"(?:[-*+–—>]\s+|[•·‣◦▪●○■□☐✓→\uf0b7]\s*|[(#]?\d{1,5}(?:(?:[.):]|\s[-–])\s+|[.)](?=[^\W\d]))|#\d+\s+|[a-z]\)\s+"
    r"|（?\d{1,5}[、．）]\s*)"
    r"(?:\[[ xX]\]\s+)?"
)
_HEADING = re.compile(r"#+\s|//")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_LEFT_OVER = ";,|；， \t"
# Markup, or a face.
_ENDS_IN_ITS_OWN = re.compile(r"&#?\w+;$|:-?\|$")
_RULE = re.compile(r"[-_=*~\s]{3,}|```\w*")


def entries(text: str, notes: Notes, *, markdown: bool = False) -> Iterator[Entry]:
    every = [line.strip() for line in lines_of(text.rstrip())]
    numbered = ((number, line) for number, line in enumerate(every, 1) if line and not _RULE.fullmatch(line))
    lines = few_enough(numbered, spare=1000)
    texts = [line for _, line in lines]
    markers = [_MARKER.match(line) for line in texts]
    headings = headings_among(texts) | _set_apart(lines, every)
    only_items = markdown and any(markers)
    sections = Sections(notes)
    for index, ((number, line), marker) in enumerate(zip(lines, markers, strict=True)):
        if not marker and (index in headings or only_items or _is_heading(line, index, markers)):
            if index in headings or not only_items or _is_heading(line, index, markers):
                sections.enter(line)
            else:
                notes.add_quoted("cards.notes.title", [line])
            continue
        item = line[marker.end() :] if marker else line
        if (bare := item.rstrip(_LEFT_OVER)) != item and bare and not _ENDS_IN_ITS_OWN.search(item[-12:]):
            notes.add("cards.notes.trailing", Where(number))
            item = bare
        yield Entry(
            Where(number), sections.fields | {"text": item.replace("**", "") if markdown else item}, sections.kind
        )


def _set_apart(lines: list[tuple[int, str]], every: list[str]) -> set[int]:
    """The headings that show by the lines around them: a title, underlined ones, or one atop each block."""
    texts = [line for _, line in lines]
    bare = {index for index, line in enumerate(texts[:-1]) if line.count(" ") < 4 and not line.endswith(SENTENCE_ENDS)}
    underlined = {index for index in bare if _UNDERLINE.fullmatch(every[lines[index][0]])}
    tops = {index for index, (number, _) in enumerate(lines) if index == 0 or number > lines[index - 1][0] + 1}
    sentences = sum(line.endswith(SENTENCE_ENDS) for line in texts)
    blocks = len(tops) > 1 and tops <= bare and sentences >= max(0.9 * (len(texts) - len(tops)), len(tops))
    titled = 1 in tops and stands_out(texts[:TOP], longest=4)
    return (underlined if 2 * len(underlined) <= len(texts) else set()) | (tops if blocks else {0} if titled else set())


def _is_heading(line: str, index: int, markers: list[re.Match[str] | None]) -> bool:
    if _HEADING.match(line) or (len(line) < 40 and (index == 0 or line.endswith((":", "："))) and is_kind(line)):
        return True
    if line.endswith(SENTENCE_ENDS):
        return False
    if line.endswith((":", "：")) and any(markers[index + 1 : index + 2]):
        return True
    return index == 0 and (field_headed(line) == "text" or (len(markers) > 2 and all(markers[1:])))
