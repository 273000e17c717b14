"""Bonuses that lie face up, and that don't stop the game."""

import pytest

from partybox.rules.moves import Expose
from tests.rules.playing import CANCEL, DARE, HAND_OFF, HEAD_START, MIME, NICKNAME, SAY, SING, STEAL, yorsh


def table(hands, *, face_up=(1, 2, 3), **options):
    return yorsh(SING, hands=hands, pace="brisk", **options).move(Expose(face_up))


def test_only_a_hand_that_is_face_up_is_shown():
    game = table({1: [DARE], 2: [SAY]}, face_up=(2, 3)).game
    assert [[card.picture for card in game.shows(seat)] for seat in (1, 2, 3)] == [[], ["say"], []]


@pytest.mark.parametrize(
    ("hands", "face_up", "asked"),
    [
        ({3: [SAY]}, (1, 2, 3), ("choose", 1)),
        ({3: [CANCEL]}, (1, 2, 3), ("agree", 3)),
        ({3: [SAY]}, (1, 2), ("agree", 3)),
        ({}, (), ("choose", 1)),
    ],
)
def test_the_game_waits_for_a_cancel_only_from_those_who_might_have_one(hands, face_up, asked):
    assert table({2: [HEAD_START, CANCEL]} | hands, face_up=face_up).play(2, HEAD_START).asked == asked


def test_a_cancel_can_be_cancelled_by_anyone_but_its_own_player():
    play = table({2: [HEAD_START, CANCEL], 3: [CANCEL, CANCEL]}).play(2, HEAD_START).hold(3)
    assert play.asked == ("agree", 2)
    assert play.hold(2).hold().badges(2) == ["head_start"]


def test_the_only_playable_card_goes_straight_to_its_aim_from_which_there_is_a_way_back():
    play = table({2: [DARE, CANCEL]}).menu(2, "bonus")
    assert [option.face and option.face.line.other for option in play.prompt.options] == [3, 1, None]
    assert (play.choose("back").card, play.hand(2), play.events("bonus")) == (SING.text, [CANCEL, DARE], [])


def test_bonus_is_not_offered_to_an_open_hand_that_has_none_to_play():
    assert table({2: [CANCEL, HAND_OFF]}).game.actions(2) == ("trade",)


@pytest.mark.parametrize(("cards", "first"), [([CANCEL, SAY], "say:A say card."), ([CANCEL], "back")])
def test_the_cursor_starts_on_something_that_can_be_picked(cards, first):
    prompt = table({2: cards}, face_up=()).menu(2, "bonus").prompt
    assert prompt.options[prompt.cursor].key == first


def test_not_ok_takes_back_a_nickname_that_has_already_been_given():
    play = table({2: [NICKNAME]}, bonus_deck=[DARE]).menu(2, "bonus").choose(3)
    assert play.game.nicknames == {3: "Biscuit"}
    play.menu(3, "not_ok")
    assert (play.game.nicknames, play.game.gone, play.hand(2), play.card) == ({}, [NICKNAME], [DARE], SING.text)


def test_not_ok_brings_a_stolen_card_back():
    play = table({2: [STEAL], 3: [DARE]}).menu(2, "bonus").choose(3).menu(3, "not_ok")
    assert (play.hand(2), play.hand(3)) == ([SAY], [DARE])


def test_a_bonus_in_effect_goes_under_the_deck_when_the_next_turn_is_over():
    play = table({2: [NICKNAME]}, players=4, face_up=(2,)).menu(2, "bonus").choose(4).succeed()
    assert play.game.actions(4) == ("not_ok",)
    assert (play.succeed().game.actions(4), play.game.bonus_deck[-1]) == ((), NICKNAME)


def test_not_ok_on_a_newer_task_is_about_that_task():
    play = table({1: [NICKNAME]}, spares=[MIME]).menu(1, "bonus").choose(2).succeed().choose("not_ok")
    assert (play.card, play.game.nicknames) == (MIME.text, {2: "Biscuit"})
