from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partybox.messages.units import MS
from partybox.table.judge import Trace, TraceEdge, judge
from partybox.table.traces import read_trace, write_trace
from partybox.testing import smash


def trace(*edges, presses=1, seats=(1, 2), **facts):
    return Trace(dict.fromkeys(seats, presses), [TraceEdge(round(ms * MS), s, bool(c)) for ms, s, c in edges], **facts)


@pytest.mark.parametrize(
    ("at_ms", "false_start", "counts"),
    [(-2000.001, False, False), (-2000, True, False), (99.999, True, False), (100, False, True), (6000, False, True),
     (6000.001, False, False)],
)  # fmt: skip
def test_a_press_counts_from_100_ms_to_the_limit_and_is_a_false_start_from_the_wait_until_then(
    at_ms, false_start, counts
):
    run = judge(trace(*smash(1, at_ms, 1))).runs[0]
    assert (run.false_start, bool(run.presses)) == (false_start, counts)


def test_the_limit_applies_before_the_penalty():
    assert judge(trace(*smash(1, -50, 1), *smash(1, 5900, 1))).runs[0].finish == 6900 * MS


def test_twenty_presses_a_second_all_count():
    edges = [(200 + 50 * press + lift, 1, not lift) for press in range(20) for lift in (0, 25)]
    assert judge(trace(*edges, presses=20)).runs[0].finish == 1150 * MS


@pytest.mark.parametrize(("apart_ms", "last"), [(0.099, (1, 2)), (0.1, (2,))])
def test_times_less_than_the_resolution_apart_are_level(apart_ms, last):
    assert judge(trace(*smash(1, 200, 1), *smash(2, 200 + apart_ms, 1))).picked == last


def test_a_race_for_first_is_won_by_the_fastest_even_if_others_never_finish():
    assert judge(trace(*smash(2, 300, 1), *smash(3, 200, 1), seats=(1, 2, 3)), "first").picked == (3,)


starts = st.lists(st.floats(100, 3000), min_size=2, max_size=8)


@given(starts, st.integers(0, 1000))
def test_bounce_and_the_order_of_edges_change_nothing(times, seed):
    rng = Random(seed)
    clean = [edge for seat, start in enumerate(times, 1) for edge in smash(seat, start)]
    noisy = [(ms + 0.9 * n, seat, closed ^ n % 2) for ms, seat, closed in clean for n in range(rng.choice((1, 3, 9)))]
    rng.shuffle(noisy)
    seats = range(1, len(times) + 1)
    assert judge(trace(*noisy, presses=5, seats=seats)) == judge(trace(*clean, presses=5, seats=seats))


@given(starts, st.permutations(range(1, 9)))
def test_swapping_seats_never_changes_who_loses(times, seats):
    def losers(seating):
        edges = [edge for seat, start in zip(seating, times, strict=False) for edge in smash(seat, start)]
        return {seating.index(seat) for seat in judge(trace(*edges, presses=5, seats=seating[: len(times)])).picked}

    assert losers(seats) == losers(list(range(1, 9)))


@given(st.lists(st.tuples(st.integers(-5000 * MS, 7000 * MS), st.integers(1, 3), st.booleans()), max_size=30))
def test_a_trace_survives_being_written_and_read_to_the_nanosecond(edges):
    edges = sorted((TraceEdge(*edge) for edge in edges), key=lambda edge: edge.at)
    original = Trace(
        {1: 5, 3: 1}, edges, wait=1_234_567_891, head_starts={3: 500 * MS}, resolution=2 * MS, looks_for="first"
    )
    assert read_trace(write_trace(original), {}) == original
