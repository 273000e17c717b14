"""The deal, and turns round the table until a knock or the draw pile ends the round."""

from __future__ import annotations

from partybox.games.beer import deck, events, plays, showdown
from partybox.games.beer.state import State
from partybox.rules.prompts import Answer, Choose, Option
from partybox.rules.steps import OwnStep, Step, Told
from partybox.rules.words import Face, Line

KNOCK = Face("knock", Line("beer.card_knock"))
KNOCKING = Option("knock", Line("beer.knock"), picture="knock")


def good_hand(players: int) -> int:
    """The total from which the cursor starts on Knock. `benchmarks.beer_turns` shows how often it wins."""
    return 13 + (players + 1) // 2


class NewRound(Step[State]):
    def run(self, game: State, answer: Answer) -> None:
        entering = tuple(game.newcomers)
        game.admit_newcomers()
        if game.round:
            game.dealer = game.others(game.dealer)[0]
        game.round += 1
        game.reveals += 1
        cards = game.chance.shuffled(deck.DECK)
        for seat, player in sorted(game.holdings.items()):
            player.hand, cards = cards[: deck.HAND_SIZE], cards[deck.HAND_SIZE :]
            player.blacked_out = False
            game.report(events.HandDealt(seat, list(player.hand)))
        size = 12 + 2 * len(game.players) if game.short_pile else len(cards)
        game.pile, game.aside, game.played = cards[:size], cards[size:], []
        game.knocker = game.last_turns = None
        game.report(events.RoundBegan(game.round, game.dealer))
        welcome = [Line("dealt_in", seats=entering)] * bool(entering)
        begins = Line("beer.last_round" if game.round == game.rounds else "beer.new_round", game.dealer, n=game.round)
        game.then(Told((*welcome, begins), game.others(game.dealer)[:1]), NextTurn(game.dealer))


class NextTurn(Step[State]):
    after: int

    def run(self, game: State, answer: Answer) -> None:
        if game.last_turns is None:
            seat = game.others(self.after)[0]
        elif waiting := game.here(game.last_turns):
            seat, *game.last_turns = waiting
        else:
            game.reveals += 1
            game.then(showdown.Show())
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
        cards = game.hand(self.seat)
        knock: tuple[Option, ...] = (KNOCKING,) if game.last_turns is None else ()
        strong = deck.total(game.holdings[self.seat].hand) >= good_hand(len(game.players))
        return Choose(
            seats=(self.seat,),
            lines=(Line("beer.your_turn" if knock else "beer.your_last_turn", self.seat),),
            options=cards + knock,
            cursor=len(cards) if knock and strong else 0,
            kinds=tuple(map(game.face, deck.COPIES)),
            is_turn=True,
        )

    def run(self, game: State, answer: Answer) -> None:
        seat = self.seat
        if answer.choice == "knock":
            game.knocker = seat
            game.last_turns = sorted(set(game.players) - {seat}, key=lambda other: (other < seat, other))
            game.holdings[seat].knocks += 1
            game.report(events.Knocked(seat))
            game.tell(Line("beer.knocks", seat), to=[seat], card=KNOCK)
        elif answer.choice:
            plays.play(game, seat, next(name for name in deck.COPIES if name == answer.choice))
        elif seat in game.present:
            game.tell(Line("too_slow", seat), to=[seat])


Steps = NewRound | NextTurn | Turn
