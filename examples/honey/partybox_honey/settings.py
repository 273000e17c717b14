from typing import Annotated

from msgspec import Meta

from partybox.settings import GameSettings


class HoneySettings(GameSettings, frozen=True):
    game = "honey"

    bees: Annotated[int, Meta(ge=1, le=4)] = 2
