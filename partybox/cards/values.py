"""A card from its fields as people type them. A value that can't be understood is a `Problem` of its row."""

import re
import unicodedata
from functools import lru_cache

from partybox.cards.card import EFFECTS, LONGEST_TEXT, Card, Effect, Kind, Rating
from partybox.cards.entry import Entry, Notes
from partybox.cards.headings import kind_named
from partybox.cards.limits import MOST_TAGS, POINTS, SECONDS
from partybox.cards.wording import DRINKING, UNKNOWN_PLACEHOLDER, plain, quoted, with_our_placeholders
from partybox.messages.errors import Problem
from partybox.messages.seats import LONGEST_NAME
from partybox.words import phrase
from partybox.words.numbers import Grouped

TAGS = ("drinking", "phones", "photos", "messy", "touch", "standing", "loud")
YES = frozenset({"yes", "y", "true", "1", "x", "✓", "✔", "ja", "oui", "si", "sí", "wahr", "vrai"})
NO = frozenset({"no", "n", "false", "0", "", "nein", "non", "falsch", "faux"})

_DEFAULT = Card("task", "")
_RATING_NAMES: dict[Rating, str] = {
    "family": "family familyfriendly g pg u kids allages",
    "bar": "bar pg13 12a teen teens",
    "adult": "adult adults r nc17 x nsfw mature",
}
_RATINGS = {name: rating for rating, names in _RATING_NAMES.items() for name in names.split()}
_TAG_SPELLINGS = {"drink": "drinking", "drinks": "drinking", "phone": "phones", "photo": "photos"}
_NUMBER = r"(\d{1,6}(?:[.,](?:\d\d?|\d{4,20}))?(?:e[+-]?\d{1,2})?)"
_POINTS = re.compile(rf"\+?{_NUMBER} ?(?:p|pts?|points?)?")
_SPAN = re.compile(rf"(?:{_NUMBER} ?(?:m|mins?|minutes?) ?)?(?:{_NUMBER} ?(?:s|secs?|seconds?)?)?")
_CLOCK = re.compile(r"(\d{0,2}):([0-5]\d)(?::([0-5]\d))?(?: am)?")
_NOT_A_CARD = re.compile(r"[\d.,:\s-]+|[-_=*~.\s]+|#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)")
_IN_QUOTES = re.compile(r"""["“„«]([^"“”«»]+)["”“»]|(?<![\w}])['‘](.+?)['’](?!\w)""")


def make_card(entry: Entry, asked: Kind | None, file_kind: Kind | None, notes: Notes) -> Card:
    """`asked` is the kind that the user gave the whole file, and `file_kind` what its name suggests."""
    if entry.fault:
        raise Problem(entry.fault)
    text = _text(entry.fields.get("text", ""))
    given = {field: value for field, value in entry.fields.items() if field != "text" and keyword(value)}
    effect = _effect(given["effect"]) if "effect" in given else "say"
    if "kind" in given:
        kind = kind_named(given["kind"]) or asked or "task"
    else:
        kind = "bonus" if effect != "say" else asked or entry.kind or file_kind or "task"
    if effect != "say" and kind != "bonus":
        raise Problem(phrase("cards.row.effect_without_bonus", effect=effect))
    task = kind == "task"
    tags = _tags(given.get("tags", ""))
    drinking = "drinking" not in tags and (effect == "drink_with" or DRINKING.search(text))
    rating = rating_of(given["rating"]) if "rating" in given else _DEFAULT.rating
    card = Card(
        kind,
        text,
        points=_points(given["points"]) if task and "points" in given else _DEFAULT.points,
        seconds=_DEFAULT.seconds if kind == "category" else _seconds(given),
        rating=rating or "adult",
        tags=(*tags, "drinking") if drinking else tags,
        helper=task and _switch("helper", given),
        lasting=task and _switch("lasting", given),
        effect=effect,
        nickname=_nickname(given.get("nickname", ""), text) if effect == "nickname" else "",
    )
    if drinking:
        notes.add("cards.notes.drinking", entry.where)
    if not rating:
        notes.add("cards.notes.unknown_rating", quoted(given["rating"]))
    notes.add_quoted("cards.notes.unknown_blanks", UNKNOWN_PLACEHOLDER.findall(text))
    return card


@lru_cache(maxsize=64)
def keyword(value: str) -> str:
    """A short value whatever its case, width or full stop. A dash stands for an empty cell."""
    word = unicodedata.normalize("NFKC", plain(value[:200])).lower().removesuffix(".")
    return "" if word in ("-", "–", "—") else word


def rating_of(value: str) -> Rating | None:
    word = re.sub(r"[\s_–‑-]", "", keyword(value))
    # A bare small number could as well be a level or a count of stars.
    if age := re.fullmatch(r"(\d\d?)\+|(1[2-9]|2[01])", word):
        years = int(age[1] or age[2])
        return "family" if years < 12 else "bar" if years < 18 else "adult"
    return _RATINGS.get(word)


def points_of(value: str) -> float | None:
    match = _POINTS.fullmatch(keyword(value))
    return _number(match[1]) if match else None


def seconds_of(value: str) -> float | None:
    word = keyword(value)
    if clock := _CLOCK.fullmatch(word):
        first, second, third = (int(part or 0) for part in clock.groups())
        # A spreadsheet takes a typed 1:30 for hours and minutes, and saves it as 01:30:00.
        if clock[3] is None or (third == 0 and (first or second >= 10)):
            return first * 60 + second
        return first * 3600 + second * 60 + third
    span = _SPAN.fullmatch(word)
    return _number(span[1] or "0") * 60 + _number(span[2] or "0") if span and word else None


def effect_of(value: str) -> Effect | None:
    word = re.sub(r"[\s_-]", "", keyword(value))
    return next((effect for effect in EFFECTS if effect.replace("_", "") == word), None)


def tags_of(value: str) -> tuple[str, ...]:
    tags: list[str] = []
    for part in re.split(r"[,;|/#]", keyword(value)):
        spelled = [_TAG_SPELLINGS.get(word, word) for word in re.findall(r"[\w+-]+", part)]
        tags += spelled if set(spelled) <= set(TAGS) else [" ".join(re.findall(r"[\w+-]+", part))]
    return tuple(dict.fromkeys(tag for tag in tags if tag != "none"))


def _number(digits: str) -> float:
    return float(digits.replace(",", "."))


def _text(typed: str) -> str:
    # Normalising takes quadratic time over an endless row of accents.
    text = plain(typed) if len(typed) <= 10 * LONGEST_TEXT else typed
    if len(text) <= LONGEST_TEXT:
        text = with_our_placeholders(text)
    if not text:
        raise Problem(phrase("cards.row.no_text"))
    if len(text) > LONGEST_TEXT:
        raise Problem(phrase("cards.row.long_text", n=Grouped(len(text)), most=LONGEST_TEXT))
    if _NOT_A_CARD.fullmatch(text):
        raise Problem(phrase("cards.row.not_words", value=quoted(text)))
    return text


def _points(value: str) -> int:
    points = points_of(value)
    if points is None or points not in POINTS:
        raise Problem(phrase("cards.row.bad_points", value=quoted(value), least=POINTS[0], most=POINTS[-1]))
    return int(points)


def _seconds(given: dict[str, str]) -> int:
    field = "minutes" if "minutes" in given and "seconds" not in given else "seconds"
    value = given.get(field, "0")
    seconds = seconds_of(f"{value} min" if field == "minutes" and points_of(value) is not None else value)
    if seconds is None or seconds > SECONDS[-1] or 0 < seconds < SECONDS[0]:
        raise Problem(phrase("cards.row.bad_time", column=field, value=quoted(value), minutes=SECONDS[-1] // 60))
    return round(seconds) or _DEFAULT.seconds


def _effect(value: str) -> Effect:
    if effect := effect_of("say" if keyword(value) == "none" else value):
        return effect
    raise Problem(phrase("cards.row.bad_effect", value=quoted(value), effects=", ".join(EFFECTS)))


def _tags(value: str) -> tuple[str, ...]:
    tags = tags_of(value) if value else ()
    if len(tags) > MOST_TAGS or len(value) > 200:
        raise Problem(phrase("cards.row.too_many_tags", value=quoted(value), n=MOST_TAGS))
    return tags


def _switch(field: str, given: dict[str, str]) -> bool:
    word = keyword(given.get(field, ""))
    if word not in YES and word not in NO and word != field:
        raise Problem(phrase("cards.row.bad_switch", column=field, value=quoted(given[field])))
    return word not in NO


def _nickname(value: str, text: str) -> str:
    found = _IN_QUOTES.search(text)
    nickname = plain(value[:200]) or ((found[1] or found[2]).strip(" .,!") if found else "")
    if not nickname:
        raise Problem(phrase("cards.row.no_nickname"))
    if len(nickname) > LONGEST_NAME:
        raise Problem(phrase("cards.row.long_nickname", value=quoted(nickname), n=LONGEST_NAME))
    return nickname
