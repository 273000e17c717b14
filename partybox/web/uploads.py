"""A card file from the owner's page: what the box makes of it, and keeping it. Both take their time."""

from collections import Counter
from pathlib import PurePath

from msgspec import Struct

from partybox.cards import shelf
from partybox.cards.card import Card, Kind
from partybox.cards.entry import BadRow
from partybox.cards.reading import read_cards
from partybox.messages.errors import Problem
from partybox.messages.view import Face
from partybox.web.backend import Backend
from partybox.words import phrase

CARDS_SHOWN = 20
PROBLEMS_SHOWN = 100


class Preview(Struct):
    pack: str
    replaces: bool
    kinds: dict[str, int]
    dealt: int
    """How many of the cards the current rating and tags let through."""
    cards: list[Face]
    problems: list[BadRow]
    all_problems: int
    notes: list[str]


def preview(backend: Backend, content: bytes, filename: str, kind: Kind | None) -> Preview:
    reading, settings, name = read_cards(content, filename, kind), backend.settings(), _pack_name(filename)
    return Preview(
        pack=name,
        replaces=any(pack.name == name for pack in backend.packs()),
        kinds=dict(Counter(card.kind for card in reading.cards)),
        dealt=sum(card.suits(settings.rating, settings.tags_left_out) for card in reading.cards),
        cards=[_face(backend, card) for card in reading.cards[:CARDS_SHOWN]],
        problems=reading.problems[:PROBLEMS_SHOWN],
        all_problems=len(reading.problems),
        notes=reading.notes,
    )


def install(backend: Backend, content: bytes, filename: str, kind: Kind | None) -> str:
    if not (cards := read_cards(content, filename, kind).cards):
        raise Problem(phrase("owner.upload.nothing_usable"))
    pack = shelf.install(backend.packs_dir, _pack_name(filename), cards)
    backend.reload_packs()
    return pack.name


def remove(backend: Backend, name: str) -> None:
    removed = shelf.remove(backend.packs_dir, name)
    backend.reload_packs()
    # A later pack of the same name would otherwise arrive switched off.
    if removed in (off := backend.settings().packs_off):
        backend.change_settings({"packs_off": tuple(pack for pack in off if pack != removed)})


def _face(backend: Backend, card: Card) -> Face:
    picture, suit = backend.drawn_as(card.effect if card.kind == "bonus" else card.kind)
    kind, rating = phrase(f"owner.kinds.{card.kind}"), phrase(f"owner.settings.rating_is_{card.rating}")
    title = phrase("owner.upload.card_title", kind=kind, rating=rating)
    return Face(picture, title, card.text, str(card.points) if card.kind == "task" else "", suit)


def _pack_name(filename: str) -> str:
    return shelf.pack_name(PurePath(filename).stem)
