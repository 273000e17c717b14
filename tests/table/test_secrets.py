"""Whatever is secret reaches a player only through their own private view."""

import logging
from random import Random

import pygame
import pytest

from partybox.cards.card import Card
from partybox.daemon.demo import Bots
from partybox.messages.cues import Glow
from partybox.messages.view import Curtain, Scoreboard
from partybox.screen.painter import Painter
from tests.table.party import Party

HAND = ["six", "two", "two", "steal", "one"]


def beer_with(hand, **settings):
    party = Party(1, 2, 3, **settings).start("Beer")
    for player in party.game.holdings.values():
        player.hand = list(hand)
    party.until(lambda: party.line in ("look_away", "beer.your_turn"))
    party.ready()
    return party


def test_on_screen_a_hand_shows_only_after_a_call_to_look_away_and_equal_cards_are_one_option():
    party = beer_with(HAND)
    assert (party.view.stage, party.prompt.options) == (Curtain(party.prompt.seats[0]), ())
    party.until_line("beer.your_turn")
    assert party.labels == ["Steal", "One", "Two", "Six", "Knock", "Menu"]


def test_after_an_interruption_the_others_are_told_to_look_away_again():
    party = beer_with(HAND)
    party.until_line("beer.your_turn")
    party.menu(party.prompt.seats[0] % 3 + 1, "Back")
    assert party.line == "look_away"


def test_a_hand_on_the_tv_shows_its_total_and_nobody_else_is_sent_it():
    party = Party(1, 2, 3)
    party.pair(2)
    party.beer().game.holdings[1].hand = list(HAND)
    party.until(lambda: party.line == "beer.your_turn" and party.prompt.seats == (1,))
    assert (party.prompt.aside, party.phone(2).prompt.aside) == ("Total 11", "")
    assert beer_with(HAND, secrets="lamp").prompt.aside == ""


def blinks(party):
    """At each stop of one lap of the cursor."""
    seat, counts = party.prompt.seats[0], {}
    for label in party.labels:
        counts[label] = party.box.glows.get(seat, Glow()).blinks
        party.tap(seat)
    return counts


def test_the_lamp_blinks_once_for_each_copy_of_the_highlighted_kind_and_the_numbers_are_one_stop():
    party = beer_with(HAND, secrets="lamp")
    assert blinks(party) == {
        "Numbers": 4, "Steal": 1, "Blackout": 0, "Category": 0, "Social": 0, "Drunken Hookup": 0, "Knock": 0, "Menu": 0,
    }  # fmt: skip
    party.pick("Numbers")
    assert blinks(party) == {"One": 1, "Two": 2, "Three": 0, "Four": 0, "Six": 1, "Back": 0}
    party.pick("Six")
    assert party.events("played")[-1]["card"] == "six"


def test_the_numbers_open_and_close_alike_whether_or_not_any_is_held():
    def look(hand):
        party, views = beer_with(hand, secrets="lamp"), []
        for option in ("Numbers", "Back"):
            party.pick(option)
            views.append(party.view)
        return views, party.cues

    views, cues = look(HAND)
    assert (views, cues) == look(["social"] * 5)
    assert [view.prompt.options[view.prompt.cursor].key for view in views] == ["one", "steal"]


def test_a_hold_on_a_kind_that_is_not_held_does_nothing_that_others_can_see():
    party = beer_with(HAND, secrets="lamp")
    seat = party.prompt.seats[0]
    party.tap(seat)
    party.tap(seat)
    seen = {party.view}
    party.cues.clear()
    party.watch = lambda: seen.add(party.view)
    party.hold(seat)
    assert (len(seen), party.cues) == (1, [])


def test_a_hookup_that_fails_singles_nobody_out():
    party = beer_with(["hookup"] * 5)
    party.until_line("beer.your_turn")
    for _ in ("card", "first", "second"):
        party.ready()
        party.hold(party.prompt.seats[0])
    party.ready()
    couple = party.prompt.seats
    party.night.pour(couple[0], 8)
    party.hold(couple[0])
    party.until_line("beer.no_hookup")
    assert (party.prompt.about, party.prompt.seats) == (None, couple)


class Room:
    """All that the room gets: each view as pixels, each cue, and the log."""

    def __init__(self, party, caplog):
        self.party, self.caplog, self.views = party, caplog, []
        party.cues.clear()
        caplog.clear()
        party.watch = self.watch

    def watch(self):
        if not self.views or self.views[-1][0] != self.party.view:
            self.views.append((self.party.view, self.party.now))

    def record(self):
        painter, frames = Painter((480, 270)), []
        for view, now in self.views:
            if isinstance(view.stage, Scoreboard):
                break
            painter.paint(view, now + 10**9)
            frames.append((view, hash(pygame.image.tobytes(painter.surface, "RGB"))))
        return frames, list(self.party.cues), list(self.caplog.messages)


def test_under_lamp_beer_looks_and_sounds_the_same_whatever_the_hands_until_the_showdown(caplog):
    def play(kept):
        party = beer_with(["steal", "two", "social", *kept], secrets="lamp")
        party.game.pile[:] = ["two"] * 3 + kept * 8
        with caplog.at_level(logging.DEBUG, "partybox"):
            room = Room(party, caplog)
            for card in ("Two", "Social", "Two", "Steal", "Knock", "Social", "Social"):
                party.until(lambda: party.line in ("beer.your_turn", "beer.your_last_turn"))
                if card == "Social" and "social" not in party.game.holdings[party.prompt.seats[0]].hand:
                    card = "Two"
                if card == "Two":
                    party.pick("Numbers")
                party.pick(card)
                if party.prompt.kind == "choose":
                    party.ready()
                    party.hold(party.prompt.seats[0])
            return room.record(), party

    (poor, poor_party), (rich, rich_party) = play(["one", "blackout"]), play(["six", "four"])
    assert poor == rich
    assert len(poor[0]) > 40 and poor[2]
    for party in (poor_party, rich_party):
        party.until_line("beer.round_won")
    assert poor_party.view != rich_party.view


def test_under_lamp_yorsh_looks_and_sounds_the_same_whatever_the_bonuses(caplog):
    def play(effect):
        party = Party(1, 2, 3, secrets="lamp").yorsh()
        for held in party.game.holdings.values():
            held.bonuses += [
                Card("bonus", f"Secret {effect}.", effect=effect),
                Card("bonus", "Run.", effect="head_start"),
            ]
        party.game.bonus_deck[:] = [Card("bonus", f"Drawn {effect}.", effect=effect)] * 9
        with caplog.at_level(logging.DEBUG, "partybox"):
            room = Room(party, caplog)
            party.menu(2, "Bonus")
            party.pick("Head start")
            party.until_line("yorsh.your_turn")
            party.menu(3, "Trade")
            party.pick("Head start")
            party.pick("Fox")
            party.pick("Take it")
            party.until_line("yorsh.your_turn")
            party.pick("Do it")
            party.until_line("yorsh.your_turn")
            return room.record()

    assert play("cancel") == play("dare") == play("steal")


@pytest.mark.parametrize("secrets", ["screen", "lamp"])
def test_no_bonus_is_in_the_log_or_the_speech_before_it_is_played(secrets, caplog):
    party = Party(1, 2, 3, secrets=secrets).start("Yorsh", "Medium")
    cards = [Card("bonus", f"Secret number {n}.", effect="say") for n in range(40)]
    party.game.bonus_deck[:] = cards
    with caplog.at_level(logging.DEBUG, "partybox"):
        party.play(Bots(Random(2), party.seats), lambda: party.scene == "finale")
    played = {bonus["text"] for bonus in party.events("bonus")}
    heard = {card.text for card in cards if card.text in caplog.text + repr(party.cues)}
    assert heard == played
    assert 0 < len(played) < sum(len(held.bonuses) for held in party.game.holdings.values())
