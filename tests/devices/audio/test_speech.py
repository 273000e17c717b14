import numpy as np
import pytest

from partybox.devices.voice import render_once
from partybox.devices.voice.process import pyttsx3_recipe
from partybox.messages.cues import Say
from partybox.messages.units import SECOND
from partybox.settings import Settings
from tests.devices.audio.room import SAMPLE_RATE, as_wave, find_speech, until

LONG = "Name all the rivers that you know, and then all the mountains, and then all the seas. " * 3


def span(wave):
    sounding = np.flatnonzero(wave)
    return sounding[0] / SAMPLE_RATE, sounding[-1] / SAMPLE_RATE


def test_each_part_is_spoken_in_order_and_the_table_is_told_how_long_it_takes(room):
    parts = ("Badger!", "Name ten rivers.", "Go.")
    bar = room()
    start = bar.now()
    bar.handle(Say(1, parts))
    bar.hear_out(1)

    found = [find_speech(as_wave(render_once(pyttsx3_recipe(Settings()), part)), bar.heard(start)) for part in parts]
    assert min(likeness for _, likeness in found) > 0.9
    assert found == sorted(found)
    first, last = bar.speaking(1)[0], bar.speaking(1)[-1]
    began, ended = span(bar.heard(start))
    assert (last.at + last.length - first.at) / SECOND == pytest.approx(ended - began, rel=0.3)
    assert first.length / SECOND == pytest.approx(ended - began, rel=0.4)


def test_a_skipped_line_stops_within_100_ms(room):
    bar = room()
    delays = []
    for number in range(3):
        start = bar.now()
        bar.handle(Say(number, (LONG, "And more.")))
        until(lambda start=start: len(np.flatnonzero(bar.heard(start))) > SAMPLE_RATE // 10)
        skipped = bar.now()
        bar.handle(Say(10 + number, ()))
        bar.listen(0.3)
        delays.append(span(bar.heard(start))[1] + start - skipped)
    # The recording reaches the disk in blocks of 90 ms, so on a busy machine any one try can read too long.
    assert min(delays) < 0.1


def test_parts_with_nothing_to_say_are_passed_over(room):
    bar = room()
    start = bar.now()
    bar.handle(Say(1, ("", "\x00", "...", "Go.")))
    bar.hear_out(1)
    began, ended = span(bar.heard(start))
    assert 0.1 < ended - began < 0.8


def test_with_the_voice_off_nothing_runs_and_nothing_is_reported(room):
    bar = room()
    bar.audio.apply(Settings(voice="off"))
    until(lambda: not bar.voices())
    start, bar.inputs[:] = bar.now(), []
    bar.handle(Say(1, ("Name ten rivers.",)))
    bar.listen(0.3)
    assert not bar.heard(start).any()
    assert bar.inputs == []


def test_a_new_rate_changes_even_a_line_that_was_cached(room):
    bar = room()
    bar.audio.apply(Settings(speech_rate=300))
    bar.handle(Say(1, ("Ready.",)))
    assert until(lambda: bar.speaking(1))[0].length < 0.7 * bar.speaking(-1)[0].length
