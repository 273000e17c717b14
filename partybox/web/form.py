"""The owner's settings form, made from the settings' own declarations."""

import contextlib
from collections.abc import Mapping
from typing import Any, get_args

from msgspec import Struct, inspect

from partybox import settings
from partybox.extensions import GAMES, loaded
from partybox.messages.errors import Problem
from partybox.settings import Declared, Settings
from partybox.words import phrase
from partybox.words.games import game_words

# These could deafen the room, need a restart or something installed, or would shut the owner out.
SET_ON_THE_BOX = ("max_volume", "voice", "fullscreen", "buttons", "debounce_ms", "web", "web_port")


class Choice(Struct):
    value: object
    label: str


class Field(Struct):
    key: str
    title: str
    help: str
    value: Any
    allowed: str
    choices: list[Choice]


def changeable() -> dict[str, Declared]:
    """Free text and maps are left out as a kind: they name files, addresses, voices and pins."""
    return {
        key: setting
        for key, setting in settings.declared().items()
        if key not in SET_ON_THE_BOX and not isinstance(setting.shape, inspect.StrType | inspect.DictType)
    }


def fields(current: Settings) -> list[Field]:
    return [_field(setting, current.value(key)) for key, setting in changeable().items()]


def _field(setting: Declared, value: object) -> Field:
    """A game needn't give its settings titles, or their values labels: their names will do."""
    game, _, name = settings.FULL_NAMES.get(setting.key, setting.key).rpartition(".")

    def label(suffix: str, otherwise: str) -> str:
        key = f"{game or 'owner'}.settings.{name}_{suffix}"
        with contextlib.suppress(Problem, KeyError):
            return game_words(loaded(GAMES)[game]).text(key) if game else phrase(key)
        return otherwise

    # msgspec sorts them, and the order in which they were declared is the meaningful one.
    values = get_args(setting.annotation) if isinstance(setting.shape, inspect.LiteralType) else ()
    choices = [Choice(each, label(f"is_{each}", str(each))) for each in values]
    title = label("title", name.replace("_", " ").capitalize())
    return Field(setting.key, title, setting.help, value, settings.allowed(setting.shape), choices)


def checked(values: Mapping[str, object]) -> dict[str, Any]:
    """All of them, or a `Problem` for the first that is wrong."""
    for key in values.keys() & settings.declared().keys() - changeable().keys():
        raise Problem(phrase("owner.form.set_on_the_box", setting=key))
    return {key: settings.check(key, value) for key, value in values.items()}
