"""`partybox setup`, with an owner who reads each prompt and presses."""

import time
from pathlib import Path
from threading import Timer

import pytest

from partybox.cli.setup import setup
from partybox.daemon.config import Config
from partybox.devices.buttons import open_buttons
from partybox.devices.buttons.wire_finder import WireFinder
from partybox.messages.errors import Problem
from partybox.messages.units import MS
from tests.devices.buttons.fakes import rigs, usb
from tests.devices.buttons.inbox import moves

SAMPLES = Path(__file__).parent / "samples"
KEY_A, THUMB = 30, 289


@pytest.fixture
def kind():
    return "gpiod"


@pytest.fixture
def wiring(rig):
    return rig.folder / "data" / "wiring.toml"


@pytest.fixture
def run(wiring, monkeypatch):
    """Each time that setup waits, the owner makes the next of these moves; after the last, they walk away."""

    def run(owner, *arguments):
        moves = iter(owner)

        class Watched(WireFinder):
            def next_press(self, seconds):
                move = next(moves, None)
                return press_during(super().next_press, move) if move else super().next_press(0.01)

        monkeypatch.setattr("partybox.cli.setup.WireFinder", Watched)
        setup.main(["--data-dir", str(wiring.parent), *arguments], standalone_mode=False)

    return run


def press_during(waiting, move):
    hand = Timer(0.05, move)
    hand.start()
    try:
        return waiting(10)
    finally:
        hand.join()


def tap(device, place):
    def move():
        device.set(place, 1)
        time.sleep(0.05)
        device.set(place, 0)

    return move


def test_a_button_on_a_pin_with_a_fixed_pull_up_is_given_its_own_resistor(rig, run, capsys):
    run([tap(rig.board, pin) for pin in (3, 4)], "--seats", "1,2")
    assert [line[:5] for line in capsys.readouterr().err.splitlines() if "220 ohms" in line] == ["GPIO3"]


def test_pressing_each_button_writes_the_pin_map_that_the_box_then_uses(rig, run, wiring, inbox):
    run([tap(rig.board, pin) for pin in (27, 4, 7)], "--seats", "5, 2")
    assert wiring.read_text() == (SAMPLES / "wiring-pins.toml").read_text()
    buttons = open_buttons(Config(data_dir=wiring.parent).settings(), inbox.send, desktop=True)
    rig.board.set(4, True)
    assert moves(inbox.so_far(buttons)) == [(5, True)]
    buttons.close()


@pytest.mark.parametrize("kind", ["evdev"])
def test_a_key_map_names_a_port_only_for_twins(rig, run, wiring):
    twin = usb.Encoder(rig.folder, "event1", port=2).plug()
    keyboard = usb.Encoder(rig.folder, "event2", product=7, codes=[KEY_A]).plug()
    run([tap(rig.encoder, THUMB), tap(twin, THUMB), tap(keyboard, KEY_A)], "--seats", "2,5")
    assert wiring.read_text() == (SAMPLES / "wiring-keys.toml").read_text()


@pytest.mark.parametrize("kind", ["evdev"])
def test_a_key_map_of_format_1_still_opens(rig, inbox):
    buttons = open_buttons(Config(file=SAMPLES / "wiring-keys.toml").settings(), inbox.send, desktop=False)
    rig.encoder.set(THUMB, 1)
    assert moves(inbox.so_far(buttons)) == [(2, True)]
    buttons.close()


@pytest.mark.parametrize("kind", ["gpiozero-lgpio", "rpigpio"])
def test_the_backend_that_was_asked_for_is_kept_and_floor_buttons_are_asked_last(rig, run, wiring):
    owner = [tap(rig.board, 5), tap(rig.board, 6), None, tap(rig.board, 14)]
    run(owner, "--seats", "1,2", "--floor", "--buttons", rig.backend)
    settings = Config(data_dir=wiring.parent).settings()
    assert (settings.buttons, settings.pins) == (rig.backend, {"1": 5, "2": 6, "floor1": 14})


@pytest.mark.parametrize("kind", ["evdev"])
def test_a_pin_pressed_twice_and_a_key_among_pins_are_refused_by_name(rig, run, wiring, capsys):
    run([tap(rig.board, 4), tap(rig.board, 4), tap(rig.encoder, THUMB), tap(rig.board, 5)], "--seats", "1,2")
    said = capsys.readouterr().err
    assert "GPIO4 (header pin 7) is already the button of seat 1 (Fox)" in said
    assert "0079:0006/BTN_THUMB can't join GPIO4" in said
    assert Config(data_dir=wiring.parent).settings().pins == {"1": 4, "2": 5}


def test_spikes_and_stuck_or_busy_pins_are_never_learnt(rig, run, wiring):
    def spike_then_press():
        now = time.monotonic_ns()
        rig.board.set(22, True, at=now)
        rig.board.set(22, False, at=now + MS // 2)
        rig.board.set(23, False)
        tap(rig.board, 5)()

    rig.board.set(23, True)
    rig.board.break_down("busy-4", "onewire")
    run([spike_then_press, tap(rig.board, 6)], "--seats", "1,2")
    assert Config(data_dir=wiring.parent).settings().pins == {"1": 5, "2": 6}


def test_giving_up_keeps_the_old_map(rig, run, wiring):
    wiring.parent.mkdir()
    wiring.write_text("pins = { 1 = 2, 2 = 3 }")
    with pytest.raises(Problem, match="nothing was saved"):
        run([tap(rig.board, 5)])
    assert [path.read_text() for path in wiring.parent.iterdir()] == ["pins = { 1 = 2, 2 = 3 }"]


def test_a_damaged_map_is_replaced_and_a_setting_that_hides_the_new_one_is_named(rig, run, wiring, capsys):
    wiring.parent.mkdir()
    wiring.write_bytes(b"\0\0\0")
    (wiring.parent / "settings.toml").write_text('buttons = "keyboard"')
    run([tap(rig.board, 5), tap(rig.board, 6)], "--seats", "1,2")
    assert Config(file=wiring).settings().pins == {"1": 5, "2": 6}
    assert "also sets `buttons`" in capsys.readouterr().err


def test_a_box_that_is_running_must_be_stopped_first(start, run):
    start()
    with pytest.raises(Problem, match="in use by partybox: stop it"):
        run([])


@pytest.mark.parametrize("seats", ["1", "1,9", "all", ""])
def test_bad_seats_are_refused(run, seats):
    with pytest.raises(Problem, match="two or more seats from 1 to 8"):
        run([], "--seats", seats)


def test_with_nothing_to_listen_to_it_says_what_to_plug_in(tmp_path):
    with rigs.installed("evdev", tmp_path, off_a_pi=True) as rig, pytest.raises(Problem, match="plug it in"):
        rig.encoder.unplug()
        setup.main([], standalone_mode=False)
