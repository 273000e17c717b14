"""Yorsh's bonus cards: rules 20 to 23 of docs/rules.md."""

import pytest

from partybox.cards.card import EFFECTS
from partybox.games.yorsh.decks import BEAR
from partybox.games.yorsh.game import Yorsh
from partybox.rules.moves import IllegalMove
from partybox.rules.prompts import Answer
from tests.rules.playing import (
    CANCEL,
    DARE,
    DRINK_WITH,
    HAND_OFF,
    HEAD_START,
    HUM,
    MIME,
    NICKNAME,
    RETRIEVE,
    SAY,
    SING,
    STEAL,
    bonus,
    setup,
    yorsh,
)


def test_20_others_see_how_many_bonuses_a_player_has_but_not_which():
    one, other = yorsh(hands={2: [CANCEL]}).game, yorsh(hands={2: [DARE]}).game
    assert one.standing(2) == other.standing(2) and one.standing(2).cards == 1
    assert one.actions(2) == other.actions(2) == ("bonus", "trade")


def test_20_a_bonus_is_read_out_and_then_goes_under_the_deck():
    play = yorsh(hands={3: [HEAD_START]}, bonus_deck=[SAY]).menu(3, "bonus").choose(HEAD_START, stop=True)
    assert HEAD_START.text in [line.text for line in play.prompt.lines]
    assert (play.listen().hold().hand(3), play.game.bonus_deck) == ([], [SAY, HEAD_START])


def test_20_what_was_going_on_resumes_as_the_same_prompt():
    play = yorsh(hands={3: [SAY]}).choose("do_it")
    before = play.game.step, play.prompt
    play.play(3, SAY).hold()
    assert (play.game.step, play.prompt) == before


def test_20_a_bonus_can_be_played_in_the_middle_of_another():
    play = yorsh(SING, hands={2: [DARE], 3: [DRINK_WITH]}).play(2, DARE, at=3).hold()
    assert play.play(3, DRINK_WITH, at=2).hold().asked == ("perform", 3)
    assert (play.time_out().hold().card, play.sips) == (SING.text, {2: 1, 3: 1})


def test_20_none_is_played_during_a_race_or_a_vote():
    for play in yorsh(BEAR, hands={2: [SAY]}), yorsh(hands={2: [SAY]}).attempt():
        with pytest.raises(IllegalMove):
            play.menu(2, "bonus")


def test_20_none_is_played_once_the_bottom_bear_is_drawn():
    play = yorsh(SING, more=0, hands={2: [SAY]}).miss().choose("decline", stop=True)
    assert "bonus" in play.game.actions(2)
    assert (play.time_out(stop=True).prompt.card.picture, play.game.actions(2)) == ("bear", ())


def test_20_a_bonus_that_is_not_aimed_at_anyone_in_time_stays_in_the_hand():
    play = yorsh(hands={2: [DARE]})
    assert play.menu(2, "bonus").choose("back").hand(2) == [DARE]
    assert play.play(2, DARE).time_out().hand(2) == [DARE]


def test_21_after_each_bonus_everyone_is_asked_for_four_seconds_whoever_holds_a_cancel():
    play = yorsh(hands={1: [SAY], 3: [CANCEL]}).play(1, SAY)
    assert (play.asked, play.prompt.seconds, play.prompt.able) == (("agree", 1, 2, 3), 4, (3,))
    assert yorsh(hands={1: [SAY]}).play(1, SAY).asked == ("agree", 1, 2, 3)


def test_21_nobody_can_refuse_a_bonus_without_a_cancel():
    play = yorsh(hands={1: [DARE]}).play(1, DARE, at=2)
    with pytest.raises(IllegalMove):
        play.hold(2)
    assert play.hold().asked == ("perform", 2)


def test_21_a_cancel_can_be_cancelled():
    play = yorsh(hands={1: [DRINK_WITH, CANCEL], 2: [CANCEL]}).play(1, DRINK_WITH, at=2).hold(2).hold(1).hold()
    assert (play.sips, play.hand(1), play.hand(2)) == ({1: 1, 2: 1}, [], [])


@pytest.mark.parametrize(("length", "cancels"), [("short", 4), ("medium", 7), ("long", 9)])
def test_21_about_one_bonus_in_six_is_a_cancel_and_every_effect_is_in_the_deck(length, cancels):
    effects = [card.effect for card in Yorsh.deal(setup(3, length)).bonus_deck]
    assert (effects.count("cancel"), set(effects)) == (cancels, set(EFFECTS))


def test_22_a_bonus_can_be_given_away():
    play = yorsh(hands={2: [DARE]}).offer(2, DARE, to=3)
    assert (play.asked, play.options) == (("choose", 3), ["take", "decline"])
    assert (play.choose("take").hand(2), play.hand(3)) == ([], [DARE])


def test_22_the_partner_may_give_one_back_for_it():
    play = yorsh(hands={2: [DARE], 3: [SAY, CANCEL]}).offer(2, DARE, to=3).choose("swap").choose(CANCEL)
    assert (play.hand(2), play.hand(3)) == ([CANCEL], [SAY, DARE])


@pytest.mark.parametrize("choice", ["decline", None])
def test_22_an_offer_that_is_declined_or_ignored_goes_back(choice):
    play = yorsh(hands={2: [DARE]}).offer(2, DARE, to=3)
    assert (play.move(Answer(play.game.step, choice)).hand(2), play.hand(3)) == ([DARE], [])


def test_22_everyone_sees_that_a_trade_happened_but_not_the_cards():
    play = yorsh(hands={2: [DARE]}).offer(2, DARE, to=3)
    seen = [play.prompt, play.choose("take", stop=True).prompt, *(event for event in play.log if not event.secret)]
    assert play.events("trade") == [{"seat": 2, "partner": 3, "outcome": "given"}]
    assert "dare" not in repr(seen)


def test_23_drink_with_is_one_drink_each_for_the_player_and_one_they_choose():
    assert yorsh(hands={2: [DRINK_WITH]}, penalty=3).play(2, DRINK_WITH, at=3).hold().sips == {2: 1, 3: 1}


def test_23_nickname_renames_a_chosen_player_for_as_long_as_they_play():
    play = yorsh(hands={2: [NICKNAME]}).play(2, NICKNAME, at=3).hold()
    assert play.succeed().game.nicknames == {3: "Biscuit"}
    assert play.leave(3).game.nicknames == {}


def test_23_retrieve_puts_a_chosen_discard_on_top_of_the_task_deck():
    play = yorsh(SING, MIME, HUM, hands={1: [RETRIEVE]}).skip_turn().skip_turn().play(1, RETRIEVE).hold()
    assert [option.label.text for option in play.prompt.options] == [MIME.text, SING.text]
    assert (play.choose(play.options[1]).game.discards, play.succeed().card) == ([MIME], SING.text)


@pytest.mark.parametrize("card", [RETRIEVE, CANCEL, STEAL, HAND_OFF])
def test_23_a_bonus_with_nothing_to_work_on_cannot_be_played(card):
    play = yorsh(hands={2: [card]}).menu(2, "bonus")
    assert play.options == ["back"]
    with pytest.raises(IllegalMove):
        play.choose(card)


def test_23_cancel_leaves_the_bonus_just_played_without_effect():
    play = yorsh(hands={1: [DRINK_WITH], 3: [CANCEL]}, bonus_deck=[]).play(1, DRINK_WITH, at=2).hold(3).hold()
    assert (play.sips, play.game.bonus_deck) == ({}, [DRINK_WITH, CANCEL])


def test_23_a_dare_is_judged_by_the_table_and_failing_costs_the_penalty():
    play = yorsh(SING, hands={1: [DARE]}, penalty=2).play(1, DARE, at=2).hold()
    assert (play.asked, play.prompt.seconds) == (("perform", 2), 12)
    assert play.time_out().asked == ("vote", 3, 1)
    assert (play.hold(1, 3).sips, play.card, play.game.bonus_deck[-1]) == ({2: 2}, SING.text, DARE)


def test_23_a_dare_that_is_done_scores_nothing():
    play = yorsh(hands={1: [DARE]}).play(1, DARE, at=2).hold().time_out().hold()
    assert (play.sips, play.scores) == ({}, [0, 0, 0])


def test_23_steal_takes_a_random_bonus_from_a_chosen_player():
    hands = {1: [STEAL], 2: [SAY], 3: [DARE, RETRIEVE]}
    plays = [yorsh(hands=hands, seed=seed).play(1, STEAL, at=3).hold() for seed in range(20)]
    assert {(*play.hand(1), *play.hand(3)) for play in plays} == {(DARE, RETRIEVE), (RETRIEVE, DARE)}
    assert {len(play.hand(1)) for play in plays} == {1}


def test_23_hand_off_gives_a_chosen_player_the_task_as_if_they_had_drawn_it():
    play = yorsh(SING, players=4, hands={1: [HAND_OFF], 3: [SAY]}).play(1, HAND_OFF, at=3).hold()
    assert (play.asked, play.card) == (("choose", 3), SING.text)
    assert (play.choose("refuse").sips, play.hand(3), play.asked) == ({3: 1}, [], ("choose", 4))


def test_23_after_a_hand_off_the_turn_is_over():
    play = yorsh(SING, MIME, hands={1: [HAND_OFF]}).play(1, HAND_OFF, at=3).hold().succeed()
    assert (play.scores, play.asked, play.card) == ([0, 0, 8], ("choose", 2), MIME.text)


def test_23_a_task_that_is_begun_or_was_passed_on_cannot_be_handed_off():
    assert yorsh(hands={1: [HAND_OFF]}).choose("do_it").menu(1, "bonus").options == ["back"]
    assert yorsh(hands={2: [HAND_OFF]}).miss().menu(2, "bonus").options == ["back"]


def test_23_a_head_start_counts_in_the_players_next_race_only():
    play = yorsh(SING, BEAR, BEAR, hands={3: [HEAD_START]}).play(3, HEAD_START).hold()
    assert play.badges(3) == ["head_start"]
    assert play.succeed().prompt.head_starts == (3,)
    assert play.race(1).time_out().prompt.head_starts == ()


def test_23_say_is_read_out_with_a_chosen_name_if_it_has_a_place_for_one():
    toast = bonus("say", "{player} toasts {other}.")
    play = yorsh(hands={2: [toast, SAY]}).play(2, toast, at=3)
    assert (play.prompt.card.line.seat, play.prompt.card.line.other) == (2, 3)
    assert play.hold().play(2, SAY).prompt.kind == "agree"
