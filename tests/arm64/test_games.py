"""The real daemon, with the demo's bots at the buttons."""

import re
import shutil

import pytest

from tests.arm64.emulated import PATIENCE_S
from tests.arm64.listening import spoken_natively
from tests.devices.audio.room import SAMPLE_RATE, as_wave, find_speech
from tests.scripted import Drive, play
from tests.waiting import eventually

pytestmark = pytest.mark.parametrize("game", ["Yorsh", "Beer"])

STEADY = "--set=pace=steady"
"""Nothing else is then being said when a resumed game comes to its card."""


def save_at_a_card(game, folder, *options):
    """Leaves a game in `data`, saved as its first card is being read, and returns that card's words."""

    def being_read(room):
        dealt = (event["text"] for event in drive.events if event["type"] == "dealt")
        return next((text for text in dealt if any(text in line for line in room["said"])), None)

    with Drive("--data-dir", str(folder / "data"), "--seed", "1", *options) as drive:
        return being_read(play(drive, game, (1, 2, 3, 4), until=being_read))


def test_the_demo_plays_a_game_through_its_finale(arm64, game):
    save_at_a_card(game, arm64.folder)
    # An emulated frame takes seconds of game time at this speed. A crawl leaves the bots time to see the race's cue.
    options = ("--demo-speed=25", "--set=race=crawl", "--set=reduced_motion=on")
    with arm64.box("--data-dir=data", "--seed=1", *options) as log:
        log.wait_for("game_over")
        assert "game_started" not in log.read().partition("game_over")[0], "the saved game was not resumed"
        # The way to the next game leads through the finale and the lobby.
        log.wait_for("game_started")


def record(arm64, card, attempt):
    """What the mixer plays from the moment that the resumed game comes to its card."""
    data = shutil.copytree(arm64.folder / "data", arm64.folder / f"attempt {attempt}")
    tape = data / "tape.raw"
    # The bots wait neither for the voice to start nor for the end of a card, so they go at their slowest.
    options = (f"--data-dir={data}", "--seed=1", "--demo-speed=0.1", STEADY)
    with arm64.box(*options, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape)) as log:
        log.wait_for(r"prompt .*" + r".*".join(re.findall(r"\w+", card)))
        began = tape.stat().st_size // 2
        eventually(lambda: tape.stat().st_size // 2 > began + 18 * SAMPLE_RATE, PATIENCE_S, every=0.1)
    return as_wave(tape.read_bytes())[began:]


def test_a_card_is_heard_in_what_the_mixer_plays(arm64, game):
    card = save_at_a_card(game, arm64.folder, STEADY)
    spoken, unspoken = spoken_natively(card), spoken_natively("Name ten rivers, and the seas that they reach.")
    # On a busy machine the voice can still be late, and then the box rightly drops the line.
    for attempt in range(3):
        heard = record(arm64, card, attempt)
        if (likeness := find_speech(spoken, heard)[1]) > 0.8:
            break
    assert likeness > 0.8 > find_speech(unspoken, heard)[1]
