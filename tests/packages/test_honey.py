"""The example game, built as a wheel and installed beside the box."""

import json
import re
import shutil
import tomllib
from collections import Counter

import pytest

from partybox.art import art_file
from partybox.store import database
from tests.packages.installing import ROOT, installed, listed, partybox, python, simulate
from tests.scripted import Drive, act, play
from tests.waiting import eventually

SOURCE = ROOT / "examples" / "honey"
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    wheels, site = tmp_path_factory.mktemp("wheels"), tmp_path_factory.mktemp("site")
    python(*PIP, "wheel", "--no-index", "--no-deps", "--no-build-isolation", "--wheel-dir", wheels, SOURCE)
    python(*PIP, "install", "--no-index", "--no-deps", "--target", site, *wheels.iterdir())
    return site


@pytest.fixture
def honey(site):
    with installed(site):
        yield


def has_a_spoonful(room):
    return re.search(r"has 1|That's 1", room["caption"])


def play_on(drive, room, until=lambda room: room["scene"] == "finale"):
    """Everybody dips once, and stops."""
    while not until(room):
        assert len(drive.answers) < 2000
        room = act(drive, room, ["Stop" if has_a_spoonful(room) else "Dip"])
    return room


def start(drive):
    return play(drive, "Honey", (2, 5), until=lambda room: room["scene"] == "game")


def a_spoon_is_at_stake_and_one_is_kept(room):
    return any(seat["score"] for seat in room["seats"]) and has_a_spoonful(room) and "dip" in room["prompt"]["keys"]


def where_it_stands(room):
    return room["game"], room["seats"], room["prompt"]["seats"], room["prompt"]["keys"]


def kill_in_mid_game(data_dir):
    """Returns the last that was seen."""

    def saved_as_seen():
        game = json.loads(database.read_copy(data_dir)["night"])["content"]["game"]
        jars = {str(seat["seat"]): seat["score"] for seat in room["seats"]}
        return game and game["jars"] == jars and game["stack"][-1].get("spoons")

    def saved():
        try:
            return saved_as_seen()
        except (KeyError, database.Damaged):  # It was copied while it was being written.
            return False

    with Drive("--data-dir", data_dir, "--seed", "1") as drive:
        room = play_on(drive, start(drive), a_spoon_is_at_stake_and_one_is_kept)
        eventually(saved)
        drive.process.kill()
    return room


def test_no_line_of_the_box_knows_of_it():
    sources = [path for path in (ROOT / "partybox").rglob("*") if path.suffix in (".py", ".js", ".css", ".html")]
    assert sources
    for path in sources:
        # Two of the rounds have real honey in them.
        name = r"partybox.honey|['\"]honey[./]" if "rounds" in path.relative_to(ROOT).parts[:2] else "honey"
        assert not re.search(name, path.read_text("utf-8").lower()), path


def test_its_own_tests_pass_against_the_wheel(honey, tmp_path):
    shutil.copytree(SOURCE / "tests", tmp_path / "tests")
    assert " passed" in python("-m", "pytest", "--quiet", "tests", cwd=tmp_path)


def test_it_is_listed_last_with_its_package(site, honey):
    games, failed = listed(site)
    assert (list(games)[-1], games["honey"]["package"], failed) == ("honey", "partybox-honey", {})
    assert re.search(r"^ +honey +Honey +partybox-honey$", partybox("games"), re.MULTILINE)


def test_it_plays_on_buttons_to_the_finale(honey):
    with Drive("--seed", "1") as drive:
        room = play_on(drive, start(drive))
    kept = Counter(event["seat"] for event in drive.events if event["type"] == "kept")
    (over,) = [event for event in drive.events if event["type"] == "game_over"]
    assert kept and {seat["seat"]: seat["score"] for seat in room["seats"] if seat["score"]} == kept
    assert over["winners"] == [seat for seat in (2, 5) if kept[seat] == max(kept.values())]
    players = {seat["seat"]: seat["player"] for seat in room["seats"]}
    assert all(event["player"] == players[event["seat"]] for event in drive.events if event["type"] == "kept")


def test_it_plays_on_phones_to_the_finale_and_they_get_its_art(honey, tmp_path):
    seen = json.loads(python("-m", "tests.packages.on_a_phone", tmp_path))
    assert seen["touched"][:2] == ["Honey", "Short: 2 laps"]
    assert (seen["view"]["scene"], seen["view"]["game"]) == ("finale", "honey")
    assert seen["touched"].count("Dip") == 4
    assert sum(row["numbers"][0] for row in seen["view"]["stage"]["rows"]) == seen["touched"].count("Stop") > 0
    own = {f"honey/{name}": SOURCE / "partybox_honey" / "art" / f"{name}.svg" for name in ("hive", "spoon")}
    borrowed = {"honey/trophy": art_file("trophy"), "honey/nothing": art_file("cards")}
    assert seen["art"] == {name: path.read_text("utf-8") for name, path in (own | borrowed).items()}


def test_its_setting_comes_from_the_file_and_then_from_the_command_line(honey, tmp_path):
    def spoons_kept(*options):
        """Bots stop sooner the more bees there are."""
        return {event["spoons"] for event in simulate("honey", "--games", "5", *options) if event["type"] == "kept"}

    (file := tmp_path / "settings.toml").write_text("[honey]\nbees = 4\n")
    assert spoons_kept("--config", file) == {1}
    assert spoons_kept("--config", file, "--set", "honey.bees=1") == {7}
    printed = partybox("settings", "--config", file)
    assert tomllib.loads(printed)["honey"] == {"bees": 4}
    assert "have a bee in them.\n# Takes a whole number from 1 to 4.\nhoney.bees = 4" in printed


def test_it_resumes_after_a_kill(honey, tmp_path):
    before = kill_in_mid_game(tmp_path)
    with Drive("--data-dir", tmp_path) as drive:
        room = drive("hold 2")
        assert where_it_stands(room) == where_it_stands(before)
        assert has_a_spoonful(room)
        play_on(drive, room)


def test_its_save_and_settings_wait_while_it_is_removed_and_another_game_is_played(site, tmp_path):
    (tmp_path / "settings.toml").write_text("relaxed = true\n\n[honey]\nbees = 1\n")
    with installed(site):
        before = kill_in_mid_game(tmp_path)

    with Drive("--data-dir", tmp_path, "--seed", "1") as drive:
        assert drive("wait 1")["notices"] == ["A saved game of honey waits until that game is installed again"]
        beer = play(drive, "Beer", (1, 3), until=lambda room: any(seat["score"] for seat in room["seats"]))
    with Drive("--data-dir", tmp_path) as drive:
        room = drive("hold 1")
        assert (room["game"], room["seats"]) == ("beer", beer["seats"])
        while room["scene"] != "finale":
            assert len(drive.answers) < 5000
            room = act(drive, room)

    with installed(site), Drive("--data-dir", tmp_path) as drive:
        room = drive("hold 2")
        assert (where_it_stands(room), room["notices"]) == (where_it_stands(before), [])
        play_on(drive, room)
