"""The samples are the two listings of 1.0.0's guide. A game that was written from them needs only an entry point."""

import hashlib
import importlib
import json
import shutil
from functools import reduce
from pathlib import Path

import pytest

from partybox.messages.events import Published, event_named
from partybox.rules.games import GAMES
from tests.packages.installing import installed, listed, python, register, simulate
from tests.scripted import Drive, play

SAMPLES = Path(__file__).parent / "samples" / "1.0.0"
DIGESTS = {
    "game.py": "e3271ea4b1b46a6116d6167a1c6c202300d77a04bcd3218197fdb4af0285cf63",
    "words/honey.toml": "58a77e4647858ef3193ac2e3752c8a8df3f9adce88e901623e6f4344d114956c",
}
NAMES = {
    "game": "Setup.cards Game.then Game.apply Game.report Game.hand Game.cards_needed Game.withdraw Game.actions "
    "Game.interrupt Game.questions Game.chance Game.reveals",
    "prompts": "Answer Tell Choose.kinds Agree.able Perform Vote Relay Race carries plain_options",
    "steps": "CommonStep Drinks OwnStep Told Step.aimed_at Step.wave_off Step.without",
    "words": "Board Entry Line Standing",
}
AT_THE_TABLE = """
import json
from partybox.messages.cues import Play
from partybox.rules.games import GAMES
from partybox.testing import Party

party = Party(1, 2, 3, 4)
party.bots("honey", until=lambda: party.news == "honey.stung")
print(json.dumps([[cue.sound for cue in party.cues if isinstance(cue, Play)], [game.name for game in GAMES]]))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(SAMPLES, site / "old_honey")
    register(site, "old_honey", "honey", "old_honey.game:Honey")
    return site


def test_the_listings_are_as_they_were_released():
    assert {name: hashlib.sha256((SAMPLES / name).read_bytes()).hexdigest() for name in DIGESTS} == DIGESTS


def test_it_is_offered_with_no_fault(site):
    games, failed = listed(site)
    assert (games["honey"]["title"], failed) == ("Honey", {})


def test_it_plays_to_the_finale_and_is_drawn_on_the_way(site, tmp_path):
    with installed(site), Drive("--seed", "1") as drive:
        room = play(drive, "Honey", (1, 2))
        assert "error" not in drive(f"shot {tmp_path / 'finale.png'}")
    said = " ".join(line for answer in drive.answers for line in answer["said"])
    assert room["game"] == "honey"
    assert "Dip for a spoonful." in said and "Dip or stop?" in said
    assert [event["winners"] for event in drive.events if event["type"] == "game_over"] == [[1, 2]]


def test_bots_play_it_through_the_rules_alone(site):
    with installed(site):
        assert simulate("honey")[-1]["winners"]


def test_the_sounds_in_its_lines_are_played_and_it_is_among_the_games(site):
    with installed(site):
        sounds, games = json.loads(python("-c", AT_THE_TABLE))
    assert sounds.count("failure") == 1
    assert games == [*(game.name for game in GAMES), "honey"]


def test_it_may_use_another_games_title_and_lines_outside_its_namespace(site, tmp_path):
    folder = shutil.copytree(site / "old_honey", tmp_path / "old_honey")
    rules, lines = folder / "game.py", folder / "words" / "honey.toml"
    rules.write_text(rules.read_text().replace('"bees")', '"task")').replace("honey.dip_or_stop", "hive.offer"))
    own = '\n[hive]\noffer = "{spoons} so far."\n[units]\nspoons = ["{n} spoon", "{n} spoons"]\n'
    lines.write_text(lines.read_text() + own)
    register(tmp_path, "old_honey", "honey", "old_honey.game:Honey")
    with installed(tmp_path), Drive("--seed", "1") as drive:
        play(drive, "Honey", (1, 2))
    said = {line for answer in drive.answers for line in answer["said"]}
    assert {"0 spoons so far.", "1 spoon so far."} <= said


@pytest.mark.parametrize("name", ["details", "player", "match"])
def test_an_event_may_have_a_field_of_any_name(name):
    line = Published("box", "match", {}, event_named("stung", False, {name: "bees"})).as_line(0)
    assert (line["type"], line[name]) == ("stung", "bees")


@pytest.mark.parametrize("module", NAMES)
def test_every_name_that_the_guide_gave_is_still_there(module):
    for name in NAMES[module].split():
        *path, last = name.split(".")
        owner = reduce(getattr, path, importlib.import_module(f"partybox.rules.{module}"))
        assert hasattr(owner, last) or last in owner.__annotations__, name
