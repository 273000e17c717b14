from partybox.messages.presses import Press
from partybox.rounds.honey_pour.rules import OOZE, HoneyPour, Jar
from partybox.rules.placing import judge_round

JARS = (Jar(0, 2000), Jar(5000, 2000), Jar(10_000, 1000))


def pours(*overdone):
    """By so many milliseconds, jar by jar."""
    return [
        Press(jar.opens + 300, jar.opens + 300 + OOZE + jar.fills_in + late)
        for jar, late in zip(JARS, overdone, strict=True)
    ]


def misses(*players):
    round = HoneyPour(seats=tuple(range(1, len(players) + 1)), jars=JARS)
    result = judge_round(round, dict(zip(round.seats, players, strict=True)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


def test_the_nearest_over_both_hidden_jars_wins_and_over_is_as_good_as_under():
    assert misses(pours(0, 40, -30), pours(0, -40, 30), pours(0, 0, 45)) == ([50, 50, 45], [2, 2, 1])


def test_the_warm_up_doesnt_count_and_a_slip_in_it_hurts_nobody():
    assert misses(pours(0, 20, 0), pours(500, 0, 0))[0] == [10, 0]


def test_what_the_table_overdid_in_the_warm_up_is_taken_off():
    assert misses(pours(140, 150, 150), pours(160, 0, 0))[0] == [0, 225]


def test_a_spill_is_worse_than_falling_further_short():
    assert misses(pours(0, 0, 129), pours(0, 0, 131), pours(0, 0, -300)) == ([129, 331, 300], [1, 3, 2])


def test_when_everybody_spills_the_least_mess_wins_and_holding_throughout_is_last():
    assert misses(pours(0, 600, 300), pours(0, 400, 200), [Press(-200)]) == ([1000, 800, 2950], [2, 1, 3])


def test_a_jar_can_be_topped_up_and_a_stray_tap_pours_nothing():
    warm_up, _, last = pours(0, 0, 0)
    assert misses([warm_up, Press(5100, 5160), Press(5300, 6400), Press(6600, 7700), last])[0] == [0]


def test_a_button_that_is_already_down_pours_from_when_the_jar_comes():
    warm_up, _, last = pours(0, 0, 0)
    assert misses([warm_up, Press(4500, 7100), last])[0] == [0]


def test_a_spill_is_heard_as_the_honey_passes_the_brim():
    beats = HoneyPour(seats=(1,), jars=JARS).beats({1: pours(0, 0, 400)})
    assert [beat.at for beat in beats if beat.sound == "honey_pour/spill"] == [11_530]
