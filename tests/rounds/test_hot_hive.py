from collections import Counter
from random import Random

import pytest

from partybox.messages.presses import Press
from partybox.rounds.hot_hive.rules import Drop, HotHive
from partybox.rules.hands import AVERAGE, taps
from partybox.rules.placing import judge_round
from partybox.testing.rounds import play_round

ROUND = HotHive(seats=(1, 2), drops=(Drop(1, 500), Drop(2, 500), Drop(2, 500), Drop(1, 500)))
"""It first lands at 1200, and then 500 after each throw."""


def played(first, second):
    presses = {1: taps(first), 2: taps(second)}
    result = judge_round(ROUND, presses)
    return [mark.why.n for mark in result.marks.values()], list(result.places.values()), ROUND.victims(presses)


def test_it_bursts_over_whoever_held_it_longest_and_not_whoever_held_it_last():
    assert played([1500, 4000], [2400, 3250]) == ([550, 750], [1, 2], [2])


def test_it_bursts_over_all_who_are_level():
    assert played([1500, 3900], [2300, 3100]) == ([600, 600], [1, 1], [1, 2])


@pytest.mark.parametrize("stray", [[1000], [1250], [900, 1000, 1250], [2200]])
def test_tapping_too_soon_or_for_someone_elses_hive_is_one_fumble_a_turn(stray):
    assert played([*stray, 1500, 3900], [2300, 3100])[0] == [1100, 600]


@pytest.mark.parametrize("stray", [-100, 500, 1700, 4500])
def test_a_tap_before_it_falls_a_double_tap_and_a_tap_after_the_last_throw_are_forgiven(stray):
    assert played([stray, 1500, 3900], [2300, 3100])[0] == [600, 600]


def test_it_hops_on_from_someone_who_never_throws():
    presses = {1: taps([1500, 6300]), 2: [Press(-50)]}
    result = judge_round(ROUND, presses)
    assert ([mark.why.n for mark in result.marks.values()], result.end) == ([600, 3000], 8000)


def test_it_bursts_over_someone_absent_even_if_another_did_worse():
    assert played([1000], [])[1:] == ([1, 2], [2])


def test_only_the_holders_lamp_is_lit_and_no_sooner_than_a_usual_tv_shows_it():
    presses = {1: taps([1500]), 2: ()}
    assert [list(ROUND.lit(presses, t)) for t in (1279, 1280, 1500, 2080)] == [[], [1], [], [2]]


@pytest.mark.parametrize("players", range(2, 9))
def test_everyone_gets_it_equally_often_and_a_sleeping_table_ends_level_and_in_time(players):
    round = HotHive.deal(tuple(range(1, players + 1)), Random(players))
    shares = Counter(drop.seat for drop in round.drops)
    assert shares.keys() == set(round.seats) and len(set(shares.values())) == 1
    result = judge_round(round, {seat: [Press(-50)] for seat in round.seats})
    assert result.end <= 25_000 and set(result.places.values()) == {1}


def test_a_late_tv_changes_no_place():
    table = dict.fromkeys(range(1, 6), AVERAGE)
    for seed in range(30):
        assert play_round(HotHive, table, seed)[2].places == play_round(HotHive, table, seed, 150)[2].places
