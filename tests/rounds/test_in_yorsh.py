"""Under the house preset, Yorsh's Bear cards are a surprise, and call rounds."""

import pytest

from partybox.games.yorsh.decks import BEAR
from partybox.messages.inputs import Speaking
from partybox.messages.units import SECOND
from tests.rounds.at_the_table import Night
from tests.scripted import Drive, act, sit_down
from tests.table.party import RIVERS, Party


def at_the_second_bear(*seats):
    party = Night(*seats).yorsh(BEAR, BEAR, RIVERS)
    party.race({seat: 200 + 10 * seat for seat in seats[1:]})
    return party.reach("teach")


@pytest.mark.parametrize(("settings", "rounds"), [({}, 2), ({"preset": "rulebook"}, 0), ({"rounds": ("race",)}, 0)])
def test_the_first_and_the_last_bear_are_the_race_and_the_others_call_rounds(settings, rounds):
    party = Party(1, 2, 3, **settings).start("yorsh", "medium").bots()
    events = [cue.event.type for cue in party.cues if hasattr(cue, "event")]
    bears = [kind for kind in events if kind in ("bear", "round_over")]
    assert bears == ["bear", *["round_over", "bear"] * rounds, *["bear"] * (3 - rounds)]


def test_no_more_than_2_s_pass_from_the_first_sign_of_a_bear_to_the_wait():
    party = Party(1, 2, 3).yorsh(RIVERS, BEAR)
    party.pick("do_it")
    party.until(lambda: party.line == "yorsh.surprise")
    first_sign = party.now
    party.feed(Speaking(party.now, party.prompt.id, 3 * SECOND))
    party.until(lambda: party.phase == "wait")
    assert party.now - first_sign <= 2 * SECOND
    assert "Owl is safe" in party.view.caption


def test_the_drawer_is_safe_and_the_last_in_the_round_takes_the_card():
    party = at_the_second_bear(1, 2, 3)
    assert party.prompt.seats == (2, 3)
    assert party.round({2: 400, 3: 300}).scores == [0, -5, -5]
    assert party.events("bear")[1] == {"drawer": 1, "racers": [2, 3], "loser": 2}


def test_if_nobody_takes_part_the_classic_race_is_run_instead_and_nobody_is_marked_away():
    party = at_the_second_bear(1, 2, 3).round({})
    assert (party.phase, party.prompt.seats, party.events("round_over")) == ("ready", (2, 3), [])
    assert [player.missed_turns for player in party.night.roster.players.values()] == [0] * 3


def test_those_who_are_level_in_last_place_race_for_it():
    party = at_the_second_bear(1, 2, 3, 4).round({2: 400, 3: 400, 4: 300})
    party.until(lambda: party.phase)
    assert party.prompt.seats == (2, 3)
    party.race({2: 300, 3: 200})
    party.until(lambda: len(party.events("bear")) == 2)
    assert party.events("bear")[1]["loser"] == 2


def test_a_script_that_knows_no_rounds_still_reaches_the_finale():
    kinds = set()
    with Drive("--seed", "2") as drive:
        room = sit_down(drive, [1, 2, 3])
        while room["scene"] != "finale":
            kinds.add(kind := (room["prompt"] or {}).get("kind"))
            assert len(drive.answers) < 5000
            room = drive("wait 1000") if kind == "round" else act(drive, room, ("Yorsh", "Short"))
    assert "round" in kinds
