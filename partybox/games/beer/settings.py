from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from partybox.settings import GameSettings


class BeerSettings(GameSettings, frozen=True):
    game = "beer"
    rulebook: ClassVar[Mapping[str, Any]] = {"draw_pile": "full", "hookup": "kiss"}

    draw_pile: Literal["short", "full"] = "short"
    hookup: Literal["high-five", "kiss"] = "high-five"
