"""Plain text and Markdown: a card a line."""

import re
from collections.abc import Iterator

from partybox.cards.entry import Entry, Notes, Where
from partybox.cards.formats.grid import TOP, stands_out
from partybox.cards.formats.sections import COLONS, SENTENCE_ENDS, Sections, headings_among, names_a_part
from partybox.cards.headings import field_headed, is_kind
from partybox.cards.limits import few_enough, lines_of
from partybox.cards.ratings import is_bold

_MARKER = re.compile(
    r"(?:[-*+–—>]\s+|[•·‣◦▪●○■□☐✓→\uf0b7]\s*|[(#]?\d{1,5}(?:(?:[.):]|\s[-–])\s+|[.)](?=[^\W\d]))|#\d+\s+|[a-z]\)\s+"
    r"|（?\d{1,5}[、．）]\s*)"
    r"(?:\[[ xX]\]\s+)?"
)
_HEADING = re.compile(r"#+\s|//")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_QUOTED = re.compile(r"""(?:"[^"]+"|'.+')[,;]?""")
_RULE = re.compile(r"[-_=*~\s]{3,}|```\w*")
_LABEL = re.compile(r"\[?([^:：\]]{1,20})[:：\]]")


def entries(text: str, notes: Notes, *, markdown: bool = False) -> Iterator[Entry]:
    every = [line.strip() for line in lines_of(text.rstrip())]
    numbered = ((number, line) for number, line in enumerate(every, 1) if line and not _RULE.fullmatch(line))
    lines = few_enough(numbered, spare=1000)
    texts = [line for _, line in lines]
    markers = [_MARKER.match(line) for line in texts]
    headings = headings_among(texts) | _set_apart(lines, every)
    only_items = markdown and any(markers)
    items = [line[marker.end() :] if marker else line for line, marker in zip(texts[:TOP], markers, strict=False)]
    quoted = 2 * sum(bool(_QUOTED.fullmatch(item)) for item in items) > max(len(items) - len(headings), 2)
    first_item = _end_of_preface(texts, markers, headings)
    sections = Sections(notes)
    for index, ((number, line), marker) in enumerate(zip(lines, markers, strict=True)):
        if not marker and (index < first_item or index in headings or only_items or _is_heading(line, index, markers)):
            if index in headings or not only_items or _is_heading(line, index, markers):
                sections.enter(line)
            else:
                notes.add_quoted("cards.notes.title", [line])
            continue
        item = line[marker.end() :] if marker else line
        item = item[1 : item.rindex(item[0])] if quoted and _QUOTED.fullmatch(item) else item
        fields = sections.fields | {"text": item.replace("**", "") if markdown else item}
        if (label := _LABEL.match(item)) and is_bold(label[1]) and names_a_part(label[1]):
            fields["section"] = label[1]
        yield Entry(Where(number), fields, sections.kind)


def _end_of_preface(texts: list[str], markers: list[re.Match[str] | None], headings: set[int]) -> int:
    """A few lines that are no sentences, above a list whose every other line has a number or a bullet."""
    first = next((index for index, marker in enumerate(markers[:5]) if marker), 0)
    listed = [bool(marker) or index in headings for index, marker in enumerate(markers[:TOP])]
    is_preface = len(listed) > first + 1 and all(listed[first:])
    return first if is_preface and not any(line.endswith(SENTENCE_ENDS) for line in texts[:first]) else 0


def _set_apart(lines: list[tuple[int, str]], every: list[str]) -> set[int]:
    """The headings that show by the lines around them: a title, underlined ones, or one atop each block."""
    texts = [line for _, line in lines]
    bare = {index for index, line in enumerate(texts[:-1]) if line.count(" ") < 4 and not line.endswith(SENTENCE_ENDS)}
    marked = {index for index in bare if _UNDERLINE.fullmatch(every[lines[index][0]])}
    tops = {index for index, (number, _) in enumerate(lines) if index == 0 or number > lines[index - 1][0] + 1}
    sentences = sum(line.endswith(SENTENCE_ENDS) for line in texts)
    blocks = len(tops) > 1 and tops <= bare and sentences >= max(0.9 * (len(texts) - len(tops)), len(tops))
    colons = {index for index, line in enumerate(texts[:-1]) if line.endswith(COLONS)}
    if colons <= tops and not any(index + 1 in tops for index in colons):
        marked |= colons
    titled = 1 in tops and stands_out(texts[:TOP], longest=4)
    return (marked if 2 * len(marked) <= len(texts) else set()) | (tops if blocks else {0} if titled else set())


def _is_heading(line: str, index: int, markers: list[re.Match[str] | None]) -> bool:
    if _HEADING.match(line) or (len(line) < 40 and (index == 0 or line.endswith(COLONS)) and is_kind(line)):
        return True
    if line.endswith(SENTENCE_ENDS):
        return False
    if line.endswith(COLONS) and any(markers[index + 1 : index + 2]):
        return True
    return index == 0 and (field_headed(line) == "text" or (len(markers) > 2 and all(markers[1:])))
