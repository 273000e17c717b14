"""The owner's settings form, made from the settings' own declarations."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec import Struct, inspect

from partybox import settings
from partybox.messages.errors import Problem
from partybox.settings import Declared, Settings

# These could deafen the room, need a restart or something installed, or would shut the owner out.
SET_ON_THE_BOX = ("max_volume", "voice", "fullscreen", "buttons", "debounce_ms", "web", "web_port")


class Field(Struct):
    key: str
    help: str
    value: Any
    allowed: str
    choices: tuple[object, ...]


def changeable() -> dict[str, Declared]:
    """Free text and maps are left out as a kind: they name files, addresses, voices and pins."""
    return {
        key: setting
        for key, setting in settings.declared().items()
        if key not in SET_ON_THE_BOX and not isinstance(setting.shape, inspect.StrType | inspect.DictType)
    }


def fields(current: Settings) -> list[Field]:
    return [
        Field(key, setting.help, current.value(key), settings.allowed(setting.shape), _choices(setting))
        for key, setting in changeable().items()
    ]


def _choices(setting: Declared) -> tuple[object, ...]:
    if not isinstance(setting.shape, inspect.LiteralType):
        return ()
    # msgspec sorts them, and the order in which they were declared is the meaningful one.
    return get_args(setting.annotation)


def checked(values: Mapping[str, object]) -> dict[str, Any]:
    """All of them, or a `Problem` for the first that is wrong."""
    for key in values.keys() & settings.declared().keys() - changeable().keys():
        raise Problem(f"{key} can't be changed from this page: set it in the box's settings file")
    return {key: settings.check(key, value) for key, value in values.items()}
