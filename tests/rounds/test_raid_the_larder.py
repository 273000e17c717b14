import pytest

from partybox.messages.presses import Press
from partybox.rounds.raid_the_larder.rules import Raid, RaidTheLarder
from partybox.rules.placing import judge_round

RAIDS = (Raid(1000, 4000, 4400), Raid(7000, 2000, 8800))


def larder(players):
    return RaidTheLarder(seats=tuple(range(1, players + 1)), raids=RAIDS)


def loot(*players):
    result = judge_round(larder(len(players)), dict(enumerate(players, 1)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


def test_twice_the_hold_is_four_times_the_loot_and_equal_loot_shares_a_place():
    assert loot([Press(1250, 2250)], [Press(1250, 3250)], [Press(7250, 8250)]) == ([18, 75, 75], [3, 1, 1])


def test_whoever_holds_on_as_he_wakes_loses_that_sack_and_no_other():
    second = Press(7250, 8250)
    assert loot([Press(1250, 4400), second], [Press(1250, 4401), second]) == ([261, 75], [1, 2])


def test_he_sleeps_on_for_as_long_as_the_table_was_late_to_start():
    assert loot([Press(1370, 4520)], [Press(1370, 4521)])[0] == [186, 0]


@pytest.mark.parametrize("start", [1110, 1250, 1550, 1850, 2500])
def test_however_a_lone_player_starts_the_pop_is_heard_too_late_to_react_to(start):
    beats = larder(1).beats({1: [Press(start)]})
    pop = next(beat.at for beat in beats if beat.sound.endswith("wake"))
    assert loot([Press(start, pop + 1)])[0] == [0] != loot([Press(start, pop)])[0]


def test_a_hold_from_before_he_slept_is_forgiven_but_does_not_pay():
    assert loot([Press(-300, 3450)], [Press(1250, 3450)])[0] == [75, 90]


def test_a_false_start_and_a_stray_tap_at_the_pop_cost_nothing():
    assert loot([Press(1250, 1300), Press(1400, 3400), Press(4350, 4450)])[0] == [75]


def test_when_all_are_caught_the_nearest_miss_wins_and_holding_throughout_is_last():
    assert loot([Press(1250, 4900)], [Press(1250, 4450)], [Press(0)]) == ([0, 0, 0], [2, 1, 3])


def test_a_lamp_is_lit_only_while_its_sack_fills():
    presses = {1: [Press(500)], 2: []}
    assert [larder(2).lit(presses, t) for t in (900, 1100, 4500)] == [[], [1], []]
