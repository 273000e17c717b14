"""USB encoders: hot-plug, twins, overruns and the key map."""

import time
from contextlib import closing

import pytest

from partybox.devices.buttons import open_buttons
from partybox.messages.errors import Problem
from partybox.messages.inputs import Edge, EdgesLost, Notice
from partybox.messages.seats import STAFF
from partybox.messages.units import MS
from partybox.settings import Settings
from tests.devices.buttons.fakes import usb
from tests.devices.buttons.inbox import moves

KEY_A, TRIGGER, THUMB = 30, 288, 289


@pytest.fixture
def kind():
    return "evdev"


@pytest.fixture(autouse=True)
def quick_search(rig, monkeypatch):
    monkeypatch.setattr("partybox.devices.buttons.evdev.SEARCH_EVERY", 20 * MS)


def test_an_encoder_pulled_out_and_plugged_in_again_gives_a_notice_then_works_with_the_same_seats(rig, start, inbox):
    buttons = start()
    rig.set("2", True)
    inbox.next()
    rig.encoder.unplug()
    lost, release, notice = inbox.until(Notice)
    assert (type(lost), moves([release])) == (EdgesLost, [(2, False)])
    assert (notice.topic, "unplugged" in notice.text) == ("buttons", True)
    assert inbox.so_far(buttons) == []

    again = usb.Encoder(rig.folder, "event7", port=3).plug()
    assert inbox.next(Notice).text == ""
    again.set(THUMB, 1)
    assert moves(inbox.so_far(buttons)) == [(2, True)]


def test_a_box_that_starts_without_its_encoder_waits_for_it(rig, start, inbox):
    rig.encoder.unplug()
    buttons = start()
    assert "unplugged" in inbox.next(Notice).text
    rig.encoder.plug()
    assert inbox.next(Notice).text == ""
    rig.set("1", True)
    assert moves(inbox.so_far(buttons)) == [(1, True)]


def test_twin_encoders_are_told_apart_by_their_ports(rig, start, inbox):
    twin = usb.Encoder(rig.folder, "event1", port=2).plug()
    buttons = start(keys={"1": "0079:0006/BTN_TRIGGER@usb-2/input0", "2": "0079:0006/BTN_TRIGGER@usb-1/input0"})
    twin.set(TRIGGER, 1)
    assert moves(inbox.so_far(buttons)) == [(1, True)]
    rig.encoder.set(TRIGGER, 1)
    assert moves(inbox.so_far(buttons)) == [(2, True)]


def test_other_devices_other_keys_and_auto_repeat_press_nothing(rig, start, inbox):
    gamepad = usb.Encoder(rig.folder, "event1", product=7).plug()
    buttons = start()
    gamepad.set(TRIGGER, 1)
    rig.encoder.set(303, 1)
    rig.encoder.set(TRIGGER, 2)
    assert inbox.so_far(buttons) == []


def test_a_bare_key_name_is_that_key_on_any_device(rig, start, inbox):
    keyboard = usb.Encoder(rig.folder, "event1", product=7, codes=[KEY_A]).plug()
    buttons = start(keys={"staff": " key_a "})
    keyboard.set(KEY_A, 1)
    keyboard.set(KEY_A, 0)
    assert moves(inbox.so_far(buttons)) == [(0, True), (0, False)]
    latecomer = usb.Encoder(rig.folder, "event2", product=8, codes=[KEY_A])
    latecomer.state[KEY_A] = 1
    latecomer.plug()
    assert inbox.next().closed


def test_an_overrun_is_reported_and_the_keys_are_looked_at_again(rig, start, inbox):
    buttons = start()
    rig.encoder.state[THUMB] = 1
    rig.encoder.report([(usb.EV_SYN, usb.SYN_DROPPED, 0), (usb.EV_KEY, TRIGGER, 1), (usb.EV_SYN, usb.SYN_REPORT, 0)])
    lost, *edges = inbox.so_far(buttons)
    assert (type(lost), moves(edges)) == (EdgesLost, [(2, True)])


@pytest.mark.parametrize(("interval", "resolution"), [("8ms", 8 * MS), ("125us", MS // 8), ("", 10 * MS)])
def test_the_resolution_is_how_often_the_encoder_reports(rig, start, interval, resolution):
    usb.Encoder(rig.folder, "event1", product=7, interval=interval).plug()
    assert start(keys={"1": "0079:0007/BTN_TRIGGER"}).resolution_ns == resolution


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "run `partybox setup`"),
        ({"1": "KEY_BEAR"}, "button 1 is on 'KEY_BEAR', which is no key"),
        ({"1": "EV_KEY"}, "button 1 is on 'EV_KEY', which is no key"),
        ({"4": "0079:0006/9999"}, "button 4 is on '0079:0006/9999', which is no key"),
        ({"1": "BTN_THUMB", "2": "0079:0006/289"}, "button 1 and button 2 are both on 0079:0006/BTN_THUMB"),
    ],
)
def test_a_bad_key_map_is_refused_by_name(start, keys, message):
    with pytest.raises(Problem, match=message):
        start(keys=keys)


def test_every_key_is_read_back_as_it_is_written():
    from partybox.devices.buttons.key_map import Key, parse_keys

    for code in range(1, usb.CODES - 1):
        key = Key(code, "16c0:05e1", "usb-0000:01:00.0-1.2/input0")
        assert parse_keys({"1": str(key)}) == {key: (1, False)}


def test_with_no_desktop_the_keyboard_has_the_kernels_stamps_and_needs_no_keypad(rig, inbox):
    top_row, f1 = range(2, 10), 59
    keyboard = usb.Encoder(rig.folder, "event3", product=9, codes=[*top_row, f1]).plug()
    settings = Settings(buttons="keyboard")
    with closing(open_buttons(settings, inbox.send, desktop=False, console=True)) as buttons:
        at = time.monotonic_ns() // MS * MS + MS
        keyboard.set(top_row[2], 1, at)
        keyboard.set(f1, 1, at + 3 * MS)
        assert buttons.name == "keyboard"
        assert inbox.so_far(buttons) == [Edge(at, 3, True), Edge(at + 3 * MS, STAFF, True)]
