from random import Random

from partybox.games.beer.deck import COPIES
from partybox.rules.bot import Bot, Choice


class BeerBot(Bot):
    def choose(self, choice: Choice, rng: Random) -> str:
        """On a turn the cursor already keeps high cards, and knocks on a good hand or good odds."""
        sees_its_hand = "numbers" not in choice.keys and not COPIES.keys().isdisjoint(choice.keys)
        return choice.likely if sees_its_hand and choice.likely else super().choose(choice, rng)
