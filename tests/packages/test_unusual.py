"""Packages that are sound, but do what the box's own games don't."""

import pytest

from tests.packages import quiz
from tests.packages.installing import installed, listed, partybox, register, simulate
from tests.scripted import Drive, play

DEAL = "        game = cls(chance"
RIDDLES = {"What has a neck and no head?", "What gets wetter as it dries?"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    quiz.write(site, "quiz", ('quiz = "Quiz"', 'quiz = "Riddles"'))
    quiz.write(site, "untaught", ('    lesson = ("riddle",)', ""), ('quiz = "Quiz"', 'quiz = "Untaught"'))
    quiz.write(site, "chatty", ("from typing", "print('hello')\nfrom typing"), (DEAL, f"        print('hi')\n{DEAL}"))
    quiz.write(site, "racy", ('rating = "family"', 'rating = "adult"'))
    quiz.write(
        site,
        "curious",
        ("    settings = QuizSettings", '    questions = {"pace": ("slow", "fast")}'),
        ('next = "Next!"', 'next = "Next!"\npick_pace = "Pace?"\npace_slow = "Slow"\npace_fast = "Fast"'),
        (DEAL, f"        assert setup.choices['pace']\n{DEAL}"),
    )
    return site


def test_none_is_taken_for_broken_and_what_one_prints_stays_out_of_the_answer(site):
    games, failed = listed(site)
    assert games.keys() >= {"quiz", "untaught", "chatty", "racy", "curious"}
    assert failed == {}


def test_a_card_kind_of_its_own_is_dealt_to_it_by_the_box_s_rating(site):
    with installed(site), Drive("--seed", "1") as drive:
        play(drive, "Riddles", (1, 2, 3))
    assert {answer["prompt"]["text"] for answer in drive.answers if answer["prompt"]} >= RIDDLES
    assert {event["text"] for event in drive.events if event["type"] == "dealt"} == RIDDLES


def test_its_pack_is_listed_and_can_be_switched_off(site):
    with installed(site):
        assert '"quiz.riddle"' in partybox("cards", "list", "--json")
        with Drive("--set", "packs_off=quiz.riddles") as drive:
            room = play(drive, "Riddles", (1, 2), until=lambda room: room["prompt"] and not room["prompt"]["keys"])
    assert (room["scene"], room["prompt"]["kind"]) == ("lobby", "tell")


def test_a_game_needs_no_lesson(site):
    with installed(site), Drive("--seed", "1") as drive:
        assert play(drive, "Untaught", (1, 2), until=lambda room: room["scene"] != "lobby")["prompt"]["text"] in RIDDLES


def test_a_simulation_gives_a_game_s_questions_their_first_answers(site):
    with installed(site):
        assert simulate("curious")[-1]["type"] == "game_over"


def test_a_setting_needs_no_upper_limit(site):
    with installed(site):
        assert "# Takes a whole number.\nquiz.hints = 2" in partybox("settings")


def test_a_package_that_fails_to_load_leaves_its_name_to_one_that_works(tmp_path):
    register(tmp_path, "abandoned", "quiz", "abandoned.game:Quiz")
    quiz.write(tmp_path, "quiz")
    games, failed = listed(tmp_path)
    assert (games["quiz"]["package"], failed["quiz"]["package"]) == ("quiz-package", "abandoned")
