from random import Random

import pytest

from partybox.messages.presses import Press
from partybox.rounds.tug_of_war.rules import END, GO, STOP, TugOfWar
from partybox.rules.hands import taps
from partybox.rules.placing import judge_round

TWO_AND_TWO = TugOfWar(seats=(1, 2, 3, 4), teams=((1, 2), (3, 4)))
ONE_AND_TWO = TugOfWar(seats=(1, 2, 3), teams=((1,), (2, 3)))
DUEL = TugOfWar(seats=(1, 2), teams=((1,), (2,)))


def pulling(count, gap=100, start=GO):
    return taps([start + gap * n for n in range(count)])


def played(round, *players):
    result = judge_round(round, dict(zip(round.seats, players, strict=True)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


def test_all_the_winners_place_above_the_strongest_loser():
    assert played(TWO_AND_TWO, *map(pulling, (70, 10, 40, 41))) == ([70, 10, 40, 41], [3, 4, 2, 1])


def test_teams_are_weighed_by_head():
    assert played(ONE_AND_TWO, *map(pulling, (50, 60, 39)))[1] == [1, 2, 3]
    assert played(ONE_AND_TWO, *map(pulling, (50, 60, 41)))[1] == [3, 1, 2]


def test_a_score_is_half_the_team_and_half_ones_own_pulling():
    marks = DUEL.marks({1: pulling(50, 160), 2: pulling(25, 320)})
    assert [mark.score for mark in marks.values()] == pytest.approx([75, 50 / 3], abs=0.05)


def test_of_two_with_as_many_pulls_the_one_who_got_there_first_wins():
    assert played(DUEL, pulling(50, 150), pulling(50, 149)) == ([50, 50], [2, 1])


@pytest.mark.parametrize("own", [pulling(50), [Press(-100)]])
def test_in_a_dead_heat_or_if_nobody_pulls_nobody_goes_in(own):
    assert played(DUEL, own, own)[1] == [1, 1]
    assert "tug_of_war/splash" not in {beat.sound for beat in DUEL.beats({1: own, 2: own})}


def test_pulls_before_the_start_and_after_the_finish_neither_count_nor_cost():
    assert played(DUEL, taps([500, 1500, GO, STOP - 1, STOP + 200]), pulling(3))[0] == [2, 3]


@pytest.mark.parametrize("lag", [0, 150])
def test_a_late_tv_cuts_no_pull_off(lag):
    assert played(DUEL, pulling(90, start=GO + lag), pulling(90, 125, GO + lag))[0] == [80, 64]


def test_the_lamps_show_each_team_and_then_the_leaders():
    presses = dict(zip(TWO_AND_TWO.seats, map(pulling, (10, 10, 30, 30)), strict=True))
    lit = [TWO_AND_TWO.lit(presses, t) for t in (100, 1000, 2000, GO + 600, GO + 1600, END)]
    assert lit == [(1, 2), (3, 4), (1, 2, 3, 4), (1, 2, 3, 4), (3, 4), (3, 4)]


def test_teams_are_as_even_as_they_can_be_and_either_may_be_the_larger():
    deals = [TugOfWar.deal((1, 2, 3, 4, 5), Random(seed)).teams for seed in range(20)]
    assert all(sorted(left + right) == [1, 2, 3, 4, 5] for left, right in deals)
    assert {len(left) for left, _ in deals} == {2, 3}
