"""Who sees which of Beer!'s cards, as phones, players and settings come and go."""

import logging
from random import Random

import pytest

from partybox import testing
from partybox.daemon.driver import Driver
from partybox.messages.seats import STAFF
from partybox.messages.view import Scoreboard
from partybox.web.pages import OwnPage
from tests.screen.looking import texts_in
from tests.table.party import HOUSE, Party


def table(*phones, seats=(1, 2, 3), **settings):
    party = Party(*seats, **HOUSE | settings)
    for seat in phones:
        party.pair(seat)
    return party.beer()


def shown(party):
    return [len(seat.shown) for seat in party.view.seats]


def next_round(party):
    round = party.game.round
    party.bots(until=lambda: party.game.round > round)


def set_secrets(party, value):
    party.staff_menu()
    while party.box.settings.secrets != value:
        party.pick("secrets", STAFF)
    party.pick("back", STAFF)


@pytest.mark.parametrize(
    ("secrets", "phones", "cards"),
    [("auto", (), 4), ("auto", (1, 3), 4), ("auto", (1, 2, 3), 0), ("open", (1, 2, 3), 4), ("screen", (), 0)],
)
def test_the_table_is_open_unless_every_hand_can_be_kept_secret(secrets, phones, cards):
    assert shown(table(*phones, secrets=secrets)) == [cards] * 3


@pytest.mark.parametrize("game", ["yorsh", "beer"])
@pytest.mark.parametrize(("settings", "told"), [({}, False), ({"secrets": "screen"}, True)])
def test_by_default_and_with_no_phones_nobody_is_told_to_look_away(game, settings, told):
    party, lines = testing.Party(1, 2, 3, **settings), set()
    party.watch = lambda: lines.add(party.line)
    party.bots(game, seed=4, until=lambda: party.scene == "finale" or "look_away" in lines)
    assert ("look_away" in lines) == told


def test_the_rulebook_deals_five_secret_cards_and_any_may_be_played():
    party = testing.Party(1, 2, 3, preset="rulebook").start("beer")
    party.until(lambda: party.line == "look_away")
    party.until_line("beer.your_turn")
    assert shown(party) == [0, 0, 0]
    assert sum(option.copies for option in party.prompt.options if option.face) == 5


def test_strangers_hear_the_goal_before_the_first_turn_and_no_tap_skips_it():
    party = Party(1, 2, 3, **HOUSE).start("beer")
    party.ready()
    for seat in party.seats:
        party.tap(seat)
    assert party.prompt.kind == "tell" and "highest total wins" in party.view.caption
    party.until_line("beer.your_turn")
    assert "knock" in party.said[-1] and not party.view.bulletin


def test_the_first_knock_shows_its_price_beforehand_and_is_heard_before_the_next_player_chooses():
    party = table()
    while party.keys[party.prompt.cursor] != "knock":
        party.tap(party.prompt.seats[0])
    assert any("five sips" in text for text in texts_in(party.view, party.now))
    party.pick("knock")
    assert (party.prompt.kind, party.line) == ("tell", "beer.knocks")


def test_when_the_last_player_pairs_a_phone_the_next_deal_is_secret_and_says_so():
    party = table(1, 3)
    party.menu(2, "phone")
    party.pair(2)
    assert shown(party) == [4, 4, 4]
    next_round(party)
    party.until_line("beer.your_turn")
    assert shown(party) == [0, 0, 0] and "Hands are secret from now on." in party.said


def test_whoever_gives_up_their_phone_lays_their_own_hand_open_and_the_next_deal_opens_the_rest():
    party = table(1, 2, 3)
    party.use(2, "unpair")
    assert shown(party) == [0, 4, 0]
    next_round(party)
    assert shown(party) == [4, 4, 4]


def test_a_latecomer_without_a_phone_opens_the_table_at_the_next_deal():
    party = table(1, 2, seats=(1, 2))
    party.tap(5)
    assert shown(party) == [0, 0, 0]
    party.seats = (1, 2, 5)
    next_round(party)
    assert shown(party) == [4, 4, 4]


def test_an_open_round_stays_open_when_the_staff_make_hands_secret():
    party = table()
    set_secrets(party, "screen")
    assert (shown(party), party.line) == ([4, 4, 4], "beer.your_turn")
    next_round(party)
    assert shown(party) == [0, 0, 0]


def test_the_staff_pass_through_every_setting_and_only_the_one_they_stop_at_opens_a_hand():
    party = table(secrets="screen")
    party.staff_menu()
    passed = []
    for _ in range(4):
        party.pick("secrets", STAFF)
        passed.append(party.box.settings.secrets)
    party.pick("back", STAFF)
    assert (passed, shown(party)) == (["lamp", "auto", "open", "screen"], [0, 0, 0])
    set_secrets(party, "auto")
    assert (shown(party), party.line) == ([4, 4, 4], "beer.your_turn")


@pytest.mark.parametrize("seed", range(3))
def test_no_view_line_event_log_script_or_page_depends_on_a_hidden_card_until_the_showdown(seed, caplog):
    def play(rng):
        party, seen = table(2, seed=seed), []
        driver, page = Driver(party), OwnPage(2)
        for player in party.game.holdings.values():
            player.hand[0] = rng.choice(("six", "four", "one", "social", "category", "hookup"))

        def turned():
            return isinstance(party.view.stage, Scoreboard)

        def watch():
            if not turned():
                page.show(party.phone(2))
                seen.append((party.view, page.view, party.cues[:], driver._room(), caplog.messages))

        # A stolen card may turn up, so the Steals are left out.
        for cards in (party.game.pile, *(player.hand for player in party.game.holdings.values())):
            cards[:] = ["blackout" if name == "steal" else name for name in cards]
        party.cues.clear()
        caplog.clear()
        party.watch = watch
        with caplog.at_level(logging.DEBUG, "partybox"):
            party.bots(until=turned)
        return seen, [player.hand[0] for player in party.game.holdings.values()]

    (first, hidden), (second, others) = play(Random(seed)), play(Random(seed + 10))
    assert first == second and hidden != others
    assert len(first) > 20 and first[-1][-1]
