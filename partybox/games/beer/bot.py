from random import Random

from partybox.games.beer.deck import COPIES, HAND_SIZE
from partybox.rules.bot import Bot, Choice


class BeerBot(Bot):
    def choose(self, choice: Choice, rng: Random) -> str:
        """On a turn the cursor already keeps high cards, and knocks on a good hand."""
        sees_its_hand = 0 < len(COPIES.keys() & choice.keys) <= HAND_SIZE
        return choice.likely if sees_its_hand and choice.likely else super().choose(choice, rng)
