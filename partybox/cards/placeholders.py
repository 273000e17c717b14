"""Other games' blanks for players' names, turned into ours, and whatever else in a text will be read out as typed."""

import re
from functools import lru_cache
from itertools import islice

from partybox.cards.entry import Notes
from partybox.cards.vocabulary import PEOPLE, folded
from partybox.cards.wording import quoted

OURS = ("{player}", "{other}", "{third}")

_MOST = 8
_NAME = r"[^\W_][\w -]{0,24}+"
_BLANK = re.compile(
    rf"(?=[{{\[<%$@#｛【])(?:[｛【]{_NAME}[｝】]|\{{\{{ ?{_NAME}\}}\}}|[$#%]?\{{{_NAME}\}}|(?<!\[)\[{_NAME}\]"
    rf"|<{_NAME}>|#\w{{1,25}}+#"
    r"|(?<![\d%])%(?:(?:\d\$)?[s@](?![A-Za-z0-9])|\w{1,25}+%|\(\w{1,25}+\)s)"
    r"|(?<![A-Za-z0-9])[@$](?:[A-Za-z][A-Za-z0-9_]{0,24}+|\w{1,25}+)|(?<!\S)[#$](?![^\s.,!?])|\{\})"
    r"|(?=[bpBP])\b(?i:blank|player)[1-9]\b"
)
_PARTS = re.compile(r"(.*?)[ _-]?(\d|(?<![A-Z])[A-H]|(?<=[ _-])[a-hA-H])?")
_UNFILLED = re.compile(r"[$#%]?\{\S|%|\[[A-Z_\d]{2,}\]|@[A-Z]$|[#$]$")
_MARKUP = re.compile(r"</?[A-Za-z][^<>]{0,80}+>|&#?\w{2,8}+;|\[/[a-z]{1,8}\]|\*\*[^*]{1,80}+\*\*|\\n")

Person = tuple[str, int | None]
"""What a blank calls somebody, and their number if it gives one."""


def with_our_names(text: str, notes: Notes) -> str:
    blanks = list(islice(_BLANK.finditer(text), _MOST))
    people = [_person(blank[0]) for blank in blanks]
    pieces, done, in_turn = [], 0, 0
    for blank, person in zip(blanks, people, strict=True):
        place = None if person is None else in_turn if person[0] == "next" else _place(person, people)
        in_turn += person == ("next", None)
        if place is not None and place < len(OURS):
            pieces += [text[done : blank.start()], OURS[place]]
            done = blank.end()
            if blank[0].lower() != OURS[place]:
                notes.add("cards.notes.names", f"{_quoted(blank[0])} {OURS[place]}")
        elif person or _UNFILLED.match(blank[0]):
            notes.add("cards.notes.unknown_blanks", _quoted(blank[0]))
    text = "".join([*pieces, text[done:]])
    if markup := _MARKUP.search(text):
        notes.add("cards.notes.markup", _quoted(markup[0]))
    return text


_quoted = lru_cache(maxsize=64)(quoted)


@lru_cache(maxsize=256)
def _person(blank: str) -> Person | None:
    if blank in ("%s", "%@"):
        return "next", None
    if numbered := re.fullmatch(r"%([1-9])\$[s@]", blank):
        return "player", int(numbered[1])
    name = blank.removesuffix(")s").strip("{}｛｝【】[]<>%$#@( ")
    if (whole := PEOPLE.get(re.sub("[ _-]", "", folded(name)))) is not None:
        # These are also plain words: "[you]" is a blank only in capitals, and "@me" is never one.
        return (whole, None) if whole != "self" or name.isupper() or "{" in blank or len(name) > 3 else None
    parts = _PARTS.fullmatch(name)
    if not parts or not parts[2]:
        return None
    word, mark = re.sub("[ _-]", "", folded(parts[1])), parts[2].upper()
    number = int(mark) if mark.isdigit() else ord(mark) - ord("A") + 1
    if word in PEOPLE or word in ("p", "j", "blank"):
        return PEOPLE.get(word, "player"), number
    # "$1" is money, "[1]" a footnote and "<B>" markup.
    if word or not ("{" in blank or blank[0] == "@"):
        return None
    return ("index" if mark.isdigit() and "{" in blank else "player"), number


def _place(person: Person, people: list[Person | None]) -> int:
    """Which of our names it is. Games count from 0 or from 1, and some count only the other players."""
    role, number = person
    numbers = {each[1] for each in people if each and each[0] == role}
    after_self = ("self", None) in people
    match role:
        case "self":
            return 0
        case "third":
            return 2
        case "other":
            return max(number or 1, 1)
        case "index" if numbers == {1}:
            return 1
        case _:
            return (0 if number is None else number - (0 not in numbers)) + after_self
