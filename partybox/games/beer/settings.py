from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from partybox.settings import GameSettings, Settings


class BeerSettings(GameSettings, frozen=True):
    game = "beer"
    rulebook: ClassVar[Mapping[str, Any]] = {"draw_pile": "full", "hookup": "kiss"}

    draw_pile: Literal["short", "full"] = "short"
    hookup: Literal["high-five", "kiss"] = "high-five"


def allows_a_kiss(settings: Settings) -> bool:
    return settings.of(BeerSettings).hookup == "kiss" and settings.rating != "family"
