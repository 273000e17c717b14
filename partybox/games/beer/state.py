"""Where every card of a match of Beer! lies. The steps change this, and `game.py` puts them together."""

from msgspec import Struct, field

from partybox.cards.card import Card
from partybox.games.beer import deck, events
from partybox.rules.game import Game
from partybox.rules.words import Face, Line


class Player(Struct):
    hand: list[deck.Name] = field(default_factory=list)
    rounds: int = 0
    totals: int = 0
    knocks: int = 0
    blacked_out: bool = False
    has_waved: bool = False
    """They have waved off a category that was already picked."""
    open: bool = False
    """The first card of the hand lies face down, unseen even by its owner, and the rest lie face up."""

    @property
    def seen(self) -> list[deck.Name]:
        """The cards that their owner knows, and may play."""
        return self.hand[1:] if self.open else self.hand[:]

    def give_up(self, name: deck.Name) -> None:
        del self.hand[self.hand.index(name, int(self.open))]


class State(Game, kw_only=True):
    rounds: int
    short_pile: bool
    kiss: bool
    categories: list[Card]
    holdings: dict[int, Player]
    dealer: int
    teaches: bool = False
    """There was no lesson, so the first deal says what the game is about."""
    round: int = 0
    pile: list[deck.Name] = field(default_factory=list)
    played: list[deck.Name] = field(default_factory=list)
    aside: list[deck.Name] = field(default_factory=list)
    """The cards that a short draw pile leaves out of the round."""
    gone: list[Card] = field(default_factory=list)
    """Categories that were waved off."""
    knocker: int | None = None
    last_turns: list[int] | None = None
    """Who still has a turn, once the round is coming to its end."""

    def face(self, name: deck.Name) -> Face:
        return deck.face(name, self.kiss)

    @property
    def open_table(self) -> bool:
        return any(player.open for player in self.holdings.values())

    def draw(self, seat: int, *, face_down: bool = False) -> None:
        if not self.pile:
            self.pile, self.played = self.chance.shuffled(self.played), []
        self.reveals += 1
        name, hand = self.pile.pop(0), self.holdings[seat].hand
        if face_down:
            hand.insert(0, name)
        else:
            hand.append(name)
            self.report(events.Drawn(seat, name))
        if not self.pile and self.last_turns is None:
            self.last_turns = []
            self.tell(Line("beer.pile_out"))
