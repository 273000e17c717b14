from __future__ import annotations

from typing import ClassVar, Self

from msgspec import Struct, field

from partybox.messages.cues import Sound
from partybox.messages.events import GameOver
from partybox.rules.game import Game, Length, Offer, Setup
from partybox.rules.placing import ABSENT, losers
from partybox.rules.prompts import AllPress, Answer, Placed
from partybox.rules.steps import CommonStep, Drinks, Step, Told
from partybox.rules.words import Board, Entry, Line, Standing

ROUNDS: dict[Length, int] = {"short": 10, "medium": 20, "long": 30}
ROUND_SECONDS = 25
"""With its lesson and its result."""
FIRST_PLACE = 10


class Score(Struct, frozen=True):
    seat: int
    points: int
    rounds: int


class NightOver(GameOver, frozen=True, tag="game_over"):
    seats: list[Score]


class Player(Struct):
    points: int = 0
    gained: int = 0
    """In the last round."""
    wins: int = 0


def points_for(placed: Placed) -> dict[int, int]:
    """From ten for the first to none for the last, however many play. One alone gets a tenth of their score."""
    behind = len(placed.scores) - 1
    return {
        seat: 0
        if score == ABSENT.score
        else round(FIRST_PLACE * (1 - (placed.places[seat] - 1) / behind if behind else score / 100))
        for seat, score in placed.scores.items()
    }


class NextRound(Step["BearNight"]):
    def run(self, game: BearNight, answer: Answer) -> None:
        if game.played == game.rounds:
            game.finish()
            return
        entering = tuple(game.newcomers)
        game.admit_newcomers()
        game.then(Round())
        news = [Line("dealt_in", seats=entering)] * bool(entering) + [Line("bear.last_round")] * game.on_the_last
        if news:
            game.then(Told(tuple(news), with_scores=True))


class Round(Step["BearNight"]):
    def ask(self, game: BearNight) -> AllPress | None:
        seats = tuple(seat for seat in game.present if seat not in game.sit_out)
        return AllPress(seats=seats, played=tuple(game.rounds_played), may_race=True, is_turn=True) if seats else None

    def run(self, game: BearNight, answer: Answer) -> None:
        if self.ask(game) is None:
            game.played = game.rounds
            game.then(Told((Line("bear.nobody_can_play"),)), NextRound())
        elif isinstance(answer, Placed):
            self._score(game, answer)
        else:
            game.then(Told((Line("bear.nobody"),), with_scores=True), NextRound())

    def _score(self, game: BearNight, placed: Placed) -> None:
        points, places, times = points_for(placed), game.report_round(placed), 2 if game.on_the_last else 1
        # A seat that is left out of rounds keeps pace with the table.
        points |= dict.fromkeys(game.here(game.sit_out), round(sum(points.values()) / len(points)))
        last = losers(places)
        for seat, player in game.holdings.items():
            player.gained = times * points.get(seat, 0)
            player.points += player.gained
            player.wins += bool(last) and places.get(seat) == 1
        game.played += 1
        news = (
            Drinks(dict.fromkeys(last, 1), (), with_scores=True)
            if last
            else Told((Line("bear.scores"),), with_scores=True)
        )
        game.then(news, NextRound())


class BearNight(Game, kw_only=True, tag="bear"):
    name = "bear"
    place = 3
    least_players = 1
    far_behind = 15
    advert = "bear"
    suits: ClassVar[dict[str, str]] = {"bear": "blood"}
    sounds: ClassVar[dict[Sound, tuple[str, ...]]] = {
        "roar": ("welcome",),
        "bonus": ("last_round",),
        "count": ("scores",),
    }

    rounds: int
    sit_out: tuple[int, ...]
    holdings: dict[int, Player]
    played: int = 0
    stack: list[CommonStep | NextRound | Round] = field(default_factory=list)

    @classmethod
    def minutes(cls, offer: Offer) -> float:
        return ROUNDS[offer.length] * ROUND_SECONDS / 60

    @classmethod
    def deal(cls, setup: Setup) -> Self:
        game = cls(
            chance=setup.chance,
            players=sorted(setup.players),
            rounds=ROUNDS[setup.length],
            sit_out=setup.settings.no_race_seats,
            holdings={seat: Player() for seat in setup.players},
        )
        game.then(Told((Line("bear.welcome", n=game.rounds),), game.present), NextRound())
        return game

    @property
    def on_the_last(self) -> bool:
        return self.played == self.rounds - 1

    def finish(self) -> None:
        """Rounds won break a tie, and players who are still level share the win."""
        ranks = {seat: (player.points, player.wins) for seat, player in sorted(self.holdings.items())}
        self.winners = [seat for seat in ranks if ranks[seat] == max(ranks.values())]
        self.report(NightOver(self.winners, [Score(seat, *rank) for seat, rank in ranks.items()]))

    def standing(self, seat: int) -> Standing:
        return Standing(self.holdings[seat].points)

    def scores(self) -> Board:
        held = self.holdings
        before = sorted(self.players, key=lambda seat: held[seat].gained - held[seat].points)
        entries = tuple(
            Entry(
                seat,
                (held[seat].gained, held[seat].points),
                before=(before.index(seat), held[seat].points - held[seat].gained),
            )
            for seat in sorted(before, key=lambda seat: -held[seat].points)
        )
        title = Line("bear.after_round", n=self.played, text=str(self.rounds))
        return Board(title, (Line("bear.column_round"), Line("bear.column_points")), entries, len(entries))

    def result(self) -> Board:
        entries = tuple(
            Entry(seat, (player.wins, player.points), winner=seat in self.winners)
            for seat, player in sorted(self.holdings.items())
        )
        return Board(
            Line("bear.titles.bear"), (Line("bear.column_wins"), Line("bear.column_points")), entries, len(entries)
        )

    def seat(self, seat: int) -> None:
        """A latecomer starts level with the last, so that they have something to play for."""
        self.holdings[seat] = Player(min((player.points for player in self.holdings.values()), default=0))

    def unseat(self, seat: int) -> None:
        del self.holdings[seat]
