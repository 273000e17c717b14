"""How bots play a game, in the demo and in simulations. A game that needs more wit brings a subclass."""

from random import Random
from typing import Any, ClassVar, NamedTuple


class Choice(NamedTuple):
    """No more than a player sees."""

    keys: tuple[str, ...]
    """The options that can be picked."""
    likely: str | None
    """The one that the cursor starts on."""
    on_show: Any = None
    """What `Game.on_show` gave."""


class Bot:
    meddles: ClassVar[float] = 0
    """The chance that a bot who holds cards opens its menu during a piece of news."""

    def choose(self, choice: Choice, rng: Random) -> str:
        """The likely option, most of the time."""
        return choice.likely if rng.random() < 0.75 and choice.likely else rng.choice(choice.keys)
