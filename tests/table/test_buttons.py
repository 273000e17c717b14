"""What happens to real buttons on a real night."""

import pytest

from partybox.messages.inputs import Edge
from partybox.messages.seats import STAFF
from partybox.messages.units import MS
from partybox.testing import smash
from tests.table.party import Party


def bouncy(ms, seat, closed):
    return [(ms + 0.7 * bounce, seat, closed ^ bounce % 2) for bounce in range(7)]


def spike(ms, seat):
    return [(ms, seat, 1), (ms + 0.6, seat, 0)]


def test_a_very_short_tap_and_then_a_normal_press_both_count():
    party = Party(1, 2).yorsh()
    party.edges((0, 1, 1), (15, 1, 0), (60, 1, 1), (180, 1, 0))
    party.ms(10)
    assert party.prompt.cursor == 2


def test_a_release_that_bounces_is_one_press_and_never_a_hold():
    party = Party(1, 2).yorsh()
    party.edges(*bouncy(0, 1, 1), *bouncy(798, 1, 0))
    party.seconds(2)
    assert (party.prompt.kind, party.prompt.cursor) == ("choose", 1)


def test_a_hold_fires_when_the_ring_is_full_and_only_once():
    party = Party(1, 2).yorsh()
    party.down(1)
    party.ms(799)
    assert party.prompt.kind == "choose"
    assert party.seat(1).holding_since == party.now - 799_000_000
    party.ms(1)
    assert party.prompt.kind == "perform"
    party.seconds(3)
    party.up(1)
    party.ms(10)
    assert (party.scene, party.prompt.kind) == ("game", "perform")


def test_a_spike_joins_nobody():
    party = Party()
    party.edges(*spike(0, 3))
    party.seconds(1)
    assert party.scene == "attract"


def test_a_spike_joins_nobody_even_if_its_edges_arrive_late():
    party = Party()
    party.ms(30)
    for ms, seat, closed in spike(0, 3):
        party.feed(Edge(round(ms * MS), seat, closed, late=30 * MS))
        party.ms(0.6)
    party.seconds(1)
    assert party.scene == "attract"


def test_spikes_answer_nothing_and_never_set_a_button_aside():
    party = Party(1, 2).yorsh()
    party.edges(*(edge for ms in range(0, 18_000, 100) for edge in spike(ms, 1)))
    assert (party.prompt.cursor, party.view.notices) == (0, ())


def test_a_spike_does_not_break_a_hold():
    party = Party(1, 2).yorsh()
    party.edges((0, 1, 1), (400, 1, 0), (400.5, 1, 1), (900, 1, 0))
    assert party.prompt.kind == "perform"


def test_a_spike_is_neither_a_false_start_nor_a_press():
    party = Party(1, 2, 3).bear()
    party.until(lambda: party.phase == "wait")
    party.edges(*spike(500, 2))
    party.until(lambda: party.phase == "go")
    party.edges(*smash(3, 200), *smash(2, 300, presses=4), *spike(900, 2), *smash(2, 2000, presses=1))
    lane = party.photo().lanes[0]
    assert (lane.seat, lane.false_start, lane.finish_ms) == (2, False, 2000)


@pytest.mark.parametrize(("first", "second"), [(3, 2), (2, 3)])
def test_of_two_within_a_millisecond_the_earlier_wins_whatever_their_seats(first, second):
    assert Party(1, 2, 3).bear().race({first: 200, second: 200.4}).picked == (second,)


def test_everybody_holding_during_a_race_opens_no_menu():
    party = Party(1, 2, 3).bear()
    scenes = set()
    party.watch = lambda: scenes.add(party.scene)
    party.until(lambda: party.phase == "wait")
    for seat in (1, 2, 3):
        party.down(seat)
    party.seconds(14)
    assert scenes == {"game"}


def test_a_glass_on_a_button_is_set_aside_and_the_game_goes_on():
    party = Party(1, 2, 3).yorsh()
    party.down(2)
    party.seconds(16)
    assert party.seat(2).away
    assert party.view.notices == ("Button stuck, so set aside: Owl",)
    party.pick("Refuse")
    party.until_line("yorsh.passed_on")
    assert party.prompt.seats == (3,)
    party.up(2)
    party.seconds(2.1)
    assert (party.seat(2).away, party.view.notices) == (False, ())


@pytest.mark.parametrize("every_ms", [2, 30, 120])
def test_a_button_that_chatters_is_set_aside_until_it_behaves(every_ms):
    party = Party(1, 2, 3).yorsh()
    party.edges(
        *((ms, 3, not step % 2) for step, ms in enumerate(range(0, 16_080 - 16_080 % (2 * every_ms), every_ms)))
    )
    assert party.seat(3).away
    party.seconds(2.1)
    assert not party.seat(3).away


def test_a_glass_that_wobbles_is_set_aside_but_a_quick_hand_is_not():
    for gap_ms, set_aside in ((20, True), (200, False)):
        party = Party(1, 2).yorsh()
        party.tap(STAFF)
        for _ in range(16):
            party.hold(2)
            party.ms(gap_ms)
        assert party.seat(2).away == set_aside


def test_a_glass_on_an_empty_seat_does_not_keep_the_box_awake():
    party = Party()
    party.down(4)
    party.seconds(200)
    assert party.scene == "attract"


@pytest.mark.parametrize("playing", [False, True])
def test_a_glass_on_an_empty_seat_leaves_no_ghost_at_the_table(playing):
    party = Party(1, 2).yorsh() if playing else Party(1, 2)
    party.down(7)
    party.seconds(16)
    party.up(7)
    party.seconds(3)
    assert [seat.seat for seat in party.view.seats] == [1, 2]


def test_a_lead_whose_button_sticks_is_passed_over():
    party = Party(1, 2, 3)
    party.seconds(1)
    party.edges(*((ms, 1, ms % 60 == 0) for ms in range(0, 15_600, 30)))
    assert party.view.hint.waiting == "Waiting for Owl to start"


def test_a_stuck_staff_button_is_set_aside_like_any_other_and_the_game_goes_on():
    party = Party(1, 2).yorsh()
    party.down(STAFF)
    party.seconds(14.9)
    assert party.scene == "menu"
    party.seconds(0.1)
    assert party.scene == "game"
    assert "Staff" in party.view.notices[0]


def test_only_seats_2_5_and_8_play_in_that_order():
    party = Party(2, 5, 8).yorsh()
    turns = []
    for _ in range(4):
        turns += party.prompt.seats
        party.pick("Do it")
        party.ready()
        party.tap(turns[-1])
        party.until_line("yorsh.your_turn")
    assert turns == [2, 5, 8, 2]


def test_smashing_on_after_a_race_answers_nothing_that_comes_next():
    party = Party(1, 2, 3).bear()
    party.until(lambda: party.phase == "go")
    party.edges(*smash(3, 200), *smash(2, 250))
    party.until_line("yorsh.caught")
    waited = party.now

    party = Party(1, 2, 3).bear()
    party.until(lambda: party.phase == "go")
    party.edges(*smash(3, 200), *smash(2, 250, presses=int((waited - party.now) / 1e8) + 5))
    assert party.now > waited
    assert party.line == "yorsh.caught"
    party.ms(700)
    party.tap(2)
    assert party.line == "yorsh.your_turn"


def test_presses_and_bounces_are_counted_by_button():
    party = Party()
    party.edges(*bouncy(0, 6, 1), *bouncy(100, 6, 0))
    party.ms(10)
    wear = party.night.records.figures.ever.buttons[6]
    assert (wear.presses, wear.bounces) == (1, 12)
