from random import Random

import pytest

from partybox.messages.presses import Press
from partybox.messages.view import RoundPlay
from partybox.rounds.count_the_bees import stage
from partybox.rounds.count_the_bees.rules import Bunch, CountTheBees
from partybox.rules.hands import AVERAGE, taps
from partybox.rules.placing import judge_round
from partybox.screen.field import Field
from partybox.testing.rounds import play_round

FIVE_BEES = (Bunch(600, 3, 1, False, False, 0), Bunch(3000, 2, 2, True, True, 0))


def tapping(count, last):
    return taps([last - 200 * n for n in range(count)])


def judged(*players):
    round = CountTheBees(seats=tuple(range(1, len(players) + 1)), bunches=FIVE_BEES)
    return judge_round(round, dict(zip(round.seats, players, strict=True)))


def whys(result):
    return [(mark.why.key.partition(".")[2], mark.why.n) for mark in result.marks.values()]


def test_the_nearest_count_wins_however_slow_and_butterflies_are_not_bees():
    result = judged(tapping(8, 3500), tapping(5, 6700), tapping(4, 3100))
    assert (whys(result), result.places) == ([("over", 3), ("right", 0), ("under", 1)], {1: 3, 2: 1, 3: 2})


def test_of_those_equally_near_the_sooner_wins_and_the_same_time_is_a_tie():
    assert judged(tapping(6, 4000), tapping(4, 3900), tapping(4, 4000)).places == {1: 2, 2: 1, 3: 2}


def test_a_right_count_that_took_as_long_as_a_crossing_costs_half_a_bee():
    assert judged(tapping(5, 5800)).marks[1].score == pytest.approx(100 * 1.4 / 1.9)


def test_a_lucky_guess_long_before_the_last_bunch_is_not_quick():
    assert judged(tapping(5, 1500), tapping(5, 4000)).places == {1: 2, 2: 1}


def test_presses_before_the_first_bee_are_forgiven():
    assert whys(judged([Press(-200, 100), Press(400, 450), *tapping(5, 4000)])) == [("right", 0)]


def test_when_everybody_is_far_out_the_least_far_wins():
    assert judged(tapping(20, 5000), [Press(-100)], tapping(1, 4000)).places == {1: 3, 2: 2, 3: 1}


def test_it_waits_for_someone_who_is_still_tapping_but_not_for_ever():
    ends = [judged(taps(moments)).end for moments in ([4000], [6500], [6500, 7900], [6500, 8100])]
    assert ends == [6800, 8000, 9300, 8000]


def test_the_picture_gives_no_count_away_until_the_end():
    round = CountTheBees(seats=(1, 2), bunches=FIVE_BEES)

    def picture(count, t):
        stage.draw(field := Field(RoundPlay(round, {1: tapping(count, 4000), 2: ()}, 0, 6800), t), round)
        return field.pieces

    assert picture(4, 5000) == picture(5, 5000) and picture(4, 7000) != picture(5, 7000)


def test_every_total_is_dealt_and_counting_beats_guessing_the_middle_one():
    assert {CountTheBees.deal((1,), Random(seed)).bees for seed in range(300)} == set(range(26, 43))
    table = {1: AVERAGE, 2: lambda rng: taps([1000 + 400 * n for n in range(34)])}
    assert sum(play_round(CountTheBees, table, seed)[2].places[1] == 1 for seed in range(300)) > 0.85 * 300
