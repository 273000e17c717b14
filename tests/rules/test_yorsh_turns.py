"""Yorsh's set-up and turns: rules 1 to 15 of docs/rules.md."""

import pytest

from partybox.cards.shelf import load_packs
from partybox.games.yorsh.decks import BEAR
from partybox.games.yorsh.game import Yorsh
from tests.rules.playing import CANCEL, DARE, DUET, HUM, MIME, SAY, SILENCE, SING, STEAL, YorshPlay, setup, task, yorsh


@pytest.mark.parametrize("bears", ["spread", "shuffled"])
def test_1_there_are_two_shuffled_decks_and_a_bear_is_the_bottom_card(bears):
    games = [Yorsh.deal(setup(seed=seed, bears=bears)) for seed in range(10)]
    assert {game.deck[-1] for game in games} == {BEAR}
    assert len({tuple(game.deck) for game in games}) == len({tuple(game.bonus_deck) for game in games}) == 10
    assert {card.kind for card in games[0].deck if card != BEAR} == {"task"}
    assert {card.kind for card in games[0].bonus_deck} == {"bonus"}


@pytest.mark.parametrize("sips", [1, 2, 3])
def test_2_the_table_fixes_the_penalty_at_one_two_or_three_sips(sips):
    assert Yorsh.questions == {"penalty": ("1", "2", "3")}
    assert yorsh(penalty=sips).choose("refuse").sips == {1: sips}


def test_3_manners_are_announced_and_only_the_rulebook_keeps_everyone_in_the_room():
    assert yorsh().heard[:2] == ["yorsh.manners", "yorsh.practice"]
    assert yorsh(preset="rulebook").heard[:2] == ["yorsh.manners", "yorsh.stay_in_the_room"]


def test_4_the_winner_of_a_practice_race_starts_and_it_costs_nobody_points():
    play = YorshPlay(Yorsh, setup()).listen()
    assert (play.asked, play.prompt.looks_for) == (("race", 1, 2, 3), "first")
    assert (play.race(3).asked, play.scores, play.events("bear")) == (("choose", 3), [0, 0, 0], [])


def test_4_with_too_few_to_race_the_starter_is_drawn_by_lot():
    plays = [YorshPlay(Yorsh, setup(2, seed=seed, no_race_seats=(2,))).listen() for seed in range(20)]
    assert {play.asked for play in plays} == {("choose", 1), ("choose", 2)}


@pytest.mark.parametrize(
    ("length", "players", "tasks", "bears", "bonuses"),
    [("short", 4, 12, 3, 24), ("short", 5, 15, 3, 24), ("medium", 8, 24, 4, 40), ("long", 7, 42, 6, 56)],
)
def test_5_the_length_fixes_the_decks_and_everyone_gets_as_many_tasks(length, players, tasks, bears, bonuses):
    game = Yorsh.deal(setup(players, length))
    assert (len(set(game.deck) - {BEAR}), game.deck.count(BEAR), len(game.bonus_deck)) == (tasks, bears, bonuses)


def test_5_tasks_are_worth_two_to_ten_points():
    packs, _ = load_packs(None)
    assert {card.points for pack in packs for card in pack.cards if card.kind == "task"} <= set(range(2, 11))


def test_5_nobody_starts_with_a_bonus():
    assert [Yorsh.deal(setup()).hand(seat) for seat in (1, 2, 3)] == [(), (), ()]


def test_6_the_player_draws_the_top_card_and_attempts_or_refuses_it():
    play = yorsh(SING, MIME)
    assert (play.asked, play.card, play.options) == (("choose", 1), SING.text, ["do_it", "refuse", "not_ok"])


def test_6_a_card_that_names_another_player_gets_one():
    assert {yorsh(task("Flatter {other}."), seed=seed).prompt.card.line.other for seed in range(20)} == {2, 3}


def test_7_success_keeps_the_card_and_draws_one_bonus_in_secret():
    play = yorsh(SING, bonus_deck=[DARE, SAY]).succeed()
    assert (play.game.holdings[1].tasks, play.hand(1), play.sips) == ([SING], [DARE], {})
    assert [event.secret for event in play.log if DARE.text in event.details.values()] == [True]


def test_8_refusing_costs_the_penalty_and_sends_all_bonuses_under_the_deck():
    play = yorsh(hands={1: [DARE, CANCEL]}, bonus_deck=[SAY]).choose("refuse")
    assert (play.sips, play.hand(1), play.game.bonus_deck) == ({1: 1}, [], [SAY, DARE, CANCEL])


def test_9_failing_costs_the_penalty_but_no_bonuses():
    play = yorsh(hands={1: [DARE]}, penalty=2).fail()
    assert (play.sips, play.hand(1), play.game.holdings[1].tasks) == ({1: 2}, [DARE], [])


def test_a_turn_that_runs_out_costs_only_the_turn_and_its_task_passes_on():
    play = yorsh(SING, hands={1: [DARE]}).miss()
    assert (play.sips, play.hand(1), play.asked, play.card) == ({}, [DARE], ("choose", 2), SING.text)


@pytest.mark.parametrize("give_up", [lambda play: play.choose("refuse"), YorshPlay.fail])
def test_10_a_refused_or_failed_task_earns_the_next_player_the_card_and_two_bonuses(give_up):
    play = give_up(yorsh(SING, bonus_deck=[DARE, STEAL, SAY])).succeed()
    assert (play.game.holdings[2].tasks, play.hand(2)) == ([SING], [DARE, STEAL])


def test_10_a_task_is_passed_on_once_and_then_discarded():
    play = yorsh(SING, MIME).choose("refuse").fail()
    assert (play.game.discards, play.card) == ([SING], MIME.text)


def test_11_the_second_player_may_decline_for_free():
    play = yorsh(SING, hands={2: [DARE]}).fail().choose("decline")
    assert (play.sips, play.hand(2), play.game.discards) == ({1: 1}, [DARE], [SING])


def test_11_the_second_player_drinks_the_penalty_if_they_try_and_fail():
    assert yorsh().fail().fail().sips == {1: 1, 2: 1}


@pytest.mark.parametrize("second", [lambda play: play.choose("decline"), YorshPlay.fail, YorshPlay.succeed])
def test_11_the_second_player_takes_their_own_turn_next_in_any_case(second):
    play = second(yorsh(SING, MIME).choose("refuse"))
    assert (play.asked, play.card) == (("choose", 2), MIME.text)


@pytest.mark.parametrize(("players", "enough"), [(3, 2), (4, 2), (5, 3), (6, 3), (7, 3), (8, 3)])
def test_12_a_task_fails_when_more_than_half_of_the_others_or_any_three_vote_so(players, enough):
    judges = range(2, players + 1)
    assert yorsh(players=players).attempt().asked == ("vote", *judges)
    assert yorsh(players=players).attempt().hold(*judges[: enough - 1]).sips == {}
    assert yorsh(players=players).attempt().hold(*judges[:enough]).sips == {1: 1}


def test_12_a_sole_judges_verdict_can_be_disputed_and_then_a_coin_decides():
    plays = [yorsh(SING, players=2, seed=seed).attempt().hold(2).choose("dispute") for seed in range(100)]
    assert 35 < sum(play.game.holdings[1].tasks == [SING] for play in plays) < 65
    assert yorsh(players=2).attempt().hold(2).choose("accept").sips == {1: 1}


def test_12_a_task_has_thirty_seconds_unless_its_card_says_otherwise_and_then_comes_the_vote():
    assert yorsh(SING).choose("do_it").prompt.seconds == 30
    play = yorsh(task("Quickly!", seconds=10)).choose("do_it")
    assert play.prompt.seconds == 10
    assert play.time_out().prompt.kind == "vote"


def test_13_the_player_picks_a_helper_who_may_help():
    play = yorsh(DUET).choose("do_it")
    assert play.options == ["2", "3"]
    assert (play.choose(3).asked, play.options) == (("choose", 3), ["help", "refuse"])
    assert (play.choose("help").asked, play.prompt.card.line.other) == (("perform", 1), 3)


def test_13_a_task_succeeds_when_its_helper_refuses():
    play = yorsh(DUET).choose("do_it").choose(3).choose("refuse")
    assert (play.game.holdings[1].tasks, len(play.hand(1)), play.sips) == ([DUET], 1, {})


def test_13_silence_means_pick_another():
    play = yorsh(DUET, players=4).choose("do_it").choose(3).time_out()
    assert (play.asked, play.options) == (("choose", 1), ["2", "4"])


def test_13_with_nobody_left_to_help_the_card_is_replaced():
    play = yorsh(DUET, spares=[HUM]).choose("do_it").choose(3).time_out().time_out()
    assert (play.asked, play.card, play.sips) == (("choose", 1), HUM.text, {})


def test_14_a_lasting_task_is_a_badge_and_is_judged_once_everyone_else_has_had_a_turn():
    play = yorsh(SILENCE).choose("do_it")
    assert (play.badges(1), play.asked) == (["lasting"], ("choose", 2))
    assert play.succeed().asked == ("choose", 3)
    assert (play.succeed().asked, play.card) == (("vote", 2, 3), SILENCE.text)
    assert (play.hold().game.holdings[1].tasks, play.badges(1), play.asked) == ([SILENCE], [], ("choose", 1))


def test_14_the_turn_in_which_a_lasting_task_is_passed_on_does_not_count():
    play = yorsh(SILENCE, players=2).choose("refuse").choose("do_it")
    assert play.asked == ("choose", 2)
    assert play.succeed().asked == ("choose", 1)
    assert (play.succeed().asked, play.card) == (("vote", 1), SILENCE.text)


def test_14_a_lasting_task_does_not_wait_for_somebody_who_is_away():
    assert yorsh(SILENCE, players=4).choose("do_it").away(4).succeed().succeed().card == SILENCE.text


def test_14_a_lasting_task_is_judged_before_the_final_count():
    play = yorsh(SILENCE, more=0).choose("do_it").race(3)
    assert play.asked == ("vote", 2, 3)
    assert play.hold().game.winners == [1]


def test_14_a_failed_lasting_task_costs_the_penalty_and_is_discarded():
    play = yorsh(SILENCE).choose("do_it").succeed().succeed().hold(2, 3)
    assert (play.sips, play.game.discards, play.asked) == ({1: 1}, [SILENCE], ("choose", 1))


def test_15_with_the_bonus_deck_empty_each_bonus_owed_is_a_point():
    play = yorsh(SING, MIME, bonus_deck=[DARE]).miss().succeed().succeed()
    assert (play.hand(2), play.game.holdings[2].extra, play.scores) == ([DARE], 2, [0, 13, 0])
