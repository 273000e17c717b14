from random import Random

from partybox.rules.bot import Bot, Choice
from partybox_honey.hive import COMBS, Hive


class HoneyBot(Bot):
    def choose(self, choice: Choice, rng: Random) -> str:
        """Dips for as long as it stands to win more than it stands to lose."""
        match choice.on_show:
            case Hive(bees, spoons):
                return "dip" if COMBS - bees > bees * spoons else "stop"
            case _:
                return super().choose(choice, rng)
