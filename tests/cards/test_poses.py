from collections import Counter

import pytest

from partybox.art import all_art
from partybox.cards.card import Card
from partybox.cards.shelf import load_packs
from partybox.games.yorsh import poses
from partybox.games.yorsh.tasks import Task
from tests.table.party import Party

TASKS = [card for pack in load_packs(None)[0] for card in pack.cards if card.kind == "task"]


def shown(card):
    face = Task(card, 1).face
    return face.drawing or face.picture


def test_every_pose_is_drawn_and_is_on_some_built_in_task():
    drawn = {name.removeprefix("yorsh/") for name in all_art() if name.startswith("yorsh/task_")}
    assert drawn == {f"task_{pose}" for pose in poses.WORDS} == set(map(shown, TASKS)) - {"helper", "lasting"}
    assert {*poses.ANY_TASK, *poses.TAGS.values()} <= poses.WORDS.keys()


def test_no_built_in_task_is_left_to_chance():
    assert [card.text for card in TASKS if not (poses.suggested(card) or card.helper or card.lasting)] == []


def test_no_pose_is_on_more_than_a_sixth_of_the_built_in_tasks():
    assert max(Counter(map(shown, TASKS)).values()) <= len(TASKS) / 6


@pytest.mark.parametrize(
    ("card", "drawing"),
    [
        (Card("task", "SING!"), "task_singing"),
        (Card("task", "Mime a single sock."), "task_miming"),
        (Card("task", "Give the best man’s speech."), "task_toasting"),
        (Card("task", "Sing like a robot.", tags=("loud", "dancing")), "task_dancing"),
        (Card("task", "Sing.", tags=("drinking",)), "task_singing"),
        (Card("task", "Выпей.", tags=("drinking",)), "task_toasting"),
        (Card("task", "Обними соседа.", helper=True), "helper"),
        (Card("task", "Молчи.", lasting=True), "lasting"),
    ],
)
def test_a_venues_card_gets_a_pose_from_its_tags_or_its_words(card, drawing):
    assert shown(card) == drawing


def test_cards_whose_words_say_nothing_share_out_the_general_poses():
    picks = {shown(Card("task", f"Задание {number}")) for number in range(100)}
    assert picks == {f"task_{pose}" for pose in poses.ANY_TASK}


@pytest.mark.parametrize(
    ("kind", "title"), [({}, "Aufgabe"), ({"helper": True}, "Task for two"), ({"lasting": True}, "Lasting task")]
)
def test_the_tv_and_phones_show_the_pose_under_the_tasks_own_title_and_suit(tmp_path, kind, title):
    (lines := tmp_path / "lines.toml").write_text('titles.task = "Aufgabe"')
    party = Party(1, 2, 3, lines=str(lines)).yorsh(Card("task", "Sing a song.", **kind))
    for view in (party.view, party.phone(2)):
        card = view.stage.card
        assert (card.picture, card.title, card.suit) == ("yorsh/task_singing", title, "pine")
