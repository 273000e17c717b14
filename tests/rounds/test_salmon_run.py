from random import Random

from partybox.messages.presses import until
from partybox.rounds.salmon_run.rules import Fish, SalmonRun
from partybox.rules.hands import TIPSY, taps
from partybox.rules.placing import judge_round
from partybox.testing.rounds import play_round

FISHES = (Fish(1000, 1000, 1), Fish(4000, 1000, -1), Fish(7000, 600, 1))
"""They can be caught within 110, 110 and 66 ms."""


def swipes(*lateness):
    return [fish.crosses + late for fish, late in zip(FISHES, lateness, strict=True) if late is not None]


def catches(*players):
    round = SalmonRun(seats=tuple(range(1, len(players) + 1)), fishes=FISHES)
    result = judge_round(round, dict(zip(round.seats, map(taps, players), strict=True)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


EXACT = swipes(0, 0, 0)


def test_catches_come_first_and_then_error_and_equals_share_a_place():
    assert catches(EXACT, EXACT, swipes(100, -100, 60), swipes(0, 0, -70)) == ([3, 3, 3, 2], [1, 1, 3, 4])


def test_a_fast_fish_is_harder_to_catch():
    assert catches(EXACT, EXACT, swipes(0, 90, 0), swipes(0, 0, 90))[0][2:] == [3, 2]


def test_a_late_tv_is_learnt_from_the_very_first_fish():
    late = swipes(150, 150, 150)
    assert catches(late, late, EXACT)[0] == [3, 3, 0]


def test_there_is_one_swipe_a_fish_and_a_tap_between_fish_is_free():
    assert catches(EXACT, [1400, *EXACT], [-50, 3500, *EXACT])[0] == [3, 2, 3]


def test_when_nobody_catches_anything_the_nearest_miss_wins():
    wide, wider, idle = swipes(-400, -400, -400), swipes(-900, -900, -500), [-50]
    assert catches(wider, wide, idle) == ([0, 0, 0], [2, 1, 3])


def test_no_verdict_is_changed_by_what_happens_after_it_is_shown():
    for seed in range(20):
        round, presses, _ = play_round(SalmonRun, dict.fromkeys((1, 2, 3), TIPSY), seed, lag=120)
        for fish, errors in round.verdicts(presses).items():
            assert round.verdicts(until(presses, fish.judged))[fish] == errors


def test_every_deal_has_the_same_five_speeds_slowest_first():
    for seed in range(10):
        first, *rest = (fish.rise for fish in SalmonRun.deal((1,), Random(seed)).fishes)
        assert (first, sorted(rest)) == (1300, [580, 700, 850, 1050])
