"""Beer!, as the table sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Self

from msgspec import field

from partybox.cards.card import Card
from partybox.games.beer import category, deck, looks, plays, showdown, turns
from partybox.games.beer.bot import BeerBot
from partybox.games.beer.settings import BeerSettings, allows_a_kiss
from partybox.games.beer.state import Player, State
from partybox.rules.game import Length, Offer, Setup
from partybox.rules.prompts import Option
from partybox.rules.steps import CommonStep
from partybox.rules.words import Board, Entry, Face, Line, Standing, reading
from partybox.settings import Settings

ROUNDS: dict[Length, int] = {"short": 2, "medium": 4, "long": 6}

BeerStep = CommonStep | turns.Steps | plays.Steps | category.Steps | showdown.Steps


class Beer(State, kw_only=True, tag="beer"):
    name = "beer"
    lesson = ("six", "three", "knock", "trophy")
    teaches_in_play = True
    far_behind = 2
    settings = BeerSettings
    bot = BeerBot()
    place = 2
    advert = "beer"
    suits = looks.SUITS
    dry_drawings = looks.DRY_DRAWINGS
    sounds = looks.SOUNDS

    stack: list[BeerStep] = field(default_factory=list)

    @classmethod
    def cards_needed(cls, length: Length, players: int) -> Mapping[str, int]:
        # About three Category cards are played in a round.
        return {"category": 3 * category.ON_A_CARD * ROUNDS[length]}

    @classmethod
    def minutes(cls, offer: Offer) -> float:
        """Fitted to the model table, which knocks sooner when it can see that it leads."""
        a_round = offer.players - 1.25 if offer.face_up else 1.35 * offer.players
        slower = 1 if offer.settings.brisk else 1.35 if offer.face_up else 1.1
        return ROUNDS[offer.length] * a_round * slower

    @classmethod
    def deal(cls, setup: Setup) -> Self:
        rounds, own = ROUNDS[setup.length], setup.settings.of(BeerSettings)
        game = cls(
            chance=setup.chance,
            players=sorted(setup.players),
            rounds=rounds,
            short_pile=own.draw_pile == "short",
            kiss=allows_a_kiss(setup.settings),
            teaches=setup.settings.brisk,
            categories=list(setup.cards["category"][: deck.COPIES["category"] * category.ON_A_CARD * rounds]),
            holdings={seat: Player() for seat in setup.players},
            dealer=setup.chance.pick(sorted(setup.players)),
        )
        game.then(turns.NewRound())
        return game

    def standing(self, seat: int) -> Standing:
        player = self.holdings[seat]
        # Open hands need the room that the dealer's badge would take.
        deals = seat == self.dealer and not self.open_table
        marks = {"knocked": seat == self.knocker, "blackout": player.blacked_out, "dealer": deals}
        badges = tuple(Line(f"beer.badge_{mark}") for mark in marks if marks[mark])
        return Standing(player.rounds, len(player.hand), badges, deck.total(player.seen) if self.shows(seat) else None)

    def shows(self, seat: int) -> tuple[Face, ...]:
        player = self.holdings[seat]
        return tuple(map(self.face, deck.best_first(player.seen))) if player.open and not self._gathered_in else ()

    @property
    def _gathered_in(self) -> bool:
        """The showdown is over, and the next round is not yet dealt."""
        return self.over or isinstance(self.stack[0], showdown.EndRound)

    def exposed(self) -> None:
        """A hand that can no longer be kept secret is laid open at once. No other changes until the next deal."""
        for seat, player in self.holdings.items():
            player.open |= seat in self.face_up

    def result(self) -> Board:
        entries = tuple(
            Entry(seat, (player.totals, player.rounds), winner=seat in self.winners)
            for seat, player in sorted(self.holdings.items())
        )
        columns = Line("beer.column_totals"), Line("beer.column_rounds")
        return Board(Line("beer.the_match"), columns, entries, len(entries))

    def piles(self) -> Sequence[tuple[Line, int]]:
        return (Line("beer.pile_draw"), len(self.pile)), (Line("beer.pile_played"), len(self.played))

    def hand(self, seat: int) -> tuple[Option, ...]:
        held = self.holdings[seat].seen
        return tuple(
            Option(name, Line(f"beer.titles.{name}"), face=self.face(name), copies=held.count(name))
            for name in deck.COPIES
            if name in held
        )

    def hand_summary(self, seat: int) -> Line:
        player = self.holdings[seat]
        return Line("beer.total_showing" if player.open else "hand.total", n=deck.total(player.seen))

    def coming(self) -> Iterable[Line]:
        return [reading(card) for card in self.categories[: category.ON_A_CARD]]

    def bravery(self) -> Mapping[int, int]:
        return {seat: player.knocks for seat, player in self.holdings.items()}

    def wave_off(self, seat: int) -> None:
        category.note_wave(self, seat)
        super().wave_off(seat)

    def seat(self, seat: int) -> None:
        """A newcomer who enters in mid-round, to keep the game alive, needs a hand too."""
        self.holdings[seat] = player = Player(open=self.open_table or seat in self.face_up)
        while self.aside and len(player.hand) < deck.HAND_SIZE:
            player.hand.append(self.aside.pop())
        if self.round and (short := deck.HAND_SIZE - len(player.hand)):
            # A leaver's hand lies at the bottom of the pile, and may be all that there is of it.
            mixed, left = self.chance.shuffled(self.pile + self.played), max(len(self.pile) - short, 0)
            player.hand += mixed[:short]
            self.pile, self.played = mixed[short : short + left], mixed[short + left :]
        if not self.pile and self.last_turns is None:
            self.last_turns = []
        for step in self.stack:
            if isinstance(step, showdown.HandOut):
                step.cards = []  # Or they would all be for the newcomer, who wasn't in that round.

    def unseat(self, seat: int) -> None:
        self.pile += self.holdings.pop(seat).hand
        self.knocker = None if self.knocker == seat else self.knocker

    def tighten(self, settings: Settings) -> None:
        if self.kiss and not allows_a_kiss(settings):
            plays.call_off_kisses(self)

    def withdraw(self, cards: Collection[Card]) -> None:
        self.categories = [card for card in self.categories if card not in cards]
