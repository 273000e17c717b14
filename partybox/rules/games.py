"""Every game that is installed. To add one, give it an entry point: see docs/adding-a-game.md."""

from partybox import extensions
from partybox.rules.game import Game

GAMES: tuple[type[Game], ...] = tuple(
    game.value for game in extensions.loaded(extensions.GAMES).values() if issubclass(game.value, Game)
)
