"""What is special to each way of reading the pins."""

import os
import signal
import threading
import time

import pytest

from partybox.devices.buttons import open_pins
from partybox.messages.inputs import EdgesLost, Notice
from partybox.messages.units import MS
from tests.devices.buttons.fakes import rigs
from tests.devices.buttons.fakes.board import GPIOD_EVENT
from tests.devices.buttons.inbox import moves


def losses(inputs):
    return sum(isinstance(item, EdgesLost) for item in inputs)


@pytest.mark.parametrize("kind", ["gpiod"])
def test_a_gap_in_a_lines_numbers_is_reported_once(rig, start, inbox):
    buttons = start()
    rig.board.set(4, True, lost=True)
    rig.board.set(4, False)
    assert losses(inbox.so_far(buttons)) == 1
    rig.set("1", True)
    rig.set("2", True)
    inputs = inbox.so_far(buttons)
    assert (losses(inputs), moves(inputs)) == (0, [(1, True), (2, True)])


@pytest.mark.parametrize("kind", ["gpiod"])
def test_a_press_pushed_out_of_a_full_queue_by_another_seats_chatter_is_noticed(rig, inbox):
    stalled, resume = threading.Event(), threading.Event()

    def send(item):
        stalled.set()
        resume.wait()
        inbox.send(item)

    buttons = open_pins("gpiod", {4: (1, False), 17: (2, False)}, send)
    rig.board.set(17, True)
    stalled.wait()
    rig.board.set(4, True, lost=True)
    for count in range(1024):
        rig.board.set(17, count % 2 == 1)
    resume.set()
    inputs = inbox.so_far(buttons)
    buttons.close()
    assert losses(inputs) == 1
    assert moves(inputs)[-1] == (1, True)


@pytest.mark.parametrize("kind", ["gpiod"])
def test_two_lines_whose_events_overtake_each_other_have_lost_nothing(rig, start, inbox):
    buttons = start()
    for pin, number in ((17, 2), (4, 1)):
        (rig.folder / f"gpiod-{pin}").write_bytes(GPIOD_EVENT.pack(time.monotonic_ns(), 0, pin, number, 1))
        inputs = inbox.so_far(buttons)
        assert (losses(inputs), len(moves(inputs))) == (0, 1)


@pytest.mark.parametrize("kind", ["gpiod"])
def test_a_chip_that_fails_gives_a_notice_and_leaves_no_race_waiting(rig, start, inbox):
    buttons = start()
    rig.board.break_down("chip-gone")
    rig.set("1", True)
    assert [type(item) for item in inbox.until(Notice)] == [EdgesLost, Notice]
    assert inbox.so_far(buttons) == []


@pytest.mark.parametrize("kind", ["gpiozero-lgpio"])
def test_ticks_from_another_clock_are_brought_onto_ours_with_their_spacing(rig, start, inbox):
    buttons = start()
    before, since_1970 = time.monotonic_ns(), time.time_ns()
    rig.set("2", True, at=since_1970)
    rig.set("1", True, at=since_1970 - 3 * MS)
    later, earlier = inbox.so_far(buttons)
    assert before <= later.at <= time.monotonic_ns()
    assert later.at - earlier.at == pytest.approx(3 * MS, abs=1000)


@pytest.mark.parametrize("kind", rigs.IN_A_READER_PROCESS)
def test_a_source_without_times_is_stamped_while_the_box_is_not_listening(rig, start, inbox, monkeypatch):
    held_up = threading.Lock()
    send = inbox.send

    def stalling_send(item):
        with held_up:
            send(item)

    monkeypatch.setattr(inbox, "send", stalling_send)
    start()
    with held_up:
        rig.set("1", True)
        rig.set("2", True)
        time.sleep(0.5)
        listening_at = time.monotonic_ns()
    assert max(inbox.next().at, inbox.next().at) < listening_at


@pytest.mark.parametrize("kind", ["rpigpio-polled"])
def test_failed_edge_detection_is_explained(start, capfd):
    start()
    assert "kernel 6.6" in capfd.readouterr().err


@pytest.mark.parametrize("kind", ["rpigpio"])
def test_a_reader_that_dies_spoils_the_race_and_is_started_again(rig, start, inbox, monkeypatch):
    monkeypatch.setattr("partybox.devices.buttons.reader_process.RETRY_SECONDS", 0.1)
    buttons = start()
    rig.set("6", True)
    inbox.next()
    reader = int((rig.folder / "claim-4").readlink().name)
    os.kill(reader, signal.SIGKILL)
    *inputs, notice = inbox.until(Notice)
    assert (losses(inputs), moves(inputs), bool(notice.text)) == (1, [(6, False)], True)
    *inputs, notice = inbox.until(Notice)
    assert (moves(inputs), notice.text) == ([(6, True)], "")
    rig.set("6", False)
    edge = inbox.next()
    assert not edge.closed
    assert inbox.so_far(buttons) == []
