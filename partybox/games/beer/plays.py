"""Carrying out a card. If its player doesn't say whom it is for, it does nothing."""

from __future__ import annotations

from msgspec.structs import replace

from partybox.games.beer import category, deck, events
from partybox.games.beer.state import State
from partybox.rules.prompts import Agree, Answer, Choose, seat_options
from partybox.rules.steps import Drinks, OwnStep, Step, Told
from partybox.rules.words import Face, Line

HOOKUP_DRINKS = 3


def play(game: State, seat: int, name: deck.Name) -> None:
    game.holdings[seat].give_up(name)
    game.played.append(name)
    game.reveals += 1
    game.report(events.Played(seat, name))
    game.then(Refill(seat))
    if name == "social":
        game.then(Drinks(dict.fromkeys(game.present, 1), (Line("beer.social", seat),), game.face(name)))
    elif name == "category":
        game.then(category.PickCategory(seat, category.draw_three(game)))
    elif name == "hookup":
        game.then(PickCouple(seat))
    else:
        game.then(PickTarget(seat, name))


class Refill(OwnStep[State]):
    """Whoever is a card short draws one: the player, or the victim of a Steal."""

    def run(self, game: State, answer: Answer) -> None:
        if len(game.holdings[self.seat].hand) < deck.HAND_SIZE:
            game.draw(self.seat)


class PickTarget(OwnStep[State]):
    name: deck.Name

    def ask(self, game: State) -> Choose:
        others = game.others(self.seat)
        cursor = others.index(self._likeliest(game, others))
        drinks = deck.DRINKS.get(self.name, 0)
        line = Line("beer.who_drinks" if drinks else f"beer.who_{self.name}", self.seat, n=drinks)
        options = seat_options(others)
        return Choose(seats=(self.seat,), lines=(line,), card=game.face(self.name), options=options, cursor=cursor)

    def _likeliest(self, game: State, others: tuple[int, ...]) -> int:
        """The knocker is the one to rob. Otherwise it is whoever shows the most, and has a turn left to lose."""
        if self.name == "steal" and game.knocker in others:
            return game.knocker
        if self.name in deck.DRINKS:
            return others[0]
        if self.name == "blackout":
            to_play = others if game.last_turns is None else game.here(game.last_turns)
            others = tuple(seat for seat in to_play if not game.holdings[seat].blacked_out) or others
        return max(others, key=lambda seat: deck.total(player.seen) if (player := game.holdings[seat]).open else 0)

    def run(self, game: State, answer: Answer) -> None:
        if not answer.choice:
            return
        seat, target, face = self.seat, int(answer.choice), game.face(self.name)
        game.report(events.Aimed(seat, self.name, target))
        if self.name == "blackout":
            game.holdings[target].blacked_out = True
            game.tell(Line("beer.blacked_out", target, seat), to=[seat], card=face)
        elif self.name == "steal":
            _steal(game, seat, target)
        else:
            game.then(Drinks({target: deck.DRINKS[self.name]}, (Line("beer.serves", seat, target),), face))


def _steal(game: State, seat: int, target: int) -> None:
    thief, victim = game.holdings[seat], game.holdings[target]
    game.reveals += 1
    place = game.chance.pick(range(len(victim.hand)))
    thief.hand.append(stolen := victim.hand.pop(place))
    game.report(events.Stolen(seat, target, stolen))
    if was_face_down := victim.open and place == 0:
        # At once, or the next card of the hand would pass for the hidden one.
        game.draw(target, face_down=True)
    else:
        game.then(Refill(target))
    loot = Face(stolen, Line("beer.card_stolen", seat, target), game.face(stolen).corner)
    line = Line("beer.stole_hidden" if was_face_down else "beer.stole", seat, target)
    game.tell(line, to=[seat], card=loot if thief.open else game.face("steal"))


class PickCouple(OwnStep[State]):
    first: int | None = None

    def without(self, game: State, seat: int) -> PickCouple | None:
        self.first = None if seat == self.first else self.first
        return None if seat == self.seat else self

    def ask(self, game: State) -> Choose:
        candidates = [seat for seat in (*game.others(self.seat), self.seat) if seat != self.first]
        if len(candidates) == 2 and self.first is None:
            del candidates[1]  # At a table of two there is only one couple.
        line = Line("beer.who_with", self.seat, self.first) if self.first else Line("beer.who_hookup", self.seat)
        return Choose(seats=(self.seat,), lines=(line,), card=game.face("hookup"), options=seat_options(candidates))

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice:
            chosen = int(answer.choice)
            game.then(Hookup((self.first, chosen)) if self.first else PickCouple(self.seat, chosen))


class Hookup(Step[State]):
    couple: tuple[int, int]

    def without(self, game: State, seat: int) -> Hookup | None:
        return None if seat in self.couple else self

    def ask(self, game: State) -> Agree:
        line = Line("beer.ask_kiss" if game.kiss else "beer.ask_high_five", seats=self.couple)
        return Agree(seats=self.couple, able=self.couple, enough=2, lines=(line,), card=game.face("hookup"))

    def run(self, game: State, answer: Answer) -> None:
        if game.here(self.couple) != self.couple:
            return
        agreed, face = len(answer.seats) == 2, game.face("hookup")
        game.report(events.HookupSettled(list(self.couple), agreed))
        if agreed:
            game.tell(
                Line("beer.kiss" if game.kiss else "beer.high_five", seats=self.couple), to=self.couple, card=face
            )
        else:
            game.then(Drinks(dict.fromkeys(self.couple, HOOKUP_DRINKS), (Line("beer.no_hookup"),), face))


def call_off_kisses(game: State) -> None:
    """A Hookup is a high five from now on, also one that is being asked for or has yet to be announced."""
    kissing = game.face("hookup")
    game.kiss = False
    for step in game.stack:
        if isinstance(step, Hookup):
            game.renew(step)
        elif isinstance(step, Told | Drinks) and step.card == kissing:
            step.card = game.face("hookup")
            plainer = {"beer.kiss": "beer.high_five", kissing.line.key: step.card.line.key}
            step.lines = tuple(replace(line, key=plainer.get(line.key, line.key)) for line in step.lines)


Steps = Refill | PickTarget | PickCouple | Hookup
