import pytest

from partybox.testing import Party, Play, Walk, copy, setup
from partybox_honey.game import Honey

LUCKY, UNLUCKY = 0, 1
"""Seeds under which the first two dips are safe, and under which the second wakes the bees."""


def two_dips(seed):
    return Play(Honey, setup(players=2, seed=seed)).choose("dip").choose("dip")


def test_stopping_keeps_the_honey():
    play = two_dips(LUCKY).choose("stop")
    assert play.scores == [2, 0]
    assert play.events("kept") == [{"seat": 1, "spoons": 2}]
    assert play.asked == ("choose", 2)


def test_a_player_who_does_not_answer_stops():
    assert two_dips(LUCKY).time_out().scores == [2, 0]


def test_a_sting_costs_the_turn_s_honey_and_a_sip():
    play = two_dips(UNLUCKY)
    assert (play.scores, play.sips) == ([0, 0], {1: 1})
    assert play.events("stung") == [{"seat": 1, "spoons": 1}]
    assert play.asked == ("choose", 2)


def test_the_fullest_jar_wins_after_the_last_lap():
    play = two_dips(LUCKY)
    for _ in range(4):
        play.choose("stop")
    assert play.events("game_over") == [{"winners": [1]}]


@pytest.mark.parametrize("bees", [1, 4])
def test_each_bee_stings_one_dip_in_eight(bees):
    plays = [Play(Honey, setup(seed=seed, cards={}, **{"honey.bees": bees})).choose("dip") for seed in range(400)]
    assert sum(bool(play.sips) for play in plays) / len(plays) == pytest.approx(bees / 8, abs=0.05)


@pytest.mark.parametrize("seed", range(10))
def test_it_ends_and_can_be_saved_whoever_comes_and_goes(seed):
    walk = Walk(Honey, seed)
    for move in walk.moves():
        walk.make(move)
        assert copy(walk.game) == walk.game
    assert walk.game.winners


@pytest.mark.parametrize(("bees", "enough"), [(2, 3), (4, 1)])
def test_a_bot_stops_once_another_dip_would_not_pay(bees, enough):
    party = Party(1, 2, 3, **{"honey.bees": bees}).bots("honey")
    assert {kept["spoons"] for kept in party.events("kept")} == {enough}


def test_the_stage_shows_the_spoons_at_stake_and_the_bees_as_they_wake():
    party = Party(1, 2, **{"honey.bees": 3}).start("honey")
    party.bots(until=lambda: party.line == "honey.dip_or_stop")
    assert (party.pictures.count("honey/spoon"), party.pictures.count("honey/bee_asleep")) == (1, 3)
    party.bots(until=lambda: party.news == "honey.stung")
    assert (party.pictures.count("honey/spoon"), party.pictures.count("honey/bee")) == (0, 3)
