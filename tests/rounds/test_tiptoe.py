from partybox.messages.presses import Press
from partybox.rounds.tiptoe.rules import Spell, Tiptoe
from partybox.rules.hands import taps
from partybox.rules.placing import judge_round

SPELLS = (Spell(1000, 4000), Spell(5500, 7000))
STROLL = [1250, 1850, 2450, 3050, 3650]


def distances(*players):
    round = Tiptoe(seats=tuple(range(1, len(players) + 1)), spells=SPELLS)
    result = judge_round(round, dict(zip(round.seats, map(taps, players), strict=True)))
    return [mark.why.n for mark in result.marks.values()], list(result.places.values())


def test_brisk_steps_go_further_than_slow_ones_and_equal_distances_share_a_place():
    assert distances(STROLL, list(range(1250, 3651, 340)), STROLL) == ([130, 166, 130], [2, 1, 2])


def test_a_step_that_comes_too_quickly_gains_nothing_and_so_smashing_gets_nowhere():
    assert distances([1250, 1590], [1250, 1589], list(range(1250, 4000, 150)))[0] == [46, 26, 26]


def test_a_step_while_he_turns_still_counts_and_one_after_it_is_seen():
    assert distances([*STROLL, 4329], [*STROLL, 4330])[0] == [156, 30]


def test_he_turns_more_slowly_by_as_much_as_the_table_was_late_to_start():
    late = [at + 120 for at in STROLL]
    assert distances([*late, 4449], [*late, 4450])[0] == [156, 30]


def test_one_look_sends_a_player_back_only_once():
    assert distances([*STROLL, 4400, 4800, 5100, 5750])[0] == [56]


def test_steps_before_he_first_looks_away_neither_count_nor_cost():
    assert distances([-200, 500, 950, *STROLL])[0] == [130]


def test_when_all_are_sent_back_to_the_start_they_are_level():
    assert distances([1250, 4500], [1250, 1850, 4600]) == ([0, 0], [1, 1])


def test_a_lamp_is_dark_until_the_next_step_would_be_quiet_whatever_the_bear_does():
    round, presses = Tiptoe(seats=(1, 2), spells=SPELLS), {1: [Press(1250, 1300)], 2: []}
    assert [round.lit(presses, t) for t in (1589, 1590, 4500)] == [[2], [1, 2], [1, 2]]
