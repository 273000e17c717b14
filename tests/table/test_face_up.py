"""The table tells the game whose cards need be no secret."""

import pytest

from tests.table.party import Party


@pytest.mark.parametrize(("secrets", "seats"), [("auto", [1, 3]), ("open", [1, 2, 3]), ("screen", []), ("lamp", [])])
def test_the_setting_and_the_phones_say_whose_cards_may_lie_face_up(secrets, seats):
    party = Party(1, 2, 3, secrets=secrets)
    party.pair(2)
    assert party.start("beer").game.face_up == seats


def test_the_game_learns_of_a_latecomer_and_of_a_change_of_setting():
    party = Party(1, 2, secrets="auto").beer()
    party.tap(5)
    assert party.game.face_up == [1, 2, 5]
    party.night.change_setting("secrets", "screen")
    party.tap(1)
    assert party.game.face_up == []
