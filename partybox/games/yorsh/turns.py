"""Whose turn it is, and the card that they draw."""

from __future__ import annotations

from partybox.cards.card import Card
from partybox.games.yorsh import bear, count, tasks
from partybox.games.yorsh.state import State
from partybox.messages.seats import SEATS
from partybox.rules.prompts import Answer
from partybox.rules.steps import Step, Told
from partybox.rules.words import Line


def begin_turn(game: State, seat: int) -> None:
    game.turn = seat
    for lasting in game.lasting:
        lasting.waits_for = [other for other in lasting.waits_for if other != seat]
    for bonus in game.in_effect:
        bonus.turns_left -= 1
    game.settle_bonuses()
    game.then(Draw(seat), NextTurn())


class Draw(Step[State]):
    seat: int

    def run(self, game: State, answer: Answer) -> None:
        if self.seat not in game.present or not game.deck:
            return
        game.reveals += 1
        card = game.deck.pop(0)
        if isinstance(card, Card):
            tasks.offer(game, card, self.seat)
        else:
            game.bears_drawn += 1
            game.then(bear.Sighting(self.seat), bear.contest(game, self.seat), Draw(self.seat))


class NextTurn(Step[State]):
    def run(self, game: State, answer: Answer) -> None:
        due = [lasting for lasting in game.lasting if not game.here(lasting.waits_for) or not game.deck]
        if due:
            game.lasting.remove(due[0])
            game.then(tasks.Judge(due[0].task), NextTurn())
        elif not game.deck:
            game.then(count.Count())
        else:
            self._move_on(game)

    def _move_on(self, game: State) -> None:
        def place_in_lap(seat: int) -> int:
            return (seat - game.starter) % len(SEATS)

        still_to_go = [seat for seat in game.present if place_in_lap(seat) > place_in_lap(game.turn)]
        entering = () if still_to_go else tuple(game.newcomers)
        if entering:
            game.admit_newcomers()
        begin_turn(game, min(still_to_go or game.present, key=place_in_lap))
        if entering:
            game.then(Told((Line("dealt_in", seats=entering),), entering))


Steps = Draw | NextTurn
