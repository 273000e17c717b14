import os
import signal
import threading

import pytest

from partybox.devices.audio import device, output, try_sound
from partybox.messages.cues import Music, Say
from partybox.messages.errors import Problem
from partybox.messages.units import MS
from tests.devices.audio.room import until


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr(output, "CHECK_EVERY", 100 * MS)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """A Pi 4's /sys/class. The function that it returns plugs a TV into one socket, or into none."""
    monkeypatch.setattr(device, "SYSFS", tmp_path)
    monkeypatch.setattr(device, "OWNERS_CHOICE", False)
    monkeypatch.setenv("ALSA_CARD", "")
    for number, name in enumerate(["Headphones", "vc4hdmi0", "vc4hdmi1"]):
        (tmp_path / f"sound/card{number}").mkdir(parents=True)
        (tmp_path / f"sound/card{number}/id").write_text(f"{name}\n")

    def plug(socket):
        for number in (1, 2):
            folder = tmp_path / f"drm/card1-HDMI-A-{number}"
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "status").write_text("connected\n" if number == socket else "disconnected\n")

    return plug


def test_a_voice_that_is_killed_is_restarted_and_its_notice_cleared(room):
    bar = room()
    os.kill(*bar.voices(), signal.SIGKILL)
    until(lambda: bar.notices("voice") == ["Voice: pyttsx3 was killed, perhaps for lack of memory", ""])
    start = bar.now()
    bar.handle(Say(1, ("Back.",)))
    until(lambda: bar.speaking(1) and bar.heard(start).any())


def test_sound_arrives_when_the_device_does(room, tmp_path):
    bar = room(tape=tmp_path / "tv/tape.raw", ready=False)
    bar.handle(Music(True))
    bar.handle(Say(1, ("Nobody hears this.",)))
    assert until(lambda: bar.notices("sound"))[0].startswith("No sound: ")
    (tmp_path / "tv").mkdir()
    until(lambda: bar.now() and bar.heard().any() and bar.notices("sound")[1:] == [""])
    assert not bar.speaking(1)


def test_a_device_that_fails_in_mid_game_is_opened_again(room, tmp_path):
    tape = tmp_path / "tape.raw"
    os.mkfifo(tape)

    def listen_and_leave():
        with tape.open("rb") as pipe:
            pipe.read(4096)
            tape.unlink()

    threading.Thread(target=listen_and_leave, daemon=True).start()
    bar = room(ready=False, voice="off")
    bar.handle(Music(True))
    until(lambda: tape.is_file() and bar.heard().any())


def test_sound_follows_the_tv_from_socket_to_socket(room, pi):
    pi(None)
    bar = room(ready=False, voice="off")
    bar.handle(Music(True))
    bar.listen(0.1)
    assert "ALSA_CARD" not in os.environ
    for socket, card in [(2, "vc4hdmi1"), (1, "vc4hdmi0")]:
        before = bar.audio._player.output.mixer
        pi(socket)
        until(lambda before=before: bar.audio._player.output.mixer not in (before, None))
        until(lambda card=card: os.environ.get("ALSA_CARD") == card and bar.heard().any())


def test_a_new_picture_mode_starts_the_stream_anew(room, monkeypatch):
    monkeypatch.setattr(output, "CHECK_EVERY", 3_600_000 * MS)
    bar = room(ready=False, voice="off")
    bar.handle(Music(True))
    before = until(lambda: bar.audio._player.output.mixer)
    bar.audio.reopen()
    until(lambda: bar.audio._player.output.mixer not in (before, None) and bar.heard().any())


def test_the_owners_choice_of_card_wins_over_the_tv(room, pi, monkeypatch):
    pi(1)
    monkeypatch.setattr(device, "OWNERS_CHOICE", True)
    monkeypatch.setenv("ALSA_CARD", "Speaker")
    room(ready=False, voice="off").listen(0.1)
    assert os.environ["ALSA_CARD"] == "Speaker"


@pytest.mark.parametrize(("driver", "cure"), [("dummy", "unset SDL_AUDIODRIVER"), ("none", "Turn the TV on")])
def test_the_doctor_is_told_the_cure_when_nothing_would_be_heard(monkeypatch, driver, cure):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    with pytest.raises(Problem, match=cure):
        try_sound()


def test_the_doctor_is_told_what_plays_the_sound(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape.raw"))
    assert try_sound() == "plays through disk"
