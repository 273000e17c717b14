from partybox.testing import Party


def test_bots_that_are_stopped_in_mid_press_let_go_of_the_button():
    party = Party(1, 2)
    party.bots("beer", until=lambda: party.scene == "game").seconds(60)
    assert party.view.notices == ()
