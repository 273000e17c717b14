"""Yorsh, as the table sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self

from msgspec import field

from partybox.cards.card import Card
from partybox.games.yorsh import bear, bonuses, count, decks, hand, looks, tasks, trades, turns
from partybox.games.yorsh.bot import YorshBot
from partybox.games.yorsh.settings import YorshSettings
from partybox.games.yorsh.state import Holdings, State
from partybox.rules.game import Length, Offer, Setup
from partybox.rules.prompts import Option
from partybox.rules.steps import CommonStep, Told
from partybox.rules.words import Board, Entry, Face, Line, Standing, reading

SPARE_TASKS = 30
"""Undealt tasks that a game keeps, to replace those that are waved off."""

TASK_SECONDS, BEAR_SECONDS, STEADY = 27, 20, 1.15
"""What the model table takes, and how much longer at the steady pace."""

YorshStep = CommonStep | turns.Steps | tasks.Steps | bear.Steps | bonuses.Steps | trades.Steps | count.Steps


class Yorsh(State, kw_only=True, tag="yorsh"):
    name = "yorsh"
    lesson = ("task", "vote", "bonus", "bear")
    teaches_in_play = True
    questions: ClassVar[Mapping[str, tuple[str, ...]]] = {"penalty": ("1", "2", "3")}
    settings = YorshSettings
    bot = YorshBot()
    place = 1
    advert = "task"
    suits = looks.SUITS
    sounds = looks.SOUNDS

    stack: list[YorshStep] = field(default_factory=list)
    lasting: list[tasks.Lasting] = field(default_factory=list)
    in_effect: list[bonuses.InEffect] = field(default_factory=list)

    @classmethod
    def cards_needed(cls, length: Length, players: int) -> Mapping[str, int]:
        return {"task": decks.task_count(length, players)}

    @classmethod
    def minutes(cls, offer: Offer) -> float:
        tasks = min(decks.task_count(offer.length, offer.players), offer.stock["task"])
        seconds = tasks * TASK_SECONDS + decks.SIZES[offer.length].bears * BEAR_SECONDS
        return seconds * (1 if offer.settings.brisk else STEADY) / 60

    @classmethod
    def deal(cls, setup: Setup) -> Self:
        size, dealt = decks.SIZES[setup.length], decks.task_count(setup.length, len(setup.players))
        supply, chance = setup.cards["task"], setup.chance
        game = cls(
            chance=chance,
            players=sorted(setup.players),
            penalty=int(setup.choices.get("penalty", 1)),
            surprises=setup.settings.of(YorshSettings).bear_cards == "surprise",
            silence_is_judged=setup.settings.preset != "rulebook",
            brisk=setup.settings.brisk,
            no_race=setup.settings.no_race_seats,
            deck=decks.task_deck(
                supply[:dealt], size.bears, setup.settings.of(YorshSettings).bears == "spread", chance
            ),
            bonus_deck=decks.bonus_deck(setup.cards["bonus"], size.bonuses, chance),
            spares=list(supply[dealt : dealt + SPARE_TASKS]),
            holdings={seat: Holdings() for seat in setup.players},
        )
        stay = [Line("yorsh.stay_in_the_room")] * (setup.settings.preset == "rulebook")
        game.then(Told((Line("yorsh.manners"), *stay, Line("yorsh.practice")), game.present), bear.Practice())
        return game

    def standing(self, seat: int) -> Standing:
        held = self.holdings[seat]
        badges = [Line("yorsh.badge_lasting")] * any(lasting.task.seat == seat for lasting in self.lasting)
        badges += [Line("yorsh.badge_head_start")] * bool(held.head_starts)
        badges += [Line("yorsh.badge_bears", n=held.bears)] * bool(held.bears)
        return Standing(held.score, len(held.bonuses), tuple(badges))

    def result(self) -> Board:
        columns = tuple(Line(f"yorsh.column_{name}") for name in ("tasks", "bears", "bonuses", "extra", "score"))
        entries = tuple(
            Entry(seat, (*self.holdings[seat].parts, self.holdings[seat].score), winner=seat in self.winners)
            for seat in self.players
        )
        return Board(Line("yorsh.the_count"), columns, entries, len(entries))

    def piles(self) -> Sequence[tuple[Line, int]]:
        return (Line("yorsh.pile_tasks"), len(self.deck)), (Line("yorsh.pile_bonuses"), len(self.bonus_deck))

    def hand(self, seat: int) -> tuple[Option, ...]:
        return hand.options(self, seat, lambda card: bonuses.playable(self, seat, card))

    def shows(self, seat: int) -> tuple[Face, ...]:
        held = self.holdings[seat].bonuses if seat in self.face_up else []
        return tuple(hand.preview(self, seat, card) for card in held)

    def uses(self, card: Option) -> tuple[Option, ...]:
        return Option("bonus", Line("yorsh.use_bonus"), enabled=card.enabled), Option("trade", Line("yorsh.use_trade"))

    def coming(self) -> Iterable[Line]:
        return [reading(card) for card in self.deck[:3] if isinstance(card, Card) and "{" not in card.text]

    def bravery(self) -> Mapping[int, int]:
        return {seat: held.attempts for seat, held in self.holdings.items()}

    def actions(self, seat: int) -> tuple[str, ...]:
        choosing = any(
            (isinstance(step, (bonuses.PickBonus, trades.PickGift)) and step.seat == seat)
            or (isinstance(step, trades.PickReturn) and step.partner == seat)
            for step in self.stack
        )
        holding = seat in self.holdings and self.holdings[seat].bonuses and self.deck and self.open_to(seat)
        if not holding or choosing:
            return super().actions(seat)
        may_play = seat not in self.face_up or any(card.enabled for card in self.hand(seat))
        return (*["bonus"] * may_play, "trade", *super().actions(seat))

    def likeliest_action(self, seat: int) -> str | None:
        # Somebody who has just had a bonus aimed at them may have come for Not OK, and must not play one by mistake.
        return None if isinstance(self.stack[-1], bonuses.InPlay) else "bonus"

    def interrupt(self, seat: int, action: str) -> None:
        if action == "not_ok":
            super().interrupt(seat, action)
            return
        if isinstance(self.stack[-1], Told):
            # It has been heard, and would be stale by the time that play came back to it.
            self.stack.pop()
        self.then(bonuses.PickBonus(seat) if action == "bonus" else trades.PickGift(seat))

    def steps_in_play(self) -> Sequence[list[Any]]:
        return self.in_effect, self.stack, self.lasting

    def seat(self, seat: int) -> None:
        self.holdings[seat] = Holdings()

    def unseat(self, seat: int) -> None:
        held = self.holdings.pop(seat)
        self.bonus_deck += held.bonuses
        self.in_effect = [step for step in self.in_effect if step.without(self, seat)]
        self.gone += [*held.tasks, *[decks.BEAR] * held.bears]
        self.discards += [lasting.task.card for lasting in self.lasting if lasting.task.seat == seat]
        self.lasting = [lasting for lasting in self.lasting if lasting.task.seat != seat]

    def withdraw(self, cards: Collection[Card]) -> None:
        hands = [held.bonuses for held in self.holdings.values()]
        piles: list[list[Any]] = [self.deck, self.spares, self.discards, self.bonus_deck, *hands]
        for pile in piles:
            pile[:] = [card for card in pile if card not in cards]
