"""Winning and playing a bonus, as the room sees it."""

import pytest

from partybox.cards.card import Card
from partybox.messages.units import MS, SECOND
from partybox.table.timing import GUARD
from tests.table.party import HOUSE, Party

THOUGHT = 1500 * MS
BUTLER = Card("bonus", "{other} is now {player}'s butler.", effect="say")
SHOES = Card("bonus", "{player} puts on running shoes.", effect="head_start")
CANCEL = Card("bonus", "{player} says no.", effect="cancel")


def holding(hands, seats=(1, 2, 3), **settings):
    party = Party(*seats, **HOUSE | settings).yorsh()
    party.until(lambda: not party.night.newsreel)
    for seat, cards in hands.items():
        party.game.holdings[seat].bonuses = list(cards)
    return party


def win(party, card):
    party.game.bonus_deck.insert(0, card)
    party.pick("Do it")
    party.ready()
    party.tap(1)
    party.until(lambda: party.seat(1).cards)


@pytest.mark.parametrize(("seats", "other"), [((1, 2), "Owl"), ((1, 2, 3), "Your target")])
def test_a_bonus_that_is_won_is_shown_with_the_names_that_are_known(seats, other):
    party = holding({}, seats)
    win(party, BUTLER)
    (shown,) = party.seat(1).shown
    assert shown.text == f"{other} is now Fox's butler."
    party.until(lambda: (story := party.night.newsreel.story) and story.tell.card.line.text == BUTLER.text)


@pytest.mark.parametrize("secrets", ["screen", "lamp"])
def test_a_secret_bonus_is_not_shown_when_it_is_won(secrets):
    party = holding({}, secrets=secrets)
    win(party, BUTLER)
    for _ in range(20):
        assert "butler" not in repr((party.view, party.said))
        party.seconds(0.5)


@pytest.mark.parametrize(("cards", "first"), [([SHOES], "bonus"), ([CANCEL], "back"), ([], "back")])
def test_the_menu_opens_on_bonus_when_one_can_be_played(cards, first):
    party = holding({2: cards})
    party.hold(2)
    assert party.keys[party.prompt.cursor] == first


def test_where_the_menu_opens_tells_nothing_of_a_secret_hand():
    party = holding({2: [CANCEL]}, secrets="screen")
    party.hold(2)
    assert party.keys[party.prompt.cursor] == "bonus"


@pytest.mark.parametrize("cards", [[SHOES], [BUTLER], [BUTLER, SHOES]])
def test_a_bonus_stops_the_game_for_under_8_s_with_1_5_s_of_thought_at_each_choice(cards):
    party = holding({2: cards})
    began = party.now
    party.hold(2)
    while not party.events("bonus"):
        party.wait(party.prompt.opens_at - GUARD + THOUGHT - party.now)
        party.hold(2)
    assert (party.line, party.prompt.seats) == ("yorsh.your_turn", (1,))
    assert party.now - began < 8 * SECOND
    party.until(lambda: not party.night.newsreel)
    assert any(words in ("Frog is now Owl's butler.", "Owl puts on running shoes.") for words in party.said)


def test_news_that_a_bonus_interrupted_is_not_told_again_after_it():
    party = holding({2: [SHOES]}, pace="steady")
    party.pick("Refuse")
    party.ready()
    assert party.line == "yorsh.refused"
    party.menu(2, "Bonus")
    party.pick("Head start")
    party.until(lambda: party.line in ("yorsh.refused", "yorsh.passed_on"))
    assert party.line == "yorsh.passed_on"
