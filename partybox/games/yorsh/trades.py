"""Trading bonuses. The offered card lies face down in the step until it is taken or handed back."""

from __future__ import annotations

from partybox.cards.card import Card
from partybox.games.yorsh import events, hand
from partybox.games.yorsh.state import State
from partybox.rules.prompts import Answer, Choose, plain_options, seat_options
from partybox.rules.steps import OwnStep, Step
from partybox.rules.words import Line


def _choose_own_card(game: State, seat: int, key: str) -> Choose | None:
    if seat not in game.present:
        return None
    return hand.choose_from(game, hand.options(game, seat), seat, Line(key, seat))


class PickGift(OwnStep[State]):
    def ask(self, game: State) -> Choose | None:
        return _choose_own_card(game, self.seat, "yorsh.pick_gift")

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice and (card := hand.take(game.holdings[self.seat].bonuses, answer.choice)):
            game.then(PickPartner(self.seat, card))


class PickPartner(Step[State]):
    seat: int
    card: Card

    def ask(self, game: State) -> Choose:
        others = game.others(self.seat)
        options = seat_options(others) + plain_options("actions.back") * (len(others) > 1)
        return Choose(seats=(self.seat,), lines=(Line("yorsh.pick_partner", self.seat),), options=options)

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice and answer.choice != "back":
            game.then(Consider(self.seat, self.card, int(answer.choice)))
        else:
            game.give_bonus(self.seat, self.card)

    def without(self, game: State, seat: int) -> PickPartner | None:
        if seat != self.seat:
            return self
        game.bonus_deck.append(self.card)
        return None


class Offered(Step[State]):
    seat: int
    card: Card
    partner: int
    went_back: bool = False
    """From picking a card to swap. A second time declines, or the partner could go to and fro for ever."""

    def without(self, game: State, seat: int) -> Offered | None:
        if seat not in (self.seat, self.partner):
            return self
        game.give_bonus(self.seat, self.card)
        return None

    def close(self, game: State, outcome: str, returned: Card | None = None) -> None:
        game.give_bonus(self.seat if outcome == "declined" else self.partner, self.card)
        if returned:
            game.give_bonus(self.seat, returned)
        game.reveals += outcome != "declined"
        game.report(events.Trade(self.seat, self.partner, outcome))
        game.report(events.TradeCards(self.card.text, returned.text if returned else None))
        game.tell(Line(f"yorsh.trade_{outcome}", self.seat, self.partner), to=[self.seat, self.partner])


class Consider(Offered):
    def ask(self, game: State) -> Choose | None:
        if game.here((self.seat, self.partner)) != (self.seat, self.partner):
            return None
        swap = ["yorsh.swap"] * bool(game.holdings[self.partner].bonuses)
        options = plain_options("yorsh.take", *swap, "yorsh.decline")
        return Choose(seats=(self.partner,), lines=(Line("yorsh.offered", self.seat, self.partner),), options=options)

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice == "swap":
            game.then(PickReturn(self.seat, self.card, self.partner, self.went_back))
        else:
            self.close(game, "given" if answer.choice == "take" else "declined")


class PickReturn(Offered):
    def ask(self, game: State) -> Choose | None:
        return _choose_own_card(game, self.partner, "yorsh.pick_return") if self.seat in game.present else None

    def run(self, game: State, answer: Answer) -> None:
        if answer.choice == "back" and not self.went_back:
            game.then(Consider(self.seat, self.card, self.partner, went_back=True))
        elif answer.choice and answer.choice != "back":
            self.close(game, "swapped", hand.take(game.holdings[self.partner].bonuses, answer.choice))
        else:
            self.close(game, "declined")


Steps = PickGift | PickPartner | Consider | PickReturn
