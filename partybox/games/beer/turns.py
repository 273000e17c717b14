"""The deal, and turns round the table until a knock or the draw pile ends the round."""

from __future__ import annotations

from partybox.games.beer import deck, events, odds, plays, showdown
from partybox.games.beer.state import State
from partybox.rules.prompts import Answer, Choose, KindGroup, Option
from partybox.rules.steps import OwnStep, Step, Told
from partybox.rules.words import Face, Line

KNOCK = Face("knock", Line("beer.card_knock"))
KNOCKING = Option("knock", Line("beer.knock"), picture="knock", note=KNOCK.line)
NUMBERS = KindGroup(Face("numbers", Line("beer.card_numbers")), tuple(deck.DRINKS))
GOOD_ODDS = 0.5
"""`benchmarks.beer_knocks` shows how often a knock at these odds or better wins."""


def good_hand(players: int) -> int:
    """The total from which the cursor starts on Knock. `benchmarks.beer_turns` shows how often it wins."""
    return 13 + (players + 1) // 2


def worth_a_knock(game: State, seat: int) -> bool:
    own, others = game.holdings[seat], [player for other, player in game.holdings.items() if other != seat]
    if not all(player.open for player in game.holdings.values()):
        return deck.total(own.seen) >= good_hand(len(game.players))
    rivals = tuple(tuple(player.seen) for player in others if not player.blacked_out)
    sleepers = tuple(tuple(player.seen) for player in others if player.blacked_out)
    return odds.of_winning(tuple(own.seen), rivals, sleepers, tuple(game.played)) >= GOOD_ODDS


class NewRound(Step[State]):
    def run(self, game: State, answer: Answer) -> None:
        entering, was_open = tuple(game.newcomers), game.open_table
        game.admit_newcomers()
        if game.round:
            game.dealer = game.others(game.dealer)[0]
        game.round += 1
        game.reveals += 1
        cards = game.chance.shuffled(deck.DECK)
        # One hand that can't be kept secret opens them all, or its owner would play at a loss.
        is_open = any(seat in game.face_up for seat in game.players)
        for seat, player in sorted(game.holdings.items()):
            player.hand, cards = cards[: deck.HAND_SIZE], cards[deck.HAND_SIZE :]
            player.blacked_out, player.open = False, is_open
            game.report(events.HandDealt(seat, [*player.seen]))
        size = 12 + 2 * len(game.players) if game.short_pile else len(cards)
        game.pile, game.aside, game.played = cards[:size], cards[size:], []
        game.knocker = game.last_turns = None
        game.report(events.RoundBegan(game.round, game.dealer))
        welcome = [Line("dealt_in", seats=entering)] * bool(entering)
        begins = Line("beer.last_round" if game.round == game.rounds else "beer.new_round", game.dealer, n=game.round)
        goal = [Line("beer.goal")] * (game.round == 1 and game.teaches)
        change = [Line("beer.table_open" if is_open else "beer.table_secret")] * (is_open != was_open)
        may_hurry = () if goal else game.others(game.dealer)[:1]
        deal = Told((*welcome, *(goal or [begins]), *change), may_hurry, passing=not (goal or change))
        game.then(deal, NextTurn(game.dealer))


class NextTurn(Step[State]):
    after: int

    def run(self, game: State, answer: Answer) -> None:
        if game.last_turns is None:
            seat = game.others(self.after)[0]
        elif waiting := game.here(game.last_turns):
            seat, *game.last_turns = waiting
        else:
            game.reveals += 1
            game.then(*[showdown.Call()] * (game.open_table and game.round == 1), showdown.Show())
            return
        if game.holdings[seat].blacked_out:
            game.holdings[seat].blacked_out = False
            game.report(events.Skipped(seat))
            game.then(Told((Line("beer.sleeps", seat),), (seat,), game.face("blackout")), NextTurn(seat))
        else:
            game.then(Turn(seat), NextTurn(seat))


class Turn(OwnStep[State]):
    def ask(self, game: State) -> Choose | None:
        if self.seat not in game.present:
            return None
        cards, secret = game.hand(self.seat), not game.holdings[self.seat].open
        knock: tuple[Option, ...] = (KNOCKING,) if game.last_turns is None else ()
        return Choose(
            seats=(self.seat,),
            lines=(Line("beer.your_turn" if knock else "beer.your_last_turn", self.seat),),
            options=cards + knock,
            cursor=len(cards) if knock and worth_a_knock(game, self.seat) else 0,
            kinds=tuple(map(game.face, deck.COPIES)) if secret else (),
            groups=(NUMBERS,) if secret else (),
            summary=game.hand_summary(self.seat) if secret else None,
            is_turn=True,
        )

    def run(self, game: State, answer: Answer) -> None:
        seat = self.seat
        if answer.choice == "knock":
            game.knocker = seat
            game.last_turns = sorted(set(game.players) - {seat}, key=lambda other: (other < seat, other))
            explained = any(player.knocks for player in game.holdings.values())
            game.holdings[seat].knocks += 1
            game.report(events.Knocked(seat))
            game.then(Told((Line("beer.knocks", seat),), (seat,), KNOCK, passing=explained))
        elif answer.choice:
            plays.play(game, seat, next(name for name in deck.COPIES if name == answer.choice))
        elif seat in game.present:
            game.tell(Line("too_slow", seat), to=[seat])


Steps = NewRound | NextTurn | Turn
