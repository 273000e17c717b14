"""No card comes again until the others have had their turn."""

import contextlib
from random import Random

from partybox.cards.card import Card, Pack
from partybox.cards.shelf import load_packs
from partybox.rules.chance import Chance
from partybox.rules.simulation import bot_move
from partybox.settings import Settings
from partybox.store import Store
from partybox.table.dealer import Dealer
from tests.table.party import Party

HOUSE = Pack("house", tuple(Card("task", f"Toast the regular on stool {n}.") for n in range(8)))


def test_no_task_repeats_over_six_medium_games_across_restarts(tmp_path):
    dealt, rng = [], Random(1)
    for _ in range(6):
        with contextlib.closing(Store(tmp_path, lambda notice: None)) as store:
            party = Party(1, 2, 3, 4, 5, 6, 7, store=store).start("Yorsh", "Medium")
            while party.game.prompt():
                party.night.move(bot_move(party.game, rng))
            party.box.do(party.table.refresh)
            party.cues += party.box.take_cues()
            dealt += {card["text"] for card in party.events("dealt")}
    assert len(dealt) == len(set(dealt)) >= 6 * 28


def test_once_all_have_been_dealt_the_longest_ago_come_first():
    dealer, chance = Dealer([HOUSE]), Chance("1")
    first_time = dealer.supply(Settings(), chance)["task"]
    for card in first_time:
        dealer.note(card.text)
    assert dealer.supply(Settings(), chance)["task"] == first_time


def test_a_small_house_pack_fills_a_quarter_of_the_first_games():
    dealer = Dealer([*load_packs(None)[0], HOUSE])
    short_game = dealer.supply(Settings(), Chance("1"))["task"][:12]
    assert sum(card.text in {own.text for own in HOUSE.cards} for card in short_game) >= 3


def test_a_card_that_is_in_two_packs_is_dealt_once():
    assert len(Dealer([HOUSE, Pack("copy", HOUSE.cards)]).supply(Settings(), Chance("1"))["task"]) == 8
