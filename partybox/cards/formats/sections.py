"""Headings between the cards of a list, and what they say of the cards beneath them."""

import re
from collections.abc import Sequence

from partybox.cards.card import Kind
from partybox.cards.entry import Notes
from partybox.cards.headings import kind_named, words
from partybox.cards.ratings import is_bold, rating_of
from partybox.cards.vocabulary import BOLD, GENTLE, KINDS, LEVELS, PARTS, RATINGS

SENTENCE_ENDS = (".", "!", "?", "。", "！", "？", "…")
COLONS = (":", "：")

_LONGEST = 60
_FRAMED = re.compile(r"\[[^\[\]]+\]|【[^【】]+】|([-=*_~#—])\1+[^.!?。]*[^-=*_~#—.!?。]\1{2,}:?|=\s.*\s=")
_CHINESE_PART = re.compile(r"第[\d一二三四五六七八九十]{1,3}(?:[关關轮輪章级級]|部分|回合)")
_FURNITURE = re.compile(
    r"(?:\w+: )?(?:https?://|www\.)\S+|(?:©|\(c\) ?\d{4}|copyright (?:©|\(c\)|\d{4})).*"
    r"|(?:page|seite|p[aá]gina|strona|страница|стр\.) \d+(?: ?(?:/|\w{1,3}) ?\d+)?|第 ?\d+ ?页",
    re.IGNORECASE,
)
"""What comes along when a list is copied from a web page or a PDF."""
_OWN_WORDS = BOLD | GENTLE | LEVELS | PARTS | KINDS.keys() | {word for word in RATINGS if len(word) > 1}


def headings_among(texts: Sequence[str]) -> set[int]:
    """Which of a list's lines are headings, by their looks. Where most lines look so, that is just their style."""
    with_colons = {index for index, text in enumerate(texts) if text.endswith(COLONS) and _is_short(text)}
    if with_colons == {len(texts) - 1} and not names_a_part(texts[-1]):
        with_colons = set()
    shouted = {index for index, text in enumerate(texts[:-1]) if _is_shouted(text) and _is_sentence(texts[index + 1])}
    if len(shouted) < 2 or 0 not in shouted or any(texts[index + 1].isupper() for index in shouted):
        shouted = set()
    framed = {index for index, text in enumerate(texts[:-1]) if len(text) < _LONGEST and _FRAMED.fullmatch(text)}
    bare = {
        index
        for index, text in enumerate(texts[:-1])
        if _is_short(text)
        and not text.endswith(SENTENCE_ENDS)
        and _is_sentence(texts[index + 1])
        and names_a_part(text)
    }
    furniture = {index for index, text in enumerate(texts) if _FURNITURE.fullmatch(text[:300])}
    looks = (with_colons, shouted, framed, bare, furniture)
    return {index for found in looks if 3 * len(found) < 2 * len(texts) for index in found}


def _is_short(text: str) -> bool:
    return len(text) < (_LONGEST if " " in text else 20) and text.count(" ") < 5


def _is_sentence(text: str) -> bool:
    return text.endswith(SENTENCE_ENDS) or text.count(" ") >= 3 or (len(text) > 3 and text[0] >= "\u4e00")


def _is_shouted(text: str) -> bool:
    return _is_short(text) and text.isupper() and not text.endswith(SENTENCE_ENDS)


def names_a_part(text: str) -> bool:
    """As "Level 2" and "Spicy dares" do."""
    if _CHINESE_PART.fullmatch(text):
        return True
    return bool(parts := words(text)) and all(word in _OWN_WORDS for word in parts)


class Sections:
    """Where in a list the reader is."""

    def __init__(self, notes: Notes) -> None:
        self.kind: Kind | None = None
        self.fields: dict[str, str] = {}
        self._notes = notes
        self._levels: dict[int, str] = {}

    def enter(self, heading: str) -> None:
        self._notes.add_quoted("cards.notes.title", [heading])
        name = heading.strip("#/:：[]【】=*_~— -")
        if len(heading) >= _LONGEST or _FURNITURE.fullmatch(heading):
            return
        kind = kind_named(name)
        self.kind = kind or self.kind
        depth = len(heading) - len(heading.lstrip("#")) or _LONGEST
        if is_bold(name) or (rating_of(name) and not name.isdigit()):
            self._levels = {above: level for above, level in self._levels.items() if above < depth} | {depth: name}
        # "Dares:" under "Spicy:" is a part of it, and a comment ends nothing.
        elif not heading.startswith("//") and (depth < _LONGEST or kind != "task" or len(words(name)) > 1):
            self._levels = {above: level for above, level in self._levels.items() if above < depth}
        self.fields = {"section": self._levels[max(self._levels)]} if self._levels else {}
