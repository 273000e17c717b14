"""Seats, sips, Not OK, and coming and going."""

import pytest

from partybox.rules.games import GAMES
from partybox.rules.moves import Away, IllegalMove, Join, Leave
from partybox.rules.prompts import Answer
from partybox.rules.steps import SecondNotOk
from tests.rules.playing import (
    CANCEL,
    CATEGORIES,
    DARE,
    HUM,
    MIME,
    SAY,
    SILENCE,
    SING,
    SUPPLY,
    TASKS,
    BeerPlay,
    Play,
    beer,
    setup,
    yorsh,
)


def test_next_is_the_next_occupied_seat_clockwise():
    play = yorsh(players=[2, 5, 8])
    assert [play.succeed().asked for _ in range(3)] == [("choose", 5), ("choose", 8), ("choose", 2)]


@pytest.mark.parametrize("seat", [0, 9, -1, 2])
def test_there_are_eight_seats_and_one_player_to_each(seat):
    with pytest.raises(IllegalMove):
        yorsh().join(seat)


def test_an_answer_to_an_earlier_prompt_is_refused():
    play = yorsh()
    earlier = play.game.step
    play.succeed()
    with pytest.raises(IllegalMove):
        play.move(Answer(earlier, "refuse"))


@pytest.mark.parametrize("move", [Join(4), Leave(1), Away(1, True), Answer(0)])
def test_nothing_changes_a_game_that_is_over(move):
    play = yorsh(more=0).race(2)
    play.race(1)
    assert play.game.over
    with pytest.raises(IllegalMove):
        play.move(move)


# The allowance


def test_the_allowance_starts_at_eight_and_the_rest_goes_on_the_tab():
    play = beer("six", "", "six").choose("six").choose(2).time_out().choose("six").choose(2)
    assert play.events("drink") == [{"seat": 2, "sips": 6, "tab": 0}, {"seat": 2, "sips": 2, "tab": 4}]
    assert play.game.tabs == {2: 4}


def test_the_allowance_refills_steadily_at_sips_per_hour():
    play = beer(sips_per_hour=24)
    assert play.pour(1, 20) == 8
    assert [play.wait(minutes).pour(1, 20) for minutes in (2, 1, 2, 10)] == [0, 1, 1, 4]


def test_the_allowance_never_exceeds_eight():
    play = beer()
    play.pour(1, 1)
    assert play.wait(600).pour(1, 20) == 8


def test_a_clock_that_goes_back_takes_nothing_from_the_allowance():
    play = beer().wait(600)
    play.pour(1, 6)
    assert play.wait(-600).pour(1, 6) == 2


def test_the_allowance_carries_over_from_game_to_game_while_the_player_stays_seated():
    first = beer("six six", players=2).choose("six").time_out().choose("six")
    second = BeerPlay(type(first.game), setup(2), first.bar)
    assert second.pour(2, 1) == 0
    first.bar.forget(2)
    assert second.pour(2, 1) == 1


def test_neither_sips_nor_the_tab_change_who_wins():
    play = beer("six six six four", "six one", players=2)
    for _ in range(2):
        play.time_out().choose("one" if "one" in play.hand(2) else "six")
    play.game.tabs[1] = 99
    assert play.knock_and_show().events("showdown")[0]["winners"] == [1]


@pytest.mark.parametrize("setting", [{"sips_per_hour": 0}, {"rating": "family"}])
def test_a_dry_box_puts_everything_on_the_tab(setting):
    play = beer("six", **setting).choose("six").choose(2)
    assert (play.sips, play.tab) == ({}, {2: 6})
    assert "tab" in play.heard and "sips" not in play.heard


def test_somebody_who_is_away_is_not_told_to_drink():
    assert beer().away(3).choose("social").sips == {1: 1, 2: 1}


# Not OK


def test_not_ok_is_an_option_of_every_task_and_costs_nothing():
    play = yorsh(SING, spares=[MIME], hands={1: [SAY]}).choose("not_ok")
    assert (play.asked, play.card) == (("choose", 1), MIME.text)
    assert (play.sips, play.hand(1)) == ({}, [SAY])


def test_a_card_that_is_waved_off_leaves_the_game():
    play = yorsh(SING, spares=[MIME]).choose("not_ok")
    assert play.game.gone == [SING] and play.game.discards == []


def test_not_ok_is_no_way_to_dodge_a_turn_even_with_no_undealt_card():
    play = yorsh(SING, HUM).choose("not_ok")
    assert (play.asked, play.card) == (("choose", 1), HUM.text)


def test_not_ok_is_in_the_own_menu_of_whoever_the_card_is_aimed_at():
    play = yorsh(SING, spares=[MIME]).choose("do_it")
    assert [play.game.actions(seat) for seat in (1, 2, 3)] == [("not_ok",), (), ()]
    assert play.menu(1, "not_ok").card == MIME.text


def test_not_ok_comes_too_late_at_the_vote():
    assert yorsh().attempt().game.actions(1) == ()


def test_the_replacement_of_a_passed_on_task_is_passed_on_too():
    play = yorsh(SING, spares=[MIME]).miss().choose("not_ok")
    assert (play.asked, play.card, play.options) == (("choose", 2), MIME.text, ["do_it", "decline", "not_ok"])


def test_a_lasting_task_can_be_waved_off_while_it_lasts():
    play = yorsh(SILENCE, HUM, spares=[MIME]).choose("do_it").menu(1, "not_ok")
    assert (play.badges(1), play.asked, play.card) == ([], ("choose", 1), MIME.text)
    assert play.succeed().card == HUM.text


@pytest.mark.parametrize("begun", [False, True])
def test_the_target_of_a_bonus_may_wave_it_off_and_its_player_gets_another(begun):
    play = yorsh(SING, hands={2: [DARE]}, bonus_deck=[CANCEL]).play(2, DARE, at=3)
    if begun:
        play.hold()
    play.menu(3, "not_ok")
    assert (play.game.gone, play.hand(2), play.sips, play.card) == ([DARE], [CANCEL], {}, SING.text)


def test_a_task_waved_off_under_a_bonus_is_replaced_once_the_bonus_is_done():
    play = yorsh(SING, spares=[MIME], hands={2: [DARE]}).play(2, DARE, at=3).menu(1, "not_ok")
    assert play.prompt.kind == "agree"
    assert play.hold().time_out().hold().card == MIME.text


def test_anyone_may_wave_off_a_category_and_its_player_picks_again():
    play = beer("category").choose("category").choose(0).menu(3, "not_ok")
    assert play.asked == ("choose", 1)
    assert [option.label.text for option in play.prompt.options] == [card.text for card in CATEGORIES[3:6]]
    assert CATEGORIES[0] not in play.game.categories


def test_with_every_category_waved_off_the_turn_simply_ends():
    play = beer("category", cards=SUPPLY | {"category": CATEGORIES[:3]}).choose("category").menu(1, "not_ok")
    assert (play.asked, len(play.hand(1))) == (("choose", 2), 5)


def test_a_players_later_not_oks_end_the_turn_with_no_points_and_no_loss():
    play = yorsh(SING, HUM, spares=[MIME, *TASKS[20:30]], hands={1: [SAY]}).choose("not_ok").choose("not_ok")
    assert (play.asked, play.card, play.options[1]) == (("choose", 2), HUM.text, "refuse")
    assert (play.scores, play.sips, play.game.gone) == ([1, 0, 0], {}, [SING, MIME])


def test_each_player_has_one_fresh_task_a_game_whatever_comes_between():
    play = yorsh(players=2, spares=TASKS[20:30]).choose("not_ok").succeed()
    assert play.choose("not_ok").asked == ("choose", 2)
    assert play.succeed().choose("not_ok").asked == ("choose", 2)


def test_waving_off_a_dare_does_not_use_up_the_fresh_task():
    play = yorsh(SING, spares=[MIME], hands={2: [DARE], 3: [CANCEL]}).play(2, DARE, at=1).hold().menu(1, "not_ok")
    assert play.choose("not_ok").card == MIME.text


def test_a_table_that_waves_off_every_task_still_comes_to_the_end():
    play = yorsh(spares=TASKS[20:50])
    for _ in range(12 + 3):
        play.choose("not_ok")
    assert play.prompt.kind == "race" and not play.game.deck


def test_the_third_not_ok_on_one_category_card_ends_the_turn_and_the_next_card_starts_afresh():
    play = beer("category", "category")
    for seat in (1, 2):
        play.choose("category").menu(seat, "not_ok").choose(0).menu(seat + 1, "not_ok")
        assert (play.asked, len(play.options)) == (("choose", seat), 3)
        assert (play.menu(seat, "not_ok").asked, play.sips) == (("choose", seat + 1), {})


def test_a_category_that_has_been_picked_is_replaced_only_for_a_players_first_not_ok():
    play = beer("category").choose("category").choose(0).menu(3, "not_ok")
    assert play.asked == ("choose", 1)
    assert (play.choose(0).menu(3, "not_ok").asked, play.sips) == (("choose", 2), {})


@pytest.mark.parametrize(("named", "next_to_choose"), [(2, 1), (3, 2)])
def test_a_category_that_is_well_under_way_is_not_replaced(named, next_to_choose):
    play = beer("category").choose("category").choose(0)
    play.game.stack[-1].named = named
    assert play.menu(3, "not_ok").asked == ("choose", next_to_choose)


def test_a_not_ok_that_was_saved_while_it_waited_for_a_second_player_is_granted():
    play = yorsh(SING, spares=[MIME])
    play.game.then(SecondNotOk(1))
    assert play.listen().card == MIME.text


# Coming and going


def test_a_newcomer_enters_yorsh_at_the_next_lap():
    play = yorsh(players=[1, 2, 4]).join(3)
    assert [play.succeed().asked[1] for _ in range(6)] == [2, 4, 1, 2, 3, 4]


def test_a_newcomer_enters_beer_at_the_next_round():
    play = beer().join(4).knock_and_show()
    assert [seat["seat"] for seat in play.events("showdown")[0]["seats"]] == [1, 2, 3]
    assert (play.game.players, len(play.hand(4))) == ([1, 2, 3, 4], 5)


def test_a_leavers_bonuses_go_under_the_deck():
    assert yorsh(hands={3: [DARE, CANCEL]}, bonus_deck=[SAY]).leave(3).game.bonus_deck == [SAY, DARE, CANCEL]


def test_a_leavers_hand_goes_under_the_draw_pile():
    assert beer("", "", "six two", pile="one").leave(3).game.pile[:3] == ["one", "six", "two"]


def test_a_leavers_task_passes_on():
    play = yorsh(SING).choose("do_it").leave(1)
    assert (play.asked, play.card, play.sips) == (("choose", 2), SING.text, {})


def test_a_vote_goes_on_without_a_judge_who_leaves():
    assert yorsh(players=4).attempt().leave(3).asked == ("vote", 2, 4)


def test_a_trade_is_off_when_the_partner_leaves():
    play = yorsh(SING, hands={2: [DARE]}).offer(2, DARE, to=3).leave(3)
    assert (play.hand(2), play.card) == ([DARE], SING.text)


def test_a_round_goes_to_its_showdown_when_the_knocker_leaves():
    play = beer("six", "two").choose("knock").leave(1).time_out().time_out()
    assert play.events("showdown")[0]["knocker"] is None


@pytest.mark.parametrize("kind", [game for game in GAMES if game.least_players == 2])
@pytest.mark.parametrize("go", [Leave(2), Away(2, True)])
def test_with_fewer_than_two_players_the_game_pauses_until_another_comes(kind, go):
    play = Play(kind, setup(2)).move(go)
    assert play.prompt is None and not play.game.over
    assert play.join(5).prompt and play.game.present == (1, 5)


def test_whoever_takes_a_leavers_seat_is_not_judged_on_their_task():
    play = yorsh(SING, players=2).attempt().leave(1).join(1)
    assert (play.asked, play.card) == (("choose", 2), SING.text)


def at_the_showdown(*hands):
    play = beer(*hands, players=2).choose("knock")
    while not play.events("showdown"):
        play.time_out(stop=True)
    return play


def test_whoever_takes_a_leavers_seat_does_not_pay_for_their_knock():
    assert at_the_showdown("one", "six").leave(1).join(1).sips == {}


def test_a_newcomer_is_not_handed_the_drinks_of_a_round_that_they_missed():
    play = at_the_showdown("six four", "one").leave(2).join(5)
    assert (play.sips, play.game.round) == ({}, 2)


def test_a_player_who_is_away_is_skipped_until_they_are_back():
    play = yorsh().away(2)
    assert play.attempt().asked == ("vote", 3)
    assert play.hold().asked == ("choose", 3)
    assert play.away(2, False).succeed().succeed().asked == ("choose", 2)
