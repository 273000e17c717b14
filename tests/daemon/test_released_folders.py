"""Data folders that 1.0.0 left in the middle of each game. Beside each is what 1.0.0 itself showed on resuming it."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.scripted import PARTYBOX, Drive, act

SAMPLES = Path(__file__).parent / "samples" / "1.0.0"
both_games = pytest.mark.parametrize("game", ["yorsh", "beer"])


@pytest.fixture
def folder(game, tmp_path):
    return str(shutil.copytree(SAMPLES / game, tmp_path / game))


def only(now, then):
    """The fields of `now` that there were then."""
    return {key: now[key] for key in then}


@both_games
def test_the_game_resumes_where_it_was_and_plays_to_its_end(game, folder):
    then = json.loads((SAMPLES / f"{game}.json").read_text("utf-8"))
    with Drive("--data-dir", folder) as drive:
        room = drive(f"hold {then['seats'][0]['seat']}")
        assert (room["game"], room["notices"]) == (game, [])
        assert list(map(only, room["seats"], then["seats"])) == then["seats"]
        assert only(room["prompt"], then["prompt"]) == then["prompt"]
        while room["scene"] != "finale":
            assert len(drive.answers) < 5000
            room = act(drive, room)
    assert [event["type"] for event in drive.events].count("game_over") == 1


@both_games
def test_its_settings_and_packs_are_still_there(folder):
    def run(*command):
        return subprocess.run([*PARTYBOX, *command, "--data-dir", folder], capture_output=True, check=True).stdout

    settings = tomllib.loads(run("settings").decode())
    assert (settings["bears"], settings["draw_pile"], settings["hookup"]) == ("shuffled", "full", "kiss")
    assert b"house" in run("cards", "list")
