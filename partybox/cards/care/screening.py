"""Which of a venue's cards a night may have. They are read afresh after each start, so old packs get today's care."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from partybox.cards.card import Card, Pack, Screening
from partybox.cards.care.language import language_of, likeliest
from partybox.cards.care.lexicon import LANGUAGES, OTHER
from partybox.cards.care.mentions import tags_in
from partybox.cards.limits import MOST_INSTALLED_CARDS
from partybox.settings import Settings

USUAL = 0.05
"""A language is usual in a pack if this share of its cards are in it."""


class Sifted(NamedTuple):
    cards: list[Card]
    """Those that tonight may have."""
    unchecked: int
    """How many more it would have, if the owner marked the pack as checked."""


def is_screened(pack: Pack) -> bool:
    return pack.built_in or pack.screening is not None


def screened(pack: Pack) -> Pack:
    """A large pack takes seconds. A game's own packs are tagged by its author, and are not read."""
    if is_screened(pack):
        return pack
    told = [_read(card.text)[0] for card in pack.cards]
    counts = Counter(filter(None, told))
    usual = [language for language, count in counts.most_common() if count >= USUAL * len(told)]
    # Even a few cards in another language are a sign that those which can't be told may be in it too.
    lent = usual if counts[OTHER] <= len(told) // 100 else []
    cards, foreign = [], set()
    for card, alone in zip(pack.cards, told, strict=True):
        language = alone or likeliest(card.text, lent, hinted=card.kind != "category")
        if language == OTHER or (language is None and usual[:1] == [OTHER]):
            foreign.add(card.text)
        cards.append(_marked(card, language))
    return structs.replace(pack, screening=Screening(tuple(cards), frozenset(foreign)))


def as_read(pack: Pack) -> Screening:
    return screened(pack).screening or Screening(pack.cards)


def is_checked(pack: Pack, settings: Settings) -> bool:
    return pack.built_in or pack.checked or pack.name in settings.packs_checked


def sift(pack: Pack, settings: Settings) -> Sifted:
    """As if the pack were on."""
    read, left_out = as_read(pack), settings.tags_left_out
    cards = [card for card in read.cards if card.suits(settings.rating, left_out)]
    if is_checked(pack, settings):
        return Sifted(cards, 0)
    sure = [card for card in cards if card.language or not _doubtful(card.text in read.foreign, left_out)]
    return Sifted(sure, len(cards) - len(sure))


def still_suits(card: Card, pack: Pack, settings: Settings) -> bool:
    """For a card that a game holds. It may have been dealt before its pack was read, and can't wait for that."""
    left_out = settings.tags_left_out
    if pack.built_in:
        return card.suits(settings.rating, left_out)
    language = card.language or _read(card.text)[0]
    foreign = card.text in pack.screening.foreign if pack.screening else language == OTHER
    sure = language in LANGUAGES or is_checked(pack, settings) or not _doubtful(foreign, left_out)
    return sure and _marked(card, language).suits(settings.rating, left_out)


def _doubtful(foreign: bool, left_out: frozenset[str]) -> bool:
    """Touch is skipped by default, so there it takes a sign of another language, and not just a lack of any."""
    return "drinking" in left_out or (foreign and "touch" in left_out)


def _marked(card: Card, language: str | None) -> Card:
    tags = (*card.tags, *(tag for tag in _read(card.text)[1] if tag not in card.tags))
    return structs.replace(card, tags=tags, language=language if language in LANGUAGES else None)


@lru_cache(maxsize=MOST_INSTALLED_CARDS)
def _read(text: str) -> tuple[str | None, tuple[str, ...]]:
    return language_of(text), tags_in(text)
