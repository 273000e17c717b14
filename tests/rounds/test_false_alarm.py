from partybox.rounds.false_alarm.rules import FalseAlarm, Leap
from partybox.rules.hands import taps
from partybox.rules.placing import judge_round

LEAPS = (Leap(1500, "stag", 0), Leap(3000, "bear", 1), Leap(4500, "bear", 2), Leap(6000, "bear", 0))


def times(*players):
    round = FalseAlarm(seats=tuple(range(1, len(players) + 1)), leaps=LEAPS)
    result = judge_round(round, dict(zip(round.seats, map(taps, players), strict=True)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


def test_the_quickest_on_average_wins():
    assert times([3300, 4800, 6300], [3200, 4700, 6470]) == ([300, 290], [2, 1])


def test_a_tap_for_a_decoy_costs_more_than_quickness_gains():
    assert times([1700, 3200, 4700, 6200], [3300, 4800, 6300]) == ([333, 300], [2, 1])


def test_a_tap_before_anyone_could_have_seen_the_bear_is_a_false_alarm():
    assert times([3050, 3300, 4800, 6300])[0] == [433]


def test_a_double_tap_is_forgiven_and_a_third_is_not():
    assert times([3300, 3450, 4800, 6300], [3300, 3450, 3600, 4800, 6300])[0] == [300, 433]


def test_a_missed_bear_counts_as_the_slowest_time():
    assert times([3300, 4800])[0] == [600]
