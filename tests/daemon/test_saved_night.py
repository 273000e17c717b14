"""What a box saved in format 1 opens, whole, in every later release."""

import contextlib
import json
from pathlib import Path

import pytest

from partybox.messages.figures import Record
from partybox.store import Store
from partybox.table.saving import pack
from tests.rules.test_saved_games import keeps
from tests.table.party import Party

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(Store(tmp_path, lambda notice: None)) as store:
        for name in ("night", "house", "dealt", "settings", "crashes"):
            store.put(name, (SAMPLES / f"{name}-1.json").read_bytes())
        yield store


def test_a_night_saved_in_format_1_is_resumed_and_played_to_its_end(store):
    party = Party(store=store)
    assert party.view.notices == ()
    party.hold(5)
    assert [(seat.name, seat.score) for seat in party.view.seats] == [("Owl", 15), ("Zoë", -4), ("Moose", 5)]
    saved, now = (
        json.loads(night)["content"] for night in ((SAMPLES / "night-1.json").read_bytes(), pack(party.night.saved()))
    )
    assert len({player.pop("id") for player in now["players"].values()}) == 3
    assert all(keeps(now[key], saved[key]) for key in ("game", "players", "plan", "bar"))
    party.pick("Yes")
    party.seats = (2, 5, 8)
    assert party.bots().game.winners


def test_records_dealt_cards_and_staffs_settings_of_format_1_open_whole(store):
    table = Party(store=store).table
    assert (table.night.records.figures.ever.fastest, table.night.records.figures.ever.games) == (
        Record(name="Moose", reaction_ms=193.568634),
        {"yorsh": 1},
    )
    assert list(table.night.dealer.dealt) == json.loads((SAMPLES / "dealt-1.json").read_text())["content"]
    assert (table.night.venue.settings.volume, table.night.venue.settings.packs_off) == (40, ("house",))


def test_the_ids_the_rounds_records_and_a_game_that_waits_for_its_package_open_whole(store):
    saved = {path.stem: path.read_bytes() for path in (SAMPLES / "with-ids").iterdir()}
    for name, content in saved.items():
        store.put(name, content)
    party = Party(store=store, secrets="open")
    party.hold(3)
    party.box.save()
    then, now = ({name: json.loads(read(name))["content"] for name in saved} for read in (saved.get, store.get))
    for key in ("players", "plan", "bar", "game", "ids", "match", "waiting"):
        assert keeps(now["night"][key], then["night"][key]), key
    assert keeps(now["house"]["ever"]["bests"], then["house"]["ever"]["bests"])
    assert party.night.records.figures.worn_before[3].glitches == 6
    assert (party.night.venue.box, now["settings"]) == ("f266921500f4", then["settings"])
    party.seats = (3, 5, 6)
    assert party.bots().game.winners


def test_a_night_from_a_newer_release_is_not_saved_over(store):
    newer = b'{"format": 2, "content": "something else"}'
    store.put("night", newer)
    party = Party(1, 2, store=store)
    assert store.get("night") == newer
    assert "newer Partybox" in party.view.notices[0]
