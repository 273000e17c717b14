"""The end of a round: hands are shown one by one, the winners hand out their drinks, and the match goes on or ends."""

from __future__ import annotations

from msgspec import field

from partybox.games.beer import deck, events, turns
from partybox.games.beer.state import State
from partybox.rules.prompts import Answer, Choose, Tell, seat_options
from partybox.rules.steps import Drinks, Step
from partybox.rules.words import Board, Entry, Line

FAILED_KNOCK_DRINKS = 5
CARDS_WHEN_TIED = 3


def _order(game: State) -> list[int]:
    """The knocker's hand comes last."""
    last = game.knocker or game.dealer
    return sorted(game.players, key=lambda seat: (seat <= last, seat))


def _entry(game: State, seat: int, shown: bool, winner: bool) -> Entry:
    """An open hand is there from the start, and its hidden card is turned where it lies."""
    player = game.holdings[seat]
    names = deck.best_first(player.seen) + player.hand[:1] * (player.open and shown)
    cards = (*map(game.face, names), *[deck.FACE_DOWN] * (not shown))
    note = Line("beer.badge_knocked") if seat == game.knocker else None
    return Entry(seat, (deck.total(names),), cards, winner, note)


def _board(game: State, shown: list[int], winners: tuple[int, ...] = ()) -> Board:
    seats = (seat for seat in _order(game) if seat in shown or game.holdings[seat].open)
    entries = tuple(_entry(game, seat, seat in shown, seat in winners) for seat in seats)
    return Board(Line("beer.showdown", n=game.round), (Line("beer.column_total"),), entries, len(game.players))


class Call(Step[State]):
    """The first showdown is explained before any card is turned."""

    def ask(self, game: State) -> Tell:
        return Tell(seats=game.here(_order(game)[:1]), lines=(Line("beer.turn_them"),), board=_board(game, []))


class Show(Step[State]):
    shown: list[int] = field(default_factory=list)

    def _next(self, game: State) -> int | None:
        return next((seat for seat in _order(game) if seat not in self.shown), None)

    def ask(self, game: State) -> Tell | None:
        if (seat := self._next(game)) is None:
            return None
        line = Line("beer.shows", seat, n=deck.total(game.holdings[seat].hand))
        return Tell(seats=game.here([seat]), lines=(line,), board=_board(game, [*self.shown, seat]))

    def run(self, game: State, answer: Answer) -> None:
        if seat := self._next(game):
            game.then(Show([*self.shown, seat]))
            return
        totals = {seat: deck.total(player.hand) for seat, player in sorted(game.holdings.items())}
        winners = tuple(seat for seat in totals if totals[seat] == max(totals.values()))
        for seat, player in game.holdings.items():
            player.totals += totals[seat]
            player.rounds += seat in winners
        seats = [events.Shown(seat, list(game.holdings[seat].hand), totals[seat]) for seat in totals]
        game.report(events.Showdown(game.knocker, list(winners), seats))
        game.then(EndRound())
        for seat in reversed(winners):
            cards = [name for name in deck.best_first(game.holdings[seat].hand) if name in deck.DRINKS]
            game.then(HandOut(seat, cards[:CARDS_WHEN_TIED] if len(winners) > 1 else cards))
        if game.knocker and game.knocker not in winners:
            line = Line("beer.knock_failed", game.knocker)
            game.then(Drinks({game.knocker: FAILED_KNOCK_DRINKS}, (line,), turns.KNOCK))
        game.then(Crown(winners))


class Crown(Step[State]):
    winners: tuple[int, ...]

    def without(self, game: State, seat: int) -> Crown | None:
        self.winners = tuple(winner for winner in self.winners if winner != seat)
        return self if self.winners else None

    def ask(self, game: State) -> Tell:
        line = Line("beer.round_won" if len(self.winners) == 1 else "beer.round_tied", seats=self.winners)
        return Tell(seats=game.here(self.winners), lines=(line,), board=_board(game, game.players, self.winners))


class HandOut(Step[State]):
    seat: int
    cards: list[deck.Name]
    given: dict[int, int] = field(default_factory=dict)

    def ask(self, game: State) -> Choose | None:
        if not self.cards:
            return None
        others = game.others(self.seat)
        least_served = min(others, key=lambda seat: self.given.get(seat, 0))
        return Choose(
            seats=(self.seat,),
            lines=(Line("beer.hand_out", self.seat, n=deck.DRINKS[self.cards[0]]),),
            card=game.face(self.cards[0]),
            options=seat_options(others),
            cursor=others.index(least_served),
        )

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice:
            target = int(answer.choice)
            self.given[target] = self.given.get(target, 0) + deck.DRINKS[self.cards.pop(0)]
            game.then(self)
        else:
            game.then(self._served())

    def without(self, game: State, seat: int) -> HandOut | Drinks:
        self.given.pop(seat, None)
        return self._served() if seat == self.seat else self

    def _served(self) -> Drinks:
        return Drinks(self.given, (Line("beer.round_served", self.seat),))


class EndRound(Step[State]):
    def run(self, game: State, answer: Answer) -> None:
        if game.round < game.rounds:
            game.then(turns.NewRound())
            return
        ranks = {seat: (player.rounds, player.totals) for seat, player in sorted(game.holdings.items())}
        game.winners = [seat for seat in ranks if ranks[seat] == max(ranks.values())]
        seats = [events.Score(seat, rounds, totals) for seat, (rounds, totals) in ranks.items()]
        game.report(events.MatchOver(game.winners, seats))


Steps = Call | Show | Crown | HandOut | EndRound
