"""What the whole table can see. It is all that the stage and the bot are told."""

from msgspec import Struct

COMBS = 8


class Hive(Struct, frozen=True):
    bees: int
    """How many of the combs have a bee asleep in them."""
    spoons: int = 0
    """At stake in this turn."""
    awake: bool = False
