"""The settings that change the rules, and the `rulebook` preset."""

import msgspec
import pytest

from partybox.cards.card import Pack
from partybox.games.beer.game import Beer
from partybox.games.yorsh.decks import BEAR
from partybox.games.yorsh.game import Yorsh
from partybox.rules.chance import Chance
from partybox.rules.restock import cards_in, restock
from partybox.settings import combine
from partybox.table.dealer import Dealer
from tests.rules.playing import BONUSES, HUM, MIME, SAY, SING, SUPPLY, Play, beer, bonus, setup, task, yorsh

RULEBOOK = {"preset": "rulebook"}


@pytest.mark.parametrize(
    ("key", "default", "rulebook"),
    [
        ("sips_per_hour", 24, "unlimited"),
        ("rating", "bar", "adult"),
        ("skip_tags", ("phones", "photos", "messy", "touch"), ()),
        ("bears", "spread", "shuffled"),
        ("race", "smash", "crawl"),
        ("draw_pile", "short", "full"),
        ("hookup", "high-five", "kiss"),
    ],
)
def test_the_defaults_and_the_rulebook_preset(key, default, rulebook):
    assert (getattr(combine(), key), getattr(combine(RULEBOOK), key)) == (default, rulebook)


def test_with_no_limit_every_drink_is_a_sip():
    play = beer("six six", players=2, sips_per_hour="unlimited").choose("six").time_out().choose("six")
    assert (play.sips, play.tab) == ({2: 12}, {})


@pytest.mark.parametrize(
    ("settings", "dealt"),
    [
        ({}, {"family", "bar", "drinking"}),
        ({"rating": "family"}, {"family"}),
        ({"rating": "adult"}, {"family", "bar", "adult", "drinking"}),
        ({"sips_per_hour": 0}, {"family", "bar"}),
        ({"skip_tags": ("drinking",)}, {"family", "bar", "messy"}),
        (RULEBOOK, {"family", "bar", "adult", "drinking", "messy"}),
    ],
)
def test_rating_tags_and_a_dry_night_decide_what_is_dealt(settings, dealt):
    rated = [task(rating, rating=rating) for rating in ("family", "bar", "adult")]
    tagged = [task(tag, rating="family", tags=(tag,)) for tag in ("drinking", "messy")]
    cards = Dealer([Pack("all", (*rated, *tagged), checked=True)]).supply(combine(settings), Chance("0"))
    assert {card.text for card in cards_in(Yorsh.deal(setup(cards=cards, **settings)))} == dealt


def tasks_before_each_bear(seed, **settings):
    deck = Yorsh.deal(setup(4, "medium", seed=seed, **settings)).deck
    return [place - bears for bears, place in enumerate(i for i, card in enumerate(deck) if card == BEAR)]


def test_spread_bears_lie_one_at_a_random_place_in_each_equal_stretch():
    places = [set(column) for column in zip(*map(tasks_before_each_bear, range(100)), strict=True)]
    assert places == [set(range(1, 7)), set(range(7, 13)), set(range(13, 19)), {24}]


def test_shuffled_bears_lie_anywhere():
    decks = [tasks_before_each_bear(seed, bears="shuffled") for seed in range(200)]
    assert {place for deck in decks for place in deck[:3]} == set(range(25))


@pytest.mark.parametrize(("players", "short", "full"), [(2, 16, 62), (4, 20, 52), (8, 28, 32)])
def test_the_draw_pile_is_twelve_cards_plus_two_a_player_or_all_that_are_left(players, short, full):
    assert len(Play(Beer, setup(players)).game.pile) == short
    assert len(Play(Beer, setup(players, draw_pile="full")).game.pile) == full


@pytest.mark.parametrize(("hookup", "line"), [("high-five", "beer.high_five"), ("kiss", "beer.kiss")])
def test_a_hookup_is_a_high_five_or_a_kiss(hookup, line):
    assert line in beer("hookup", players=2, hookup=hookup).choose("hookup").hold(1, 2).heard


def test_a_seat_that_is_out_of_races_neither_races_nor_is_fined():
    play = yorsh(BEAR, players=5, no_race_seats=(3, 5)).away(5)
    assert play.asked == ("race", 2, 4)
    assert play.race(2).scores == [0, -5, 0, 0, 0]


# The staff may tighten the rating in mid-game.

RUDE = task("Something rude.", 9, rating="adult")


def tighten(play, **cards):
    restock(play.game, combine({"rating": "bar"}), lambda: SUPPLY | cards)
    return play.listen()


def test_an_unsuitable_card_is_swapped_for_one_that_is_not_in_the_game_yet():
    assert tighten(yorsh(SING, RUDE), task=[SING, MIME]).succeed().card == MIME.text


def test_an_unsuitable_card_on_the_table_is_swapped_and_asked_afresh():
    play = yorsh(RUDE)
    earlier = play.game.step
    assert tighten(play, task=[HUM]).card == HUM.text and play.game.step != earlier


def test_a_card_that_is_swapped_is_gone_from_the_news_too():
    play = yorsh(RUDE).choose("refuse", stop=True)
    restock(play.game, combine(), lambda: SUPPLY)
    assert RUDE.text not in msgspec.json.encode(play.game).decode()


def test_swapping_cards_changes_no_score():
    assert tighten(yorsh(RUDE).succeed()).scores == [10, 0, 0]


def test_a_bonus_is_swapped_for_one_with_the_same_effect():
    play = tighten(yorsh(hands={1: [bonus("steal", "Rude.", rating="adult")]}), bonus=BONUSES)
    assert [(card.effect, card.rating) for card in play.hand(1)] == [("steal", "bar")]


def test_a_nickname_goes_with_the_card_that_gave_it():
    rude = bonus("nickname", "Rude.", nickname="Rudolf", rating="adult")
    play = yorsh(hands={1: [rude]}).play(1, rude, at=2).hold()
    assert tighten(play).game.nicknames == {}


def test_with_nothing_to_swap_it_for_an_unsuitable_card_is_withdrawn():
    play = tighten(yorsh(RUDE, RUDE, SING, hands={1: [SAY]}), task=[])
    assert (play.asked, play.card, play.hand(1)) == (("choose", 2), SING.text, [SAY])
