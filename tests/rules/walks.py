"""Random games at a table where anything can happen: people come, go and doze off, and the staff change the rating."""

import os

import msgspec

from partybox import testing
from partybox.cards.card import RATINGS, Card
from partybox.rules.moves import Away, Interrupt, Join, Leave
from partybox.rules.prompts import Answer
from partybox.rules.restock import restock
from tests.rules.playing import BONUSES, setup

WALKS = int(os.environ.get("PARTYBOX_WALKS", "30"))
"""How many games of each kind a property is tried on."""

CHOICES = (None, "do_it", "refuse", "knock", "six", "pass", "challenge", "back", "take", "0", "1", "9", "-1", "")


def random_supply(rng):
    def some(most):
        return range(rng.choice((0, 1, 2, 4, most, most, most)))

    def rated(card):
        return msgspec.structs.replace(card, rating=rng.choice(RATINGS))

    def task(n):
        text = f"Task {n}{rng.choice(('', ' for {other}'))}."
        return Card("task", text, rng.randint(2, 10), helper=rng.random() < 0.25, lasting=rng.random() < 0.25)

    return {
        "task": [rated(task(n)) for n in some(30)],
        "bonus": [rated(card) for card in rng.sample(BONUSES, len(some(len(BONUSES))))],
        "category": [rated(Card("category", f"Category {n}")) for n in some(12)],
    }


class Walk(testing.Walk):
    def prepare(self):
        rng = self.rng
        self.supply = random_supply(rng)
        seats = self.pick_table()
        settings = {
            "rating": "adult",
            "sips_per_hour": rng.choice((0, 24, 24, "unlimited")),
            "bears": rng.choice(("spread", "shuffled")),
            "draw_pile": rng.choice(("short", "full")),
            "pace": ("brisk", "steady")[self.seed % 2],
            "hookup": rng.choice(("high-five", "kiss")),
            "no_race_seats": tuple(rng.sample(seats, rng.choice((0, 0, 1, 2)))),
        }
        return setup(seats, seed=self.seed, cards=self.supply, penalty=rng.randint(1, 3), **settings)

    def tighten(self):
        self.settings = msgspec.structs.replace(self.settings, rating=self.rng.choice(("family", "bar")))
        suitable = {
            kind: [card for card in cards if card.suits(self.settings.rating, ())]
            for kind, cards in self.supply.items()
        }
        restock(self.game, self.settings, lambda: suitable)

    def any_move(self):
        """A move that may well be illegal."""
        rng, seat = self.rng, self.rng.randint(-1, 10)
        step = self.game.step - rng.choice((0, 0, 0, 1, -1))
        answer = Answer(step, rng.choice(CHOICES), tuple(rng.choices(range(10), k=rng.choice((0, 0, 1, 2)))))
        action = Interrupt(seat, rng.choice(("bonus", "trade", "not_ok", "cheat")))
        return rng.choice((answer, answer, answer, action, action, Join(seat), Leave(seat), Away(seat, True)))


def walks(kind):
    return (Walk(kind, seed) for seed in range(WALKS))
