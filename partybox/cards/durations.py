"""The time that a card's own words give it, as in "Hum for ten seconds"."""

import re
from itertools import islice

from partybox.cards.limits import SECONDS as TIMERS
from partybox.cards.vocabulary import MINUTES, NUMBERS, SECONDS, folded

_SHORTEST = 3
"""Less is a manner of speaking: "wait a second", "a second player"."""
_UNIT = re.compile(
    r"se[ckg][a-z]{0,5}+\b|min(?:ut[a-z]{0,2}+|s)?\b|сек\w*|мин\w*|хв\w*|秒[钟鐘]?|分[钟鐘]|s(?<=[\d ]s)\b"
)
_UNITS = SECONDS | MINUTES
_COUNT = re.compile(r"(\d{1,4}(?:[.,]\d\d?)?|[半一二两兩三四五六七八九十]{1,3})[ -]?$")
_WORD = re.compile(r"[^\W\d_]+")
_PADDING = frozenset(folded("full whole entire more volle ganze y e et and całą целую").split())
# "Sing for minute", as languages with no articles say it.
_ONE_MINUTE = frozenset(folded("minutę минуту хвилину").split())
_PAST_OR_REPEATED = re.compile(
    r"(?:\b(?:(?:the|your) last|past|every|each|letzten|alle|vor|hace|ultim[oa]s|cada|il y a|toutes les|ha"
    r"|ostatni\w*|co|последн\w*|кажд\w*|кожн\w*) |每隔?|过去)$"
)
_AGO = re.compile(r" ?(?:(?:ago|atras|temu|назад|тому)\b|前)")


def seconds_in(text: str) -> int | None:
    """The longest that it names, if the timer can run that long."""
    text = folded(text).replace("полминуты", "30 сек").replace("півхвилини", "30 сек")
    times: list[float] = []
    after_minutes = -1
    for unit in islice(_UNIT.finditer(text), 3):
        word, before = unit[0], text[max(unit.start() - 30, 0) : unit.start()]
        # "The 80s" are years.
        if word not in _UNITS or (word == "s" and re.search(r"(\d\d\d|the \d)0$", before)):
            continue
        count, lead = _count(before)
        count = count or float(word in _ONE_MINUTE)
        if not count or _PAST_OR_REPEATED.search(lead, max(len(lead) - 12, 0)) or _AGO.match(text, unit.end()):
            continue
        if word in MINUTES:
            half = re.match(r" (and a half|y medio|et demie|e meio)|半", text[unit.end() :])
            odd = re.match(r" ([1-5][05])\b(?! ?\w)", text[unit.end() :])
            times.append(60 * count + 30 * bool(half) + (int(odd[1]) if odd else 0))
            after_minutes = unit.end()
        elif after_minutes >= 0 and unit.start() - len(before) + len(lead) - after_minutes <= len(" and "):
            times[-1] += count
        else:
            times.append(count)
    longest = round(max(times, default=0))
    return longest if _SHORTEST <= longest <= TIMERS[-1] else None


def _count(before: str) -> tuple[float, str]:
    """The number that some words end in, and what comes before it."""
    if written := _COUNT.search(before, max(len(before) - 8, 0)):
        count = float(written[1].replace(",", ".")) if written[1][0].isdecimal() else NUMBERS.get(written[1], 0)
        return count, before[: written.start()]
    if not before.endswith((" ", "-")):
        return 0, before
    words = [word for word in _WORD.finditer(before) if word[0] not in _PADDING][-2:]
    *_, first, last = 0, 0, *(NUMBERS.get(word[0], 0) for word in words)
    if (first, last) == (0.5, 1) or (first >= 20 and 1 <= last < 10):
        return first if first < 1 else first + last, before[: words[0].start()]
    return last, before[: words[-1].start()] if last else before
