"""Who sees which of Beer!'s cards, as phones, players and settings come and go."""

import logging
from random import Random

import pytest

from partybox.messages.seats import STAFF
from partybox.messages.view import Curtain, Scoreboard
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


def test_with_no_phones_nobody_is_told_to_look_away_in_a_whole_match():
    party, stages = table(), set()
    party.watch = lambda: stages.add(type(party.view.stage))
    party.bots()
    assert Scoreboard in stages and Curtain not in stages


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
def test_no_view_line_event_log_or_page_depends_on_a_hidden_card_until_the_showdown(seed, caplog):
    def play(rng):
        party, seen = table(2, seed=seed), []
        for player in party.game.holdings.values():
            player.hand[0] = rng.choice(("six", "four", "one", "social", "category", "hookup"))

        def turned():
            return isinstance(party.view.stage, Scoreboard)

        def watch():
            if not turned():
                seen.append((party.view, party.phone(2), dict(party.box.glows), party.cues[:], caplog.messages))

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
