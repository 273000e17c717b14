"""The final count. A tie goes to the one with fewer Bears, then to the fastest in a last race."""

from __future__ import annotations

from partybox.games.yorsh import events
from partybox.games.yorsh.state import State
from partybox.rules.prompts import Answer, Race
from partybox.rules.steps import Step, Told
from partybox.rules.words import Line


def _leaders(game: State) -> tuple[int, ...]:
    ranks = {seat: (game.holdings[seat].score, -game.holdings[seat].bears) for seat in game.players}
    return tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))


class Count(Step[State]):
    def run(self, game: State, answer: Answer) -> None:
        game.then(Decide())
        if len(leaders := _leaders(game)) > 1:
            # A race would be unfair to a leader who can't run it.
            how = "yorsh.tie_race" if game.racers(leaders) == leaders else "coin"
            game.then(Told((Line("yorsh.tie", seats=leaders), Line(how))))


class Decide(Step[State]):
    def ask(self, game: State) -> Race | None:
        leaders = _leaders(game)
        if len(leaders) == 1 or game.racers(leaders) != leaders:
            return None
        return Race(seats=leaders, looks_for="first", head_starts=game.head_starts(leaders))

    def run(self, game: State, answer: Answer) -> None:
        game.winners = list(answer.seats) or [game.chance.pick(_leaders(game))]
        seats = [
            events.Score(
                seat, [card.points for card in held.tasks], held.bears, len(held.bonuses), held.extra, held.score
            )
            for seat, held in sorted(game.holdings.items())
        ]
        game.report(events.Counted(game.winners, seats))


Steps = Count | Decide
