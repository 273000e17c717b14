"""Fits text into a space, at the largest size that holds all of it."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from partybox.look import SMALLEST_TEXT
from partybox.screen.engine.fonts import drawable, ems
from partybox.screen.engine.shapes import LINE_HEIGHT, LINE_PITCH, Label

# Few sizes mean few open fonts.
SIZES = (160, 128, 96, 80, 72, 64, 56, 48, 40, 36, 32, SMALLEST_TEXT)
# How far letters may be condensed: to keep the size that was asked for, and then to keep every word.
SLIM, SLIMMEST = 0.76, 0.55


@lru_cache(maxsize=512)
def fit(text: str, w: int, h: int, size: int, colour: str, *, keep: int = SMALLEST_TEXT, centred: bool = True) -> Label:
    """Text of up to `size`, which is condensed rather than set smaller than `keep`.

    Only text that the smallest and slimmest letters can't hold is cut short, with an ellipsis.
    """
    words = drawable(text).split()
    for whole_words in (True, False):
        for trial, slimness in _trials(size, min(keep, size)):
            room = w / slimness / trial
            if whole_words and any(ems(word) > room for word in words if len(word) <= 20):
                continue
            lines = _wrap(words, room)
            if len(lines) <= _lines_in(h, trial):
                return _label(_balanced(words, lines, room) if centred else lines, trial, slimness, colour, centred)
    room = w / SLIM / SMALLEST_TEXT
    lines = _wrap(words, room)[: max(_lines_in(h, SMALLEST_TEXT), 1)] or [""]
    lines[-1] = _wrap([lines[-1]], room - ems("…"))[0].rstrip() + "…"
    return _label(lines, SMALLEST_TEXT, SLIM, colour, centred, cut_short=True)


def line(text: str, size: int, colour: str, w: int = 1700) -> Label:
    """One line, which is condensed a little before it is made smaller."""
    return fit(text, w, ceil(size * LINE_HEIGHT), size, colour, keep=size)


def _trials(largest: int, keep: int) -> Iterator[tuple[int, float]]:
    yield from ((size, 1.0) for size in SIZES if keep <= size <= largest)
    yield keep, 0.9
    yield from ((size, SLIM) for size in SIZES if size <= keep)
    yield from ((SMALLEST_TEXT, slimness) for slimness in (0.68, 0.62, SLIMMEST))


def _lines_in(height: int, size: int) -> int:
    return int((height / size - LINE_HEIGHT) / LINE_PITCH + 1.001)


def _wrap(words: list[str], room: float) -> list[str]:
    lines: list[str] = []
    space, used = ems(" "), room
    for word in words:
        for part in _pieces(word, room) if ems(word) > room else (word,):
            if used + space + ems(part) <= room:
                lines[-1] += " " + part
                used += space + ems(part)
            else:
                lines.append(part)
                used = ems(part)
    return lines


def _pieces(word: str, room: float) -> Iterator[str]:
    start, used = 0, 0.0
    for index, letter in enumerate(word):
        if used + ems(letter) > room and index > start:
            yield word[start:index]
            start, used = index, 0.0
        used += ems(letter)
    yield word[start:]


def _balanced(words: list[str], lines: list[str], room: float) -> list[str]:
    """The same number of lines, of more equal length, so that no word is left alone on the last."""
    longest = max(map(ems, words), default=0)
    while 1 < len(lines) <= 6 and (room := room * 0.93) >= longest and len(tighter := _wrap(words, room)) == len(lines):
        lines = tighter
    return lines


def _label(lines: list[str], size: int, slimness: float, colour: str, centred: bool, cut_short: bool = False) -> Label:
    width = int(max(map(ems, lines), default=0) * size * slimness)
    height = ceil(size * (LINE_HEIGHT + LINE_PITCH * (max(len(lines), 1) - 1)))
    return Label(max(width, 1), height, tuple(lines), size, colour, centred, cut_short)
