"""Beer!'s deal, knock, showdown and match: the numbered rules of docs/rules.md."""

from collections import Counter

import pytest

from partybox.games.beer.game import Beer
from partybox.games.beer.turns import good_hand
from partybox.rules.moves import IllegalMove
from tests.rules.playing import BeerPlay, beer, setup


def showdown(play):
    return play.events("showdown")[-1]


def test_1_everyone_gets_five_secret_cards():
    play = BeerPlay(Beer, setup(8))
    assert [len(play.hand(seat)) for seat in range(1, 9)] == [5] * 8
    assert [event.type for event in play.log if not event.secret] == ["round"]


def test_1_the_first_dealer_is_random_and_the_player_after_them_starts():
    plays = [BeerPlay(Beer, setup([2, 5, 7], seed=seed)).listen() for seed in range(30)]
    assert {(play.game.dealer, *play.prompt.seats) for play in plays} == {(2, 5), (5, 7), (7, 2)}


def test_1_the_deal_moves_on_each_round_with_the_whole_deck_reshuffled():
    play = beer().choose("social").knock_and_show().time_out()
    game = play.game
    assert (game.round, game.dealer, game.played) == (2, 1, [])
    assert len(game.pile + game.aside) == 72 - 15


def test_2_the_deck_has_seventy_two_cards():
    play = BeerPlay(Beer, setup(2))
    assert Counter(play.game.pile + play.game.aside + play.hand(1) + play.hand(2)) == Counter(
        one=14, two=12, three=9, four=6, six=3, category=12, steal=6, social=4, blackout=4, hookup=2
    )


def test_3_a_player_either_knocks_or_plays_a_card_that_they_hold():
    play = beer("six two two blackout")
    assert play.options == ["blackout", "social", "two", "six", "knock"]
    with pytest.raises(IllegalMove):
        play.choose("four")


def test_3_a_card_is_played_face_up_and_carried_out_and_then_replaced():
    play = beer("two one one one one", pile="six three").choose("two")
    assert (play.prompt.card.picture, play.game.played, len(play.hand(1))) == ("two", ["two"], 4)
    assert (play.choose(3).hand(1), play.asked) == (["one", "one", "one", "one", "six"], ("choose", 2))


def test_a_turn_that_runs_out_costs_only_the_turn():
    play = beer("six")
    held = play.hand(1)
    assert (play.time_out().hand(1), play.sips, play.asked) == (held, {}, ("choose", 2))


def test_the_cursor_starts_on_the_card_that_is_least_missed_or_with_a_good_hand_on_knock():
    poor, good = beer("six four one one one").prompt, beer("six six four four one").prompt
    assert (poor.options[poor.cursor].key, good.options[good.cursor].key) == ("one", "knock")
    assert good_hand(2) < good_hand(8)


def test_4_after_a_knock_every_other_player_has_one_last_turn_and_then_hands_are_shown():
    play = beer(players=4).time_out().choose("knock")
    for seat in (3, 4, 1):
        assert (play.asked, play.events("showdown")) == (("choose", seat), [])
        play.choose("social")
    assert [seat["seat"] for seat in showdown(play)["seats"]] == [1, 2, 3, 4]
    assert play.heard.count("beer.shows") == 4


def test_4_there_is_one_knock_a_round():
    assert beer().choose("knock").options == ["social"]


def test_4_there_is_no_taking_back_once_hands_are_shown():
    play = beer(players=2).choose("knock")
    reveals = play.game.reveals
    assert play.time_out(stop=True).time_out(stop=True).prompt.board and play.game.reveals > reveals


def test_5_the_round_ends_at_once_when_the_last_card_is_drawn_and_nobody_has_knocked():
    play = beer(pile="one six").choose("social")
    assert play.events("showdown") == []
    assert (showdown(play.choose("social"))["knocker"], showdown(play)["winners"]) == (None, [2])


def test_5_after_a_knock_an_empty_pile_is_refilled_from_the_played_cards():
    play = beer("six", "three", "two", pile="one").choose("knock").choose("three").choose(1)
    assert (play.asked, play.game.pile) == (("choose", 3), [])
    play.choose("two").choose(1, stop=True).time_out(stop=True)
    assert sorted([*play.game.pile, play.game.holdings[3].hand[-1]]) == ["three", "two"]


def test_6_a_hand_is_worth_its_drink_cards_and_the_highest_wins_the_round():
    play = beer("one two three four six", "six six steal category hookup", "blackout").knock_and_show()
    assert [seat["total"] for seat in showdown(play)["seats"]] == [16, 12, 0]
    assert (showdown(play)["winners"], play.scores) == ([1], [1, 0, 0])


def test_7_a_knocker_who_does_not_win_takes_five_drinks():
    assert beer("two", "three").knock_and_show().sips == {1: 5}
    assert beer("three", "two").knock_and_show().sips == {}


def test_7_sharing_the_top_total_is_winning():
    play = beer("three", "two one").knock_and_show()
    assert (play.sips, play.scores) == ({}, [1, 1, 0])


def test_8_the_winner_gives_each_drink_card_to_a_player_of_their_choice():
    play = beer("one six two three", sips_per_hour="unlimited").knock_and_show()
    assert (play.asked, play.options) == (("choose", 1), ["2", "3"])
    assert (play.hand_out(2, 3, 3, 2).sips, play.game.round) == ({2: 6 + 1, 3: 3 + 2}, 2)


def test_8_the_cursor_spreads_the_winners_cards_round_the_table():
    play = beer("six two one").knock_and_show()
    for _ in range(3):
        play.choose(play.options[play.prompt.cursor])
    assert play.sips == {2: 6, 3: 3}


def test_9_tied_winners_give_out_only_their_highest_three_cards():
    play = beer("one one two four six", "two three three three three", sips_per_hour="unlimited").knock_and_show()
    assert play.hand_out(3, 3, 3).sips == {3: 12}
    assert (play.hand_out(1, 1, 1).sips, play.game.round) == ({3: 12, 1: 9}, 2)


def match(*rounds, length="short"):
    play = beer(players=2, length=length)
    for hands in rounds:
        assert not play.game.over
        play.stack(*hands).knock_and_show()
    return play


@pytest.mark.parametrize(("length", "rounds"), [("short", 2), ("medium", 4), ("long", 6)])
def test_10_a_match_is_two_four_or_six_rounds(length, rounds):
    assert match(*[("six", "one")] * rounds, length=length).game.over


def test_10_most_rounds_won_takes_the_match():
    play = match(*[("two", "one")] * 3, ("one", "six six six"), length="medium")
    assert (play.game.winners, play.scores) == ([1], [3, 1])


def test_10_and_then_the_highest_sum_of_totals():
    assert match(("two", "one"), ("one", "six")).game.winners == [2]


def test_10_players_still_level_share_the_match():
    assert match(("two", "one"), ("one", "two")).game.winners == [1, 2]
