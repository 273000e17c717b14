"""A worn switch opens and closes for a moment by itself."""

from contextlib import closing
from random import Random

import pytest

from partybox.daemon.config import Config
from partybox.daemon.doctor import buttons as doctor
from partybox.daemon.doctor.finding import Patient
from partybox.messages.presses import Press
from partybox.messages.seats import STAFF
from partybox.messages.units import MS
from partybox.settings import Settings
from partybox.store import Store
from partybox.table.contact import Change
from partybox.table.judge import TraceEdge
from partybox.table.round_traces import presses_in
from partybox.table.scenes.staff import has_button
from tests.rounds.at_the_table import Night
from tests.table.party import Party

GLITCHES_MS = [0.5, 5, 6, 9.9]


def closed(seat, *spans):
    return [edge for down, up in spans for edge in ((down, seat, True), (up, seat, False))]


def in_a_round(*spans):
    edges = [TraceEdge(round(ms * MS), seat, down) for ms, seat, down in closed(1, *spans)]
    return presses_in(edges, [1], 5 * MS)[1]


@pytest.mark.parametrize("ms", GLITCHES_MS)
@pytest.mark.parametrize("at", [20, 400, 797, 850])
def test_a_dropout_does_not_end_a_hold(at, ms):
    party = Party(1, 2).yorsh()
    party.edges(*closed(1, (0, at), (at + ms, 1500)))
    party.ms(50)
    assert party.prompt.kind == "perform"
    assert party.night.records.figures.tonight.buttons[1].glitches == 1
    assert in_a_round((0, at), (at + ms, 1500)) == (Press(0, 1500),)


@pytest.mark.parametrize("ms", GLITCHES_MS)
def test_a_spike_neither_joins_nor_answers(ms):
    empty, playing = Party(), Party(1, 2).yorsh()
    for party in (empty, playing):
        party.edges(*closed(1, (0, ms)))
        party.seconds(1)
    assert (empty.scene, playing.prompt.cursor) == ("attract", 0)
    assert in_a_round((100, 100 + ms)) == ()


@pytest.mark.parametrize("spans", [[(0, 15)], [(0, 1), (2, 3), (4, 15), (16, 17)]], ids=["clean", "bouncy"])
def test_a_tap_of_15_ms_counts(spans):
    party = Party()
    party.edges(*closed(3, *spans))
    party.ms(10)
    assert [seat.seat for seat in party.view.seats] == [3]
    assert in_a_round(*spans) == (Press(0, 15),)


@pytest.mark.parametrize(("down", "every"), [(15, 50), (25, 50), (40, 50), (50, 60)])
def test_twenty_presses_a_second_all_count(down, every):
    spans = [(every * press, every * press + down) for press in range(20)]
    party = Party(1, 2).yorsh()
    before = party.night.records.figures.tonight.buttons[2].presses
    party.edges(*closed(2, *spans))
    party.ms(10)
    wear = party.night.records.figures.tonight.buttons[2]
    assert (wear.presses - before, wear.glitches) == (20, 0)
    assert in_a_round(*spans) == tuple(Press(*span) for span in spans)


def test_the_table_and_a_round_agree_on_how_many_presses_any_edges_make():
    rng = Random(1)
    for _ in range(30):
        times = [0.0]
        for _ in range(39):
            times.append(times[-1] + rng.choice([0.5, 3, 6, 9, 11, 40]))
        spans, party = list(zip(times[::2], times[1::2], strict=True)), Party()
        party.edges(*closed(1, *spans))
        party.ms(20)
        assert party.night.records.figures.ever.buttons[1].presses == len(in_a_round(*spans))


@pytest.mark.parametrize("round", ["hibernate", "honey_pour", "play_dead", "tiptoe"])
def test_a_round_that_is_played_by_holding_goes_the_same_with_dropouts(round):
    def played(*spans):
        night = Night(1, rounds=(round,)).reach("play")
        night.cues.clear()
        night.edges(*closed(1, *spans))
        night.until(lambda: night.stage_of_round != "play")
        return night.now, night.arena.play.presses, [cue for cue in night.cues if type(cue).__name__ == "Play"]

    assert played((100, 600), (606, 1200), (1208, 2000)) == played((100, 2000))


def test_a_staff_button_that_chatters_leaves_no_pause_behind():
    for every in (70, 90, 110):
        party = Party(1, 2).yorsh()
        party.edges(*closed(STAFF, *((ms, ms + 30) for ms in range(0, 15_300, every))))
        assert (party.scene, party.night.buttons.set_aside) == ("game", (STAFF,))


@pytest.mark.parametrize("after", [2.0, 2.05, 2.1, 2.3, 5])
def test_a_button_that_has_come_unstuck_is_back_for_good(after):
    party = Party(1, 2, 3).yorsh()
    party.down(2)
    party.seconds(16)
    party.up(2)
    party.seconds(after)
    party.tap(2)
    assert (party.seat(2).away, party.view.notices) == (False, ())


def test_a_spike_does_not_pass_for_a_staff_button():
    party = Party()
    party.edges(*closed(STAFF, (0, 6)))
    party.ms(20)
    assert not has_button(party.night)


def test_doctor_names_a_button_that_still_works_but_is_wearing_out(tmp_path):
    def finding():
        return doctor.buttons(Patient(Config(data_dir=tmp_path), Settings(buttons="mock"), True, False))

    for dropouts, named in ((4, False), (5, True)):
        with closing(Store(tmp_path, lambda notice: None)) as store:
            party = Party(1, 2, store=store)
            party.edges(*closed(2, *((50 * n, 50 * n + 44) for n in range(dropouts + 1))))
            party.ms(20)
        assert ("wearing out: button 2 (5 dropouts" in finding().detail) == named


def test_a_worn_button_stays_named_until_a_later_night_clears_it():
    records = Party().night.records
    for _ in range(5):
        records.count_glitch(4)
    records.begin_night()
    for _ in range(20):
        assert list(records.figures.worn) == [4]
        records.count_wear(4, Change(0, True, 1))
    assert records.figures.worn == {}
