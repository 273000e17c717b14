"""The packs on the owner's page, and a card file from it: what the box makes of it, and keeping it. All take time."""

import contextlib
import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

import msgspec
from msgspec import Struct

from partybox.cards import shelf
from partybox.cards.card import Card, Kind, Pack
from partybox.cards.care.screening import at_a_glance, sift, unchecked_when_dry
from partybox.cards.entry import BadRow
from partybox.cards.reading import read_cards
from partybox.messages.errors import Problem
from partybox.messages.view import Face
from partybox.settings import Settings
from partybox.web.backend import Backend
from partybox.words import phrase

CARDS_SHOWN = 20
PROBLEMS_SHOWN = 100


class CardFile(Struct):
    name: str
    kind: Kind | None = None
    read: str = ""
    replaces: str = ""
    """With `read`, as the file's preview gave them."""


class Listed(Struct):
    name: str
    version: str
    cards: int
    dealt: int
    built_in: bool
    on: bool
    checked: bool
    unchecked: int
    """How many cards a dry night leaves out, or would but for the owner's mark, for want of a known language."""


class Preview(Struct):
    pack: str
    read: str
    """The version of the cards that were read."""
    replaces: str
    """The version of the pack that has this name already, if any."""
    on: bool
    kinds: dict[str, int]
    dealt: int
    """How many of the cards the current rating and tags let through."""
    unchecked: int
    cards: list[Face]
    problems: list[BadRow]
    all_problems: int
    notes: list[str]


def listed(backend: Backend) -> list[Listed]:
    settings = backend.settings()
    return [_listed(pack, settings) for pack in backend.packs()]


def preview(backend: Backend, content: bytes, filename: str, kind: Kind | None) -> Preview:
    reading, settings, name = read_cards(content, filename, kind), backend.settings(), _pack_name(filename)
    pack = at_a_glance(Pack(name, tuple(reading.cards)))
    return Preview(
        pack=name,
        read=_version(reading.cards),
        replaces=_installed(backend, name),
        on=name not in settings.packs_off,
        kinds=dict(Counter(card.kind for card in reading.cards)),
        dealt=len(sift(pack, settings).cards),
        unchecked=unchecked_when_dry(pack),
        cards=[_face(backend, card) for card in reading.cards[:CARDS_SHOWN]],
        problems=reading.problems[:PROBLEMS_SHOWN],
        all_problems=len(reading.problems),
        notes=reading.notes,
    )


def install(backend: Backend, content: bytes, filename: str, kind: Kind | None, read: str, replaces: str) -> Listed:
    """Only what the preview showed, and only in place of what it said. Asking twice does no more than asking once."""
    name = _pack_name(filename)
    if not (cards := read_cards(content, filename, kind).cards):
        raise Problem(phrase("owner.upload.nothing_usable"))
    if _version(cards) != read:
        raise Problem(phrase("owner.file_changed"))
    if _installed(backend, name) not in (replaces, read):
        raise Problem(phrase("owner.packs.stale", pack=name))
    pack = shelf.install(backend.packs_dir, name, cards)
    backend.reload_packs()
    return _listed(pack, backend.settings())


def remove(backend: Backend, name: str, version: str | None) -> None:
    if version is not None and _installed(backend, shelf.pack_name(name)) not in (version, ""):
        raise Problem(phrase("owner.packs.stale", pack=name))
    removed = shelf.remove(backend.packs_dir, name)
    backend.reload_packs()
    # A later pack of the same name would otherwise arrive switched off. This one is gone even if that can't be saved.
    if removed in backend.settings().packs_off:
        with contextlib.suppress(Problem):
            backend.change_settings(lambda now: {"packs_off": tuple(pack for pack in now.packs_off if pack != removed)})


def mark_checked(backend: Backend, name: str, version: str, checked: bool) -> None:
    """The owner vouches only for the cards that the page showed."""
    if _installed(backend, shelf.pack_name(name)) != version:
        raise Problem(phrase("owner.packs.stale", pack=name))
    shelf.mark_checked(backend.packs_dir, name, checked)
    backend.reload_packs()


def _listed(pack: Pack, settings: Settings) -> Listed:
    on, pack = pack.name not in settings.packs_off, at_a_glance(pack)
    dealt = len(sift(pack, settings).cards) if on else 0
    unchecked = unchecked_when_dry(msgspec.structs.replace(pack, checked=False))
    return Listed(pack.name, _version(pack.cards), len(pack.cards), dealt, pack.built_in, on, pack.checked, unchecked)


def _version(cards: Sequence[Card]) -> str:
    return hashlib.sha256(msgspec.json.encode(cards)).hexdigest()[:16]


def _installed(backend: Backend, name: str) -> str:
    """As it is on the disk, where `partybox cards add` may have put one that the box has yet to read."""
    return next((_version(pack.cards) for pack in shelf.load_packs(backend.packs_dir)[0] if pack.name == name), "")


def _face(backend: Backend, card: Card) -> Face:
    picture, suit = backend.drawn_as(card.effect if card.kind == "bonus" else card.kind)
    kind, rating = phrase(f"owner.kinds.{card.kind}"), phrase(f"owner.settings.rating_is_{card.rating}")
    title = phrase("owner.upload.card_title", kind=kind, rating=rating)
    return Face(picture, title, card.text, str(card.points) if card.kind == "task" else "", suit)


def _pack_name(filename: str) -> str:
    return shelf.pack_name(PurePath(filename).stem)
