"""At a brisk pace, news is told while the game goes on."""

import pytest

from benchmarks import pace
from partybox.cards.card import Card
from partybox.games.yorsh.decks import BEAR
from partybox.messages.cues import Glow, Say
from partybox.messages.inputs import Speaking
from partybox.messages.seats import STAFF
from partybox.messages.units import SECOND
from partybox.rules.words import Line
from partybox.table import payouts
from partybox.table.reading import reading_time
from tests.table.party import HOUSE, RIVERS, Party

LAKES = Card("task", "Name five lakes.", points=3)


def at_the_first_card(*top, **settings):
    party = Party(1, 2, 3, **HOUSE | settings).yorsh(*top or (RIVERS, LAKES, RIVERS))
    party.game.bonus_deck.clear()  # A bonus that is won is a second story.
    party.until(lambda: not party.view.bulletin)
    party.cues.clear()
    return party


def win_the_task(party):
    party.pick("do_it")
    party.seconds(5)
    party.tap(1)
    party.until(lambda: party.prompt.kind != "vote")


def test_the_next_player_chooses_while_the_verdict_is_on_screen():
    party = at_the_first_card()
    win_the_task(party)
    news = party.view.bulletin
    assert (party.prompt.kind, party.prompt.seats, party.prompt.text) == ("choose", (2,), LAKES.text)
    assert (news.about, news.outcome) == (1, "won") and "7 points" in news.text
    party.pick("do_it")
    assert party.prompt.kind == "perform" and party.view.bulletin == news


def test_the_voice_finishes_the_news_and_then_reads_the_card_though_it_was_taken_on_meanwhile():
    party = at_the_first_card()
    win_the_task(party)
    party.cues.clear()
    party.pick("do_it")
    assert party.said == []
    party.until(lambda: not party.view.bulletin)
    assert party.said[0] == LAKES.text and len(party.said) == 2


def test_nor_does_somebodys_menu_keep_it_from_being_read():
    party = at_the_first_card()
    win_the_task(party)
    party.pick("do_it")
    party.menu(3, "back")
    party.until(lambda: not party.view.bulletin)
    assert party.said.count(LAKES.text) == 1


def aim_a_bonus_at_frog(effect):
    party = at_the_first_card()
    party.game.holdings[2].bonuses[:] = [Card("bonus", "{player} picks on {other}.", effect=effect, nickname="Pickle")]
    party.menu(2, "bonus")
    party.pick("Frog")
    return party


@pytest.mark.parametrize("effect", ["say", "nickname"])
def test_a_bonus_stays_on_screen_while_it_is_read_out(effect):
    assert "Owl picks on Frog." in aim_a_bonus_at_frog(effect).view.bulletin.text


@pytest.mark.parametrize("effect", ["drink_with", "nickname"])
def test_a_bonus_that_is_waved_off_as_it_is_read_is_told_no_further(effect):
    party = aim_a_bonus_at_frog(effect)
    party.cues.clear()
    party.menu(3, "not_ok")
    assert party.news == "not_ok"
    party.until(lambda: not party.night.newsreel)
    assert not [part for part in party.said if "sip" in part or "Pickle" in part]


def test_waving_off_a_task_that_was_passed_on_leaves_the_first_players_sip_on_screen():
    party = at_the_first_card()
    party.pick("refuse")
    party.pick("not_ok")
    assert party.seat(1).poured == 1


def test_a_lasting_task_that_is_taken_on_during_the_news_is_still_read_out():
    silence = Card("task", "Keep silent.", lasting=True)
    party = at_the_first_card(RIVERS, silence, LAKES)
    win_the_task(party)
    party.pick("do_it")
    party.until(lambda: not party.view.bulletin)
    assert [part for part in party.said if part in (silence.text, LAKES.text)] == [silence.text, LAKES.text]


def test_a_bonus_that_is_won_face_up_stays_on_screen_long_enough_to_read_its_words():
    party = at_the_first_card()
    party.game.bonus_deck[:] = [Card("bonus", "{player} is crowned. " + "Everybody bows. " * 6)]
    party.pick("do_it")
    party.until(lambda: party.view.bulletin and "Fox is crowned." in party.view.bulletin.text)
    party.feed(Speaking(party.now, party.night.newsreel.story.say.id, SECOND))
    party.seconds(3.5)
    assert "crowned" in party.view.bulletin.text and not any("crowned" in part for part in party.said)


def test_news_lasts_as_long_as_the_voice_takes_and_costs_the_next_player_no_time():
    party = at_the_first_card()
    win_the_task(party)
    story = next(cue for cue in reversed(party.cues) if isinstance(cue, Say))
    assert party.prompt.timer.ends_at == party.now + reading_time(story.parts) + 30 * SECOND
    party.feed(Speaking(party.now, story.id, 20 * SECOND))
    party.seconds(20)
    assert party.view.bulletin
    party.seconds(0.5)
    assert not party.view.bulletin


def test_a_drinker_steps_forward_and_blinks_for_as_long_as_it_is_told():
    party = at_the_first_card()
    party.pick("refuse")
    assert [seat.poured for seat in party.view.seats] == [1, 0, 0]
    assert party.box.glows[1] == Glow("blink", 1) and party.box.glows[2] == Glow("breathe")
    assert "fox_drinking" in party.pictures
    party.until(lambda: not party.view.bulletin)
    assert not party.seat(1).poured and 1 not in party.box.glows


def test_on_a_dry_night_nobody_is_shown_drinking():
    party = at_the_first_card(sips_per_hour=0)
    party.pick("refuse")
    assert (party.seat(1).poured, party.seat(1).acorns) == (0, 1)
    assert not [picture for picture in party.pictures if "drinking" in picture or picture == "sip"]


@pytest.mark.parametrize(("rating", "drawing"), [("bar", "beer/two"), ("family", "beer/two_dry")])
def test_on_a_dry_night_the_cards_show_acorns_and_not_mugs(rating, drawing):
    party = Party(1, 2, **HOUSE, rating=rating).beer()
    party.game.holdings[party.prompt.seats[0]].hand[:] = ["two"] * 5
    party.box.do(party.table.refresh)
    assert {picture for picture in party.pictures if picture.startswith("beer/two")} == {drawing}


def test_the_bear_waits_for_the_news_which_a_tap_hurries():
    party = at_the_first_card(RIVERS, BEAR, RIVERS)
    win_the_task(party)
    assert (party.prompt.kind, party.line, party.view.bulletin) == ("tell", "yorsh.done", None)
    assert "7 points" in party.view.caption
    party.ready()
    party.tap(1)
    assert party.line in ("yorsh.bear_drawn", "yorsh.surprise")


def test_a_pause_silences_the_news_which_is_shown_again_but_not_said_twice():
    party = at_the_first_card()
    party.pick("refuse")
    news = party.view.bulletin
    party.cues.clear()
    party.tap(STAFF)
    assert party.view.bulletin is None and any(isinstance(cue, Say) for cue in party.cues)
    party.seconds(60)
    party.tap(STAFF)
    assert party.view.bulletin == news and party.seat(1).poured == 1
    party.until(lambda: not party.view.bulletin)
    assert not any("sip" in part for part in party.said)


def test_oops_takes_a_verdict_back_while_it_is_being_told_and_no_later():
    party = at_the_first_card()
    win_the_task(party)
    party.menu(3, "oops")
    party.ready()
    party.hold(2)
    assert (party.prompt.kind, party.seat(1).score, party.view.bulletin) == ("vote", 0, None)
    party.until(lambda: party.prompt.kind == "choose" and not party.view.bulletin)
    party.hold(3)
    assert "oops" not in party.keys


def test_news_is_not_told_to_the_next_game():
    party = at_the_first_card()
    party.pick("refuse")
    party.staff_menu()
    party.night.end_game()
    party.table.refresh()
    assert not party.night.newsreel


@pytest.mark.parametrize(
    ("orders", "said"),
    [
        ([Line("sips", seats=(2,), n=2)], ["sips"]),
        ([Line("sips", seats=(2,), n=1), Line("tab", seats=(2,), n=1)], ["sips", "tab"]),
        ([Line("sips_each", seats=(1, 2, 3), n=1)], ["sips_all"]),
        ([Line("tab_each", seats=(1, 2, 3), n=1)], ["tab_all"]),
        ([Line("sips", seats=(1,), n=1), Line("sips", seats=(2,), n=4)], ["payout"]),
        ([Line("sips_each", seats=(1, 3), n=1), Line("tab", seats=(2,), n=4)], ["payout_all"]),
    ],
)
def test_a_payout_is_one_sentence(orders, said):
    assert [line.key for line in payouts.in_one_sentence((Line("coin"), *orders), (1, 2, 3))] == ["coin", *said]


@pytest.mark.parametrize("game", ["yorsh", "beer"])
def test_the_model_table_waits_a_fifth_of_the_time_at_most_and_loses_no_news(game):
    played = pace.play(game, 3)
    assert played.share <= pace.MOST_WAITING
    assert played.cut_short == 0 and played.stories > 10
