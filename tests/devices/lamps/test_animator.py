"""The patterns, followed from one change to the next as the lamps' thread follows them."""

import time
from contextlib import closing
from itertools import pairwise
from types import SimpleNamespace

import pytest

from partybox.devices.lamps import animator
from partybox.devices.lamps.animator import BREATH, FLASH, PULSE, REST, LampAnimator, lit
from partybox.messages.cues import Glow
from partybox.messages.units import SECOND


def flashes(glow, length, since=0):
    """The start and end of each time that the lamp is on."""
    now = since
    while now < since + length:
        on, due = lit(glow, since, now)
        assert due > now
        if on:
            yield now - since, due - since
        now = due


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_lamp_blinks_its_count_rests_and_starts_again(count):
    cycle = 2 * FLASH * count + REST
    starts = [start for start, _ in flashes(Glow("blink", count), 2 * cycle, since=12345)]
    assert starts[count:] == [start + cycle for start in starts[:count]]
    assert len(starts) == 2 * count
    assert starts[count] - starts[count - 1] > REST
    assert min(later - earlier for earlier, later in pairwise(starts)) > SECOND / 3


def test_no_blinks_is_dark():
    assert lit(Glow("blink", 0), 0, FLASH) == (False, None)


def test_a_breath_swells_once_fades_once_and_never_goes_out():
    widths = [end - start for start, end in flashes(Glow("breathe"), BREATH)]
    half = len(widths) // 2
    assert len(widths) == BREATH // PULSE
    assert widths[:half] == sorted(widths[:half])
    assert widths[half:] == sorted(widths[half:], reverse=True)
    assert 0 < min(widths) < PULSE / 10 < PULSE * 0.9 < max(widths)


def test_steady_lamps_wake_nothing_and_are_written_once(monkeypatch):
    looks, writes = [], []
    monkeypatch.setattr(animator, "lit", lambda *arguments: looks.append(arguments) or lit(*arguments))
    with closing(LampAnimator({1: 18}, SimpleNamespace(write=writes.append, close=list))) as lamps:
        for _ in range(50):
            lamps.show({1: Glow("on")})
        time.sleep(0.1)
        assert writes == [{18: True}]
        assert len(looks) <= 2


def test_lamps_that_fail_are_logged_once_and_the_game_goes_on(caplog):
    def write(levels):
        raise OSError("gone")

    with closing(LampAnimator({1: 18, 2: 12}, SimpleNamespace(write=write, close=list))) as lamps:
        lamps.show({1: Glow("on")})
        lamps.show({2: Glow("on")})
    assert [record.message for record in caplog.records] == ["the lamps can't be switched"]
