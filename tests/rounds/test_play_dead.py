from random import Random

from partybox.messages.presses import Press, until
from partybox.rounds.play_dead.rules import Act, PlayDead, Visit
from partybox.rules.placing import judge_round

VISITS = (
    Visit((Act(0, "knock"), Act(2500, "sniff", 2), Act(3500, "leave"), Act(4000, "boo"), Act(6000, "slam"))),
    Visit((Act(7400, "knock"), Act(11_000, "ajar"), Act(12_000, "boo"), Act(14_000, "slam"))),
)


def holds(first, second):
    return [Press(400, first), Press(7800, second)]


def play(*players):
    round = PlayDead(seats=tuple(range(1, len(players) + 1)), visits=VISITS)
    return judge_round(round, dict(zip(round.seats, players, strict=True)))


def whys(result):
    return [why.n or why.key.partition(".")[2] for _, why in result.marks.values()]


def places(result):
    return list(result.places.values())


def test_the_quickest_up_on_average_wins_and_equal_times_share_a_place():
    result = play(holds(6300, 14_300), holds(6200, 14_360), holds(6250, 14_350))
    assert (whys(result), places(result)) == ([300, 280, 300], [2, 1, 2])


def test_being_caught_once_is_worse_than_being_slow_twice():
    result = play(holds(5999, 14_150), holds(6800, 14_800))
    assert (whys(result), places(result)) == (["caught", 800], [2, 1])


def test_when_all_are_caught_the_later_is_the_better_and_it_ends_early():
    result = play(holds(4200, 10_000), holds(4200, 12_200), holds(3000, 10_000))
    assert (whys(result), places(result), result.end) == (["failed_twice"] * 3, [2, 1, 3], 12_900)


def test_never_getting_up_is_worse_than_being_caught():
    result = play([Press(-200)], holds(3000, 10_000), holds(7500, 14_300))
    assert (whys(result), places(result)) == (["failed_twice", "failed_twice", "dozed"], [3, 2, 1])


def test_an_early_start_a_late_start_and_a_fumble_are_forgiven():
    fumbled = [Press(-500, 6300), Press(7700, 7760), Press(7900, 7950), Press(9600, 14_300)]
    assert whys(play(fumbled)) == [300]


def test_lying_down_again_does_not_undo_being_caught():
    assert whys(play([Press(400, 4200), Press(4300, 6300), Press(7800, 14_300)])) == ["caught"]


def test_the_lamps_show_who_must_lie_down_who_is_sniffed_and_who_is_safe_but_not_the_slam():
    round, presses = PlayDead(seats=(1, 2), visits=VISITS), {1: holds(6300, 14_300), 2: [Press(900, 4200)]}
    assert [round.lit(until(presses, t), t) for t in (100, 500, 2600, 6100, 6400)] == [[1, 2], [2], [2], [], [1]]


def test_the_feints_never_grow_less_convincing_and_no_visit_outlasts_a_10_s_hold():
    for seed in range(200):
        visits = PlayDead.deal((1, 2), Random(seed)).visits
        acts = [act.what for visit in visits for act in visit.acts]
        feints = [acts[number - 1] for number, what in enumerate(acts) if what == "boo"]
        assert len(feints) >= 2 and feints == sorted(feints, key=["leave", "out", "ajar"].index)
        assert all(visit.slam - visit.knock < 9500 for visit in visits)
