from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from partybox.settings import GameSettings


class YorshSettings(GameSettings, frozen=True):
    game = "yorsh"
    rulebook: ClassVar[Mapping[str, Any]] = {"bears": "shuffled", "bear_cards": "printed"}

    bears: Literal["spread", "shuffled"] = "spread"
    bear_cards: Literal["surprise", "printed"] = "surprise"
