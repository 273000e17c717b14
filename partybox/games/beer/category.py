"""A Category round: name items in turn until someone repeats one or has none."""

from __future__ import annotations

from collections.abc import Collection

from partybox.cards.card import Card
from partybox.games.beer import events
from partybox.games.beer.state import State
from partybox.rules.prompts import Answer, Choose, Option, Relay, Tell, Vote, carries
from partybox.rules.steps import Drinks, OwnStep, Step
from partybox.rules.words import Face, Line, reading

ON_A_CARD = 3
CLEAN_LAPS = 5
MOST_REDRAWS = 2
"""After Not OKs, for one Category card. Without an end to them, one player could hold up the table."""
WELL_UNDER_WAY = 3
"""With so many answers given, a category has had its turn, and no other takes its place."""


def draw_three(game: State) -> list[Card]:
    """The next categories, which go to the back of the queue."""
    drawn = game.categories[:ON_A_CARD]
    game.categories = game.categories[ON_A_CARD:] + drawn
    for card in drawn:
        game.report(events.CategoryDealt(card.text))
    return drawn


def _take_out(game: State, cards: list[Card], seat: int) -> None:
    game.gone += [card for card in game.categories if card in cards]
    game.categories = [card for card in game.categories if card not in cards]
    game.then(PickCategory(seat, draw_three(game) if game.waves_in_a_row <= MOST_REDRAWS else []))


def note_wave(game: State, seat: int) -> None:
    """A category that has been picked is replaced only for a player's first Not OK, and only near its start."""
    if step := next((step for step in game.stack if isinstance(step, CategoryStep)), None):
        player, late = game.holdings[seat], isinstance(step, GoRound) and step.named >= WELL_UNDER_WAY
        if player.has_waved or late:
            game.waves_in_a_row = MOST_REDRAWS
        player.has_waved = True


class PickCategory(OwnStep[State]):
    choices: list[Card]

    def ask(self, game: State) -> Choose | None:
        options = tuple(Option(str(index), reading(card, self.seat)) for index, card in enumerate(self.choices))
        lines = (Line("beer.pick_category", self.seat),)
        return Choose(seats=(self.seat,), lines=lines, card=game.face("category"), options=options) if options else None

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice:
            game.then(Introduce(self.choices[int(answer.choice)], self.seat))
        else:
            game.waves_in_a_row = 0

    def aimed_at(self, game: State) -> Collection[int]:
        return (self.seat,) if self.choices else ()

    def wave_off(self, game: State) -> str:
        _take_out(game, self.choices, self.seat)
        return " / ".join(card.text for card in self.choices)


class CategoryStep(Step[State]):
    card: Card
    picker: int

    @property
    def face(self) -> Face:
        return Face("category", reading(self.card, self.picker))

    def aimed_at(self, game: State) -> Collection[int]:
        return game.present

    def wave_off(self, game: State) -> str:
        _take_out(game, [self.card], self.picker)
        return self.card.text

    def lose(self, game: State, seat: int, why: str) -> None:
        game.waves_in_a_row = 0
        game.report(events.CategoryEnded(self.card.text, seat))
        game.then(Drinks({seat: 1}, (Line(why, seat),), self.face))


class Introduce(CategoryStep):
    def ask(self, game: State) -> Tell:
        lines = (Line("beer.category_is", self.picker), self.face.line)
        return Tell(seats=game.here([self.picker]), lines=lines, card=self.face, passing=True)

    def run(self, game: State, answer: Answer) -> None:
        game.then(GoRound(self.card, self.picker, self.picker))


class GoRound(CategoryStep):
    turn: int
    last: int | None = None
    named: int = 0

    def without(self, game: State, seat: int) -> GoRound:
        self.last = None if seat == self.last else self.last
        return self

    def _whose_go(self, game: State) -> int:
        return self.turn if self.turn in game.present else game.others(self.turn)[0]

    def ask(self, game: State) -> Relay:
        last = self.last if self.last in game.present else None
        lines = (Line("beer.name_one", self.picker),)
        return Relay(seats=(self._whose_go(game),), lines=lines, card=self.face, last=last, players=game.present)

    def run(self, game: State, answer: Answer) -> None:
        seat = self._whose_go(game)
        if answer.choice == "challenge":
            game.then(Challenge(self, answer.seats[0]))
        elif not answer.choice:
            self.lose(game, seat, "beer.stumped")
        elif self.named + 1 >= CLEAN_LAPS * len(game.present):
            game.waves_in_a_row = 0
            game.report(events.CategoryEnded(self.card.text, loser=None))
            game.tell(Line("beer.clean_laps"), to=[seat], card=self.face)
        else:
            self.turn, self.last, self.named = game.others(seat)[0], seat, self.named + 1
            # It keeps its id, because a relay is one prompt from start to end.
            game.stack.append(self)


class Challenge(Step[State]):
    relay: GoRound
    accused: int

    def without(self, game: State, seat: int) -> GoRound | Challenge:
        self.relay.without(game, seat)
        return self.relay if seat == self.accused else self

    def ask(self, game: State) -> Vote | None:
        if self.accused not in game.present:
            return None
        return Vote(
            seats=game.others(self.accused), lines=(Line("beer.challenged", self.accused),), card=self.relay.face
        )

    def run(self, game: State, answer: Answer) -> None:
        if carries(len(answer.seats), len(game.others(self.accused))):
            self.relay.lose(game, self.accused, "beer.challenge_upheld")
        else:
            self.relay.last = None
            game.then(self.relay)
            game.tell(Line("beer.challenge_fails", self.accused), to=[self.accused], card=self.relay.face)


Steps = PickCategory | Introduce | GoRound | Challenge
