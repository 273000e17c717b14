"""The Bear's races: for practice, and for the card that is worth -5."""

from __future__ import annotations

from partybox.games.yorsh import decks, events, turns
from partybox.games.yorsh.state import State
from partybox.rules.prompts import Answer, Race, Tell
from partybox.rules.steps import Step
from partybox.rules.words import Face, Line

FACE = Face("bear", Line("yorsh.bear_card"), "-5")
AWAY_POINTS = -2


class Practice(Step[State]):
    def ask(self, game: State) -> Race | None:
        racers = game.racers(game.players)
        return Race(seats=racers, looks_for="first") if len(racers) > 1 else None

    def run(self, game: State, answer: Answer) -> None:
        game.starter = answer.seats[0] if answer.seats else game.chance.pick(game.present)
        game.report(events.Starter(game.starter))
        turns.begin_turn(game, game.starter)
        game.tell(Line("yorsh.starts" if answer.seats else "yorsh.starts_by_lot", game.starter), to=[game.starter])


def _racers(game: State, drawer: int) -> tuple[int, ...]:
    others = game.racers(seat for seat in game.players if seat != drawer)
    return others if len(others) > 1 else game.racers(game.players)


class Sighting(Step[State]):
    drawer: int

    def ask(self, game: State) -> Tell:
        sighted = Line("yorsh.bear_drawn" if game.deck else "yorsh.last_bear", self.drawer)
        safety = Line("yorsh.drawer_races" if self.drawer in _racers(game, self.drawer) else "yorsh.safe", self.drawer)
        return Tell(lines=(sighted, safety), card=FACE)


class Scramble(Step[State]):
    drawer: int

    def ask(self, game: State) -> Race | None:
        racers = _racers(game, self.drawer)
        return Race(seats=racers, looks_for="last", head_starts=game.head_starts(racers)) if len(racers) > 1 else None

    def run(self, game: State, answer: Answer) -> None:
        if not answer.seats:
            game.gone.append(decks.BEAR)
            game.report(events.BearCame(self.drawer, racers=[], loser=None))
            game.tell(Line("yorsh.no_race"), Line("yorsh.bear_has_left"), card=FACE)
            return
        racers, loser = _racers(game, self.drawer), answer.seats[0]
        missed = tuple(seat for seat in game.away if seat != self.drawer and seat not in game.no_race)
        game.reveals += 1
        game.holdings[loser].bears += 1
        for seat in racers:
            game.holdings[seat].head_starts = 0
        for seat in missed:
            game.holdings[seat].extra += AWAY_POINTS
        game.report(events.BearCame(self.drawer, list(racers), loser))
        bears = game.holdings[loser].bears
        caught = Line(("yorsh.caught", "yorsh.caught_again", "yorsh.caught_often")[min(bears, 3) - 1], loser, n=bears)
        fined = [Line("yorsh.missed_race", seats=missed)] * bool(missed)
        game.tell(caught, *fined, Line("yorsh.bear_has_left"), to=[loser], card=FACE)


Steps = Practice | Sighting | Scramble
