"""What the owner says holds at the table at once, and what the table decides is what the owner is told."""

import pytest

from partybox.cards.card import Card, Pack
from partybox.messages.cues import KeepTrace
from partybox.messages.inputs import Command, Online, Rename
from partybox.messages.seats import STAFF
from partybox.rules.restock import cards_in
from partybox.table.traces import read_trace
from partybox.testing import smash
from tests.table.party import Party

HOUSE = Pack("house", tuple(Card("task", f"House task {number}.", rating="family") for number in range(40)))


def rulings(party):
    return [read_trace(cue.text, {}).ruling for cue in party.cues if isinstance(cue, KeepTrace)]


@pytest.mark.parametrize(("presses", "grounds"), [(1, "presses"), (2, "coin")])
def test_a_trace_keeps_the_verdict_of_each_heat_with_the_names(presses, grounds):
    party = Party(1, 2, 3)
    party.pair(2)
    party.feed(Rename(party.now, 2, 'A;b, "c": 5%'))
    party.bear().race({2: 200, 3: 200})
    party.until(lambda: party.phase == "go")
    party.edges(*smash(2, 200, presses=2), *smash(3, 200, presses=presses))
    photo = party.photo()
    first, second = rulings(party)[-2:]
    assert (first.heat, first.picked, first.grounds) == (1, (2, 3), "again")
    assert (second.game, second.heat, second.picked, second.grounds) == ("yorsh", 2, photo.picked, grounds)
    assert second.names == {2: 'A;b, "c": 5%', 3: "Frog"}


@pytest.mark.parametrize("before", ["menu", "paused", "paused and menu", "a player's pause"])
def test_a_pause_holds_whatever_is_up_and_one_resume_ends_it(before):
    party = Party(1, 2).yorsh()
    if before == "a player's pause":
        party.menu(2, "pause")
    if "paused" in before:
        party.tap(STAFF)
    if "menu" in before:
        party.staff_menu()
    for _ in range(2):
        party.feed(Command(party.now, "pause"))
        party.hold(2)
        assert party.scene == "paused"
    party.feed(Command(party.now, "resume"))
    assert party.scene == "game"


def test_the_owners_code_leaves_the_tv_when_it_is_used():
    party = Party(1, 2).yorsh()
    party.feed(Online(party.now, "http://box/", "1111 1111"))
    party.staff_menu()
    party.pick("owner_page")
    assert party.view.stage.code == "1111 1111"
    party.feed(Online(party.now, "http://box/", "2222 2222"))
    assert party.scene == "game"


@pytest.mark.parametrize("how", ["switched off", "removed"])
def test_a_pack_that_is_dropped_in_mid_game_is_swapped_out(how):
    party = Party(1, 2)
    built_in = party.night.dealer.packs
    party.box.restock([*built_in, HOUSE])
    party.yorsh(HOUSE.cards[0])
    held = len(cards_in(party.game))
    if how == "removed":
        party.box.restock(built_in)
    else:
        party.box.change_settings({"packs_off": ("house",)})
    assert not [card for card in cards_in(party.game) if card.text.startswith("House task")]
    assert len(cards_in(party.game)) == held


@pytest.mark.parametrize("moment", ["before the game", "in the hand", "beer.ask_kiss", "beer.kiss"])
def test_family_beats_a_kiss_at_any_moment(moment):
    party = Party(1, 2, preset="rulebook", **{"rating": "family"} if moment == "before the game" else {}).beer()
    for player in party.game.holdings.values():
        player.hand[:] = ["hookup"] * 5
    party.until_line("beer.your_turn")
    party.box.do(party.table.refresh)

    def forbid_at(now):
        if now == moment:
            party.box.change_settings({"rating": "family"})
        assert now != moment or "kiss" not in repr(party.view).lower()

    forbid_at("in the hand")
    party.pick("hookup")
    party.until(lambda: party.prompt.kind == "agree")
    forbid_at("beer.ask_kiss")
    for seat in (1, 2):
        party.ready()
        party.hold(seat)
    party.until(lambda: party.line in ("beer.kiss", "beer.high_five"))
    forbid_at("beer.kiss")
    assert party.line == "beer.high_five" and "kiss" not in repr(party.view).lower()
