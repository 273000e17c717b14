"""Where every card of a game of Yorsh lies. The steps change this, and `game.py` puts them together."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field

from partybox.cards.card import Card
from partybox.games.yorsh import decks, events
from partybox.rules.game import Game

BEAR_POINTS = -5


class Holdings(Struct):
    tasks: list[Card] = field(default_factory=list)
    bonuses: list[Card] = field(default_factory=list)
    bears: int = 0
    extra: int = 0
    head_starts: int = 0
    attempts: int = 0
    has_waved: bool = False
    """Only their first Not OK on a task draws another, so that it is no way to shop for an easy card."""

    @property
    def parts(self) -> tuple[int, ...]:
        return sum(card.points for card in self.tasks), BEAR_POINTS * self.bears, len(self.bonuses), self.extra

    @property
    def score(self) -> int:
        return sum(self.parts)


class State(Game, kw_only=True):
    penalty: int
    no_race: tuple[int, ...]
    deck: list[decks.TaskOrBear]
    bonus_deck: list[Card]
    spares: list[Card]
    holdings: dict[int, Holdings]
    lasting: list[Any] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    gone: list[decks.TaskOrBear] = field(default_factory=list)
    """Cards that were waved off, or that a leaver had won."""
    surprises: bool = False
    """Bear cards come unannounced, and all but the first and the last call a round."""
    silence_is_judged: bool = False
    """A task whose offer runs out goes to the vote, since a newcomer may perform without pressing anything."""
    brisk: bool = False
    """A bonus holds up the table only while somebody might cancel it."""
    in_effect: list[Any] = field(default_factory=list)
    bears_drawn: int = 0
    starter: int = 0
    turn: int = 0

    def give_bonus(self, seat: int, card: Card) -> None:
        """Into a player's hand, or under the deck if they have left."""
        (self.holdings[seat].bonuses if seat in self.holdings else self.bonus_deck).append(card)

    def draw_bonus(self, seat: int) -> None:
        self.reveals += 1
        card = self.bonus_deck.pop(0)
        self.give_bonus(seat, card)
        self.report(events.BonusDrawn(seat, card.effect, card.text))

    def settle_bonuses(self, seat: int | None = None) -> None:
        """Bonuses in effect go under the deck once they are old, or once `seat` has a newer card to say Not OK to."""
        for step in list(self.in_effect):
            if not step.turns_left or seat in step.aimed_at(self):
                self.in_effect.remove(step)
                self.bonus_deck.append(step.played.card)

    def racers(self, seats: Iterable[int]) -> tuple[int, ...]:
        return tuple(seat for seat in self.here(seats) if seat not in self.no_race)

    def head_starts(self, racers: Iterable[int]) -> tuple[int, ...]:
        return tuple(seat for seat in racers for _ in range(self.holdings[seat].head_starts))
