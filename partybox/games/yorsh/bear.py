"""The Bear: a race for practice, and a race or a round for the card that is worth -5."""

from __future__ import annotations

from partybox.games.yorsh import decks, events, turns
from partybox.games.yorsh.state import State
from partybox.rules.placing import losers
from partybox.rules.prompts import AllPress, Answer, Placed, Race, Tell
from partybox.rules.steps import Step, Told
from partybox.rules.words import Face, Line

FACE = Face("bear", Line("yorsh.bear_card"), "-5")
SURPRISE = Face("bear", Line("yorsh.bear_card_surprise"), "-5")
SURPRISE_SECONDS = 0.9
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


def _news(game: State, drawer: int) -> tuple[Line, Line]:
    sighted = Line("yorsh.bear_drawn" if game.deck else "yorsh.last_bear", drawer)
    return sighted, Line("yorsh.drawer_races" if drawer in _racers(game, drawer) else "yorsh.safe", drawer)


def contest(game: State, drawer: int) -> Step[State]:
    return Ordeal(drawer) if game.surprises and game.bears_drawn > 1 and game.deck else Scramble(drawer)


class Sighting(Step[State]):
    drawer: int

    def ask(self, game: State) -> Tell:
        if game.surprises:
            return Tell(lines=(Line("yorsh.surprise"),), card=SURPRISE, seconds=SURPRISE_SECONDS, brief=True)
        return Tell(lines=_news(game, self.drawer), card=FACE)


class Ordeal(Step[State]):
    """A round in place of the race. If it finds no loser, the race does."""

    drawer: int

    def ask(self, game: State) -> AllPress | None:
        racers = _racers(game, self.drawer)
        return AllPress(seats=racers, played=tuple(game.rounds_played)) if len(racers) > 1 else None

    def run(self, game: State, answer: Answer) -> None:
        if not isinstance(answer, Placed):
            game.then(Scramble(self.drawer))
            return
        places = game.report_round(answer)
        last = losers(places) or tuple(places)
        if len(last) == 1:
            _catch(game, self.drawer, last[0], SURPRISE)
        else:
            game.then(Told((Line("yorsh.level_last", seats=last),), card=FACE), Scramble(self.drawer, last))


class Scramble(Step[State]):
    drawer: int
    only: tuple[int, ...] = ()
    """Those who were level at the end of a round, if that is what this race settles."""

    def without(self, game: State, seat: int) -> Scramble:
        self.only = () if seat in self.only else self.only
        return self

    def _field(self, game: State) -> tuple[int, ...]:
        return level if len(level := game.racers(self.only)) > 1 else _racers(game, self.drawer)

    def ask(self, game: State) -> Race | None:
        racers = self._field(game)
        lines = _news(game, self.drawer) if game.surprises and not self.only else ()
        race = Race(seats=racers, lines=lines, looks_for="last", head_starts=game.head_starts(racers))
        return race if len(racers) > 1 else None

    def run(self, game: State, answer: Answer) -> None:
        if not answer.seats:
            game.gone.append(decks.BEAR)
            game.report(events.BearCame(self.drawer, racers=[], loser=None))
            game.tell(Line("yorsh.no_race"), Line("yorsh.bear_has_left"), card=FACE)
            return
        for seat in self._field(game):
            game.holdings[seat].head_starts = 0
        _catch(game, self.drawer, answer.seats[0], FACE)


def _catch(game: State, drawer: int, loser: int, card: Face) -> None:
    missed = tuple(seat for seat in game.away if seat != drawer and seat not in game.no_race)
    game.reveals += 1
    game.holdings[loser].bears += 1
    for seat in missed:
        game.holdings[seat].extra += AWAY_POINTS
    game.report(events.BearCame(drawer, list(_racers(game, drawer)), loser))
    bears = game.holdings[loser].bears
    caught = Line(("yorsh.caught", "yorsh.caught_again", "yorsh.caught_often")[min(bears, 3) - 1], loser, n=bears)
    fined = [Line("yorsh.missed_race", seats=missed)] * bool(missed)
    game.tell(caught, *fined, Line("yorsh.bear_has_left"), to=[loser], card=card)


Steps = Practice | Sighting | Ordeal | Scramble
