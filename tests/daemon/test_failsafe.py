"""An exception in a game or a scene is logged, and the evening goes on from the last good state."""

import contextlib

from partybox.daemon.box import Box
from partybox.daemon.devices import Devices
from partybox.games.yorsh import tasks
from partybox.settings import Settings
from partybox.table.scenes import menu
from tests.table.party import Party


def breaks(times):
    """Spoils the game before it raises, as a real fault might."""

    def answered(self, game, task, answer, real=tasks.Offer.answered, left=iter(range(times))):  # noqa: B008
        if next(left, None) is None:
            return real(self, game, task, answer)
        game.deck.clear()
        raise KeyError("a bug")

    return answered


def test_after_an_exception_in_a_game_the_same_question_is_asked_again(monkeypatch, caplog):
    party = Party(1, 2, box=Box).yorsh()
    cards = len(party.game.deck)
    monkeypatch.setattr(tasks.Offer, "answered", breaks(1))
    party.pick("Do it")
    assert (party.line, len(party.game.deck)) == ("yorsh.your_turn", cards)
    assert "a bug" in caplog.text
    party.pick("Do it")
    assert party.prompt.kind == "perform"


def test_a_game_that_keeps_failing_is_ended_and_the_players_keep_their_seats(monkeypatch):
    party = Party(1, 2, box=Box).yorsh()
    monkeypatch.setattr(tasks.Offer, "answered", breaks(99))
    for _ in range(3):
        party.pick("Do it")
    assert (party.scene, len(party.view.seats)) == ("lobby", 2)
    party.bots("beer")
    assert party.events("game_over")


def test_after_an_exception_in_a_scene_the_game_goes_on(monkeypatch, caplog):
    party = Party(1, 2, box=Box).yorsh()
    monkeypatch.setattr(menu.OwnMenu, "stage", lambda *_: 1 / 0)
    party.hold(2)
    assert party.line == "yorsh.your_turn"
    assert "ZeroDivisionError" in caplog.text


def test_a_frame_that_cannot_be_drawn_is_logged_once(monkeypatch, caplog):
    party = Party(1, 2)
    with contextlib.ExitStack() as closing:
        devices = Devices(Settings(buttons="mock"), lambda notice: None, closing, appliance=False)
        monkeypatch.setattr(devices.display, "show", lambda *_: 1 / 0)
        assert [devices.show(party.view, party.now) for _ in range(3)] == [None] * 3
    assert caplog.text.count("can't be drawn") == 1
