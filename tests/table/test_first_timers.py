"""Newcomers who have read nothing, and seats that a stray tap has taken."""

from random import Random

import pytest

from benchmarks.pace import ModelTable
from partybox.messages.cues import Glow, Say
from partybox.messages.units import SECOND
from partybox.messages.view import Lesson
from tests.table.party import HOUSE, RIVERS, Party


def test_each_joiner_but_the_lead_is_asked_for_one_hold_and_has_their_menu_after_it():
    party = Party(1, 2, **HOUSE)
    assert party.seat(2).badges == ("Try a hold",) and party.box.glows[2] == Glow("breathe")
    party.hold(2)
    assert (party.scene, party.prompt, party.seat(2).badges, party.box.glows[2]) == ("lobby", None, (), Glow("on"))
    party.hold(2)
    assert party.scene == "menu"


def test_that_hold_opens_no_menu_over_the_lead_who_was_quicker():
    party = Party(1, 2, **HOUSE)
    party.hold(1)
    assert party.seat(2).badges == ("Try a hold",) and not party.seat(1).badges
    party.hold(2)
    assert (party.line, party.seat(2).badges) == ("pick_game", ())
    party.hold(2)
    assert party.scene == "menu"


def test_four_newcomers_reach_the_first_card_within_45_seconds_with_no_lesson():
    party = Party(**HOUSE)
    party.watch = lambda: pytest.fail("a lesson") if isinstance(party.view.stage, Lesson) else None
    party.seats = 1, 2, 3, 4
    for press, seat in [(party.tap, seat) for seat in party.seats] + [(party.hold, 4)]:
        press(seat)
        party.seconds(1.5)
    party.play(ModelTable(Random(1), party.seats), lambda: party.line == "yorsh.your_turn")
    assert party.now <= 45 * SECOND


def newcomers_turn(*, raced=True):
    """The second seat, which has never held its button, draws the second card."""
    party = Party(1, 2, 3, **HOUSE).start("yorsh")
    party.game.deck[:0] = [RIVERS] * 3
    party.race({1: 200, 3: 300} | ({2: 250} if raced else {}))
    party.until_line("yorsh.your_turn")
    party.pick("do_it")
    party.until(lambda: party.line == "yorsh.your_turn")
    party.cues.clear()
    return party


def completed(party):
    return [(verdict["seat"], verdict["done"]) for verdict in party.events("verdict")] == [(2, True)]


def told_to_hold(party):
    return any("keep your button down" in part for part in party.said)


@pytest.mark.parametrize("gap", [0.3, 1, 4])
def test_one_who_only_taps_until_the_box_says_otherwise_completes_the_task(gap):
    party = newcomers_turn()
    while not told_to_hold(party):
        party.tap(2)
        party.seconds(gap)
    party.hold(2)
    party.until(lambda: party.line == "yorsh.your_turn")
    assert completed(party)


@pytest.mark.parametrize("raced", [True, False])
def test_one_who_performs_without_pressing_anything_completes_the_task(raced):
    party = newcomers_turn(raced=raced)
    party.until(lambda: party.prompt.kind == "vote")
    party.ready()
    party.tap(1)
    party.tap(3)
    party.until(lambda: party.line == "yorsh.your_turn")
    assert completed(party)


def test_one_who_presses_during_every_sentence_completes_the_task():
    party = newcomers_turn()
    heard, performed_for = 0, 0
    while not party.seat(2).score and party.prompt.seats != (3,):
        party.seconds(0.7)
        performed_for += 0.7 * (party.prompt.kind == "perform")
        sentences = [cue for cue in party.cues if isinstance(cue, Say) and cue.parts]
        if len(sentences) > heard:
            heard = len(sentences)
            party.tap(2)
            if told_to_hold(party) and party.prompt.kind == "choose":
                party.hold(2)
    assert completed(party) and performed_for > 10


def test_somebody_who_has_chosen_before_may_rest_on_refuse():
    party = Party(1, 2, 3, **HOUSE).yorsh()
    party.night.roster.note_learnt(1, "choose")
    party.seconds(1)
    party.tap(1)
    party.seconds(8)
    assert party.keys[party.prompt.cursor] == "refuse" and not told_to_hold(party)


@pytest.mark.parametrize("game", ["yorsh", "beer"])
def test_a_seat_that_never_answers_costs_the_table_15_seconds_at_most(game):
    party = Party(1, 2, 3, 4, **HOUSE).start(game)
    lost, since, waiting = 0, party.now, False

    def watch():
        nonlocal lost, since, waiting
        lost += (party.now - since) * waiting
        prompt = party.table.prompt
        waiting = bool(prompt) and ((party.seat(4).asked and len(prompt.seats) == 1) or getattr(prompt, "on", 0) == 4)
        since = party.now

    party.watch = watch
    party.play(ModelTable(Random(1), (1, 2, 3)), lambda: party.scene == "finale")
    assert party.seat(4).away and 0 < lost <= 15 * SECOND


def test_a_newcomer_whose_first_press_comes_late_in_their_turn_gets_the_usual_time():
    party = Party(1, 2, 3, **HOUSE).start("beer")
    party.until(lambda: party.line == "beer.your_turn" and party.prompt.seats != (1,))
    turn = party.prompt
    party.seconds(7)
    party.tap(turn.seats[0])
    party.seconds(25)
    assert party.prompt.id == turn.id


def test_a_lead_who_may_be_nobody_soon_gives_way_to_somebody_who_has_pressed():
    party = Party(1, 2, 3, **HOUSE)
    party.hold(2)
    party.seconds(9)
    party.hold(2)
    assert party.line == "pick_game" and party.prompt.seats == (2,)
