from partybox.rules.bot import Bot


class YorshBot(Bot):
    """A bonus is played from the menu, so this bot opens it now and then."""

    meddles = 0.15
