"""`partybox simulate`, and the bots that play in it."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest
from click.testing import CliRunner

from benchmarks import beer_turns
from partybox.cli.simulate import simulate
from partybox.games.beer.deck import DRINKS
from partybox.messages.errors import Problem

both_games = pytest.mark.parametrize("game", ["yorsh", "beer"])
CARDS = {"one", "two", "three", "four", "six", "category", "steal", "social", "blackout", "hookup"}


@cache
def run(arguments):
    result = CliRunner().invoke(simulate, f"--seed 1 --games 10 {arguments}", catch_exceptions=False)
    assert result.exit_code == 0 and not result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def events(arguments, type):
    found = [event for event in run(arguments) if event["type"] == type]
    assert found
    return found


@both_games
def test_every_event_has_a_type_and_the_number_of_its_game_and_nobody_leaves(game):
    numbers = [event["game"] for event in run(game)]
    assert numbers == sorted(numbers) and "left" not in {event["type"] for event in run(game)}
    assert [event["game"] for event in events(game, "game_over")] == list(range(10))


@both_games
def test_the_same_seed_gives_the_same_output_in_another_process_and_another_seed_does_not(game):
    command = [sys.executable, "-m", "partybox", "simulate", game, "--seed", "1", "--games", "10"]
    output = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": "7"}).stdout
    assert list(map(json.loads, output.splitlines())) == run(game) != run(f"{game} --seed 2")


@pytest.mark.parametrize(("length", "bears"), [("short", 3), ("medium", 4), ("long", 6)])
def test_bear_events_are_for_bear_cards_only(length, bears):
    found = events(f"yorsh --length {length}", "bear")
    assert len(found) == 10 * bears
    for bear in found:
        assert sorted([bear["drawer"], *bear["racers"]]) == [1, 2, 3, 4] and bear["loser"] in bear["racers"]


def test_yorshs_game_over_shows_how_each_score_adds_up():
    for ending in events("yorsh --players 8", "game_over"):
        scores = {seat["seat"]: seat["score"] for seat in ending["seats"]}
        assert [scores[winner] for winner in ending["winners"]] == [max(scores.values())] and len(scores) == 8
        for seat in ending["seats"]:
            assert seat["score"] == sum(seat["tasks"]) - 5 * seat["bears"] + seat["bonuses"] + seat["extra"]


def test_a_showdown_shows_every_hand_and_game_over_the_rounds_won():
    showdowns = events("beer", "showdown")
    assert {card for shown in showdowns for seat in shown["seats"] for card in seat["hand"]} <= CARDS
    assert {shown["knocker"] for shown in showdowns} == {None, 1, 2, 3, 4}
    for shown in showdowns:
        totals = {seat["seat"]: sum(DRINKS.get(card, 0) for card in seat["hand"]) for seat in shown["seats"]}
        assert [seat["total"] for seat in shown["seats"]] == list(totals.values())
        assert shown["winners"] == [seat for seat in totals if totals[seat] == max(totals.values())]
    for ending in events("beer", "game_over"):
        won = [seat for shown in showdowns if shown["game"] == ending["game"] for seat in shown["winners"]]
        assert [seat["rounds"] for seat in ending["seats"]] == [won.count(seat) for seat in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("rate", "some_sips", "some_tab"), [("0", False, True), ("24", True, True), ("unlimited", True, False)]
)
def test_a_drink_event_has_the_sips_drunk_now_and_what_went_on_the_tab(rate, some_sips, some_tab):
    drinks = events(f"beer --set sips_per_hour={rate}", "drink")
    assert all(drink["seat"] in (1, 2, 3, 4) and drink["sips"] + drink["tab"] > 0 for drink in drinks)
    assert (any(drink["sips"] for drink in drinks), any(drink["tab"] for drink in drinks)) == (some_sips, some_tab)


def test_nothing_is_hidden():
    assert {card for dealt in events("beer", "hand") for card in dealt["cards"]} == CARDS
    assert all(drawn["text"] for drawn in events("yorsh", "bonus_drawn"))


@pytest.mark.parametrize("arguments", ["chess", "yorsh --players 1", "yorsh --players 9", "beer --games -1"])
def test_a_mistake_exits_2_with_no_output(arguments):
    result = CliRunner().invoke(simulate, arguments)
    assert (result.exit_code, result.stdout) == (2, "")


def test_settings_that_leave_no_cards_are_named(monkeypatch):
    monkeypatch.setattr("partybox.cli.simulate.load_packs", lambda folder: ([], []))
    with pytest.raises(Problem, match="no task cards"):
        run("yorsh --players 5")


def test_yorshs_bots_try_every_effect_and_trade():
    assert len({played["effect"] for played in events("yorsh --length long", "bonus")}) == 9
    assert {trade["outcome"] for trade in events("yorsh --length long", "trade")} == {"given", "swapped", "declined"}


def test_beers_bots_keep_their_high_cards():
    played = [event["card"] for event in events("beer", "played")]
    shown = [card for ending in events("beer", "showdown") for seat in ending["seats"] for card in seat["hand"]]
    assert "six" not in played and "six" in shown


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_most_rounds_have_a_knock_and_a_suggested_knock_usually_wins(players):
    knocked, won = beer_turns.knocks(players, count=20)
    assert knocked > 0.4 and won > 0.6


def test_the_cursor_saves_presses():
    on_the_box, naive = beer_turns.presses(sensible=True, count=5)
    assert on_the_box < naive
