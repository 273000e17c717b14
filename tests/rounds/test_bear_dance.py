from partybox.rounds.bear_dance.rules import BearDance
from partybox.rules.hands import taps
from partybox.rules.placing import judge_round

PERIOD = 500
LAST_WITH_THE_BAND, BAND_IS_BACK = 5900, 12_400


def dance(gap=PERIOD, late=0):
    return [LAST_WITH_THE_BAND + late + step * gap for step in range(13)]


def errors(*players):
    round = BearDance(seats=tuple(range(1, len(players) + 1)), period=PERIOD)
    result = judge_round(round, dict(zip(round.seats, map(taps, players), strict=True)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


def test_rushing_and_dragging_are_level_and_cost_twice_as_much_as_a_wobble():
    wobbly = [at + 20 * (step % 2) for step, at in enumerate(dance())]
    assert errors(dance(480), dance(520), wobbly) == ([40, 40, 20], [2, 2, 1])


def test_being_steadily_late_costs_nothing():
    assert errors(dance(late=150), dance(late=-60)) == ([0, 0], [1, 1])


def test_only_the_steps_without_the_band_count():
    assert errors([-100, 700, 1234, 5000, *dance(), 12_600, 12_900])[0] == [0]


def test_a_double_tap_is_forgiven():
    assert errors([*dance(), 7000, 9050])[0] == [0]


def test_a_step_left_out_costs_the_same_in_the_middle_as_at_either_end():
    steps = dance()
    assert errors(steps[:5] + steps[6:], steps[1:], steps[:-1])[0] == [17, 17, 17]


def test_when_everybody_fails_a_poor_dance_beats_stopping_with_the_band_and_that_beats_mashing():
    assert errors(dance(650), [5400, 5900], range(0, 15_000, 100)) == ([300, 380, 400], [1, 2, 3])


def test_no_sound_or_lamp_keeps_time_while_the_band_is_out():
    round = BearDance(seats=(1,), period=PERIOD)
    silence = range(LAST_WITH_THE_BAND + PERIOD // 2 + 1, BAND_IS_BACK)
    assert not [beat for beat in round.beats({1: []}) if beat.at in silence]
    assert not any(round.lit({1: []}, t) for t in silence)
    assert round.lit({1: []}, LAST_WITH_THE_BAND) == round.lit({1: []}, BAND_IS_BACK) == (1,)
