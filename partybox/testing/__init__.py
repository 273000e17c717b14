"""For a game's own tests, which can then read like play. See docs/adding-a-game.md."""

from partybox.testing.party import Party, smash
from partybox.testing.play import Play, setup
from partybox.testing.walk import Walk, copy

__all__ = ["Party", "Play", "Walk", "copy", "setup", "smash"]
