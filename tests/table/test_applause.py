from partybox.messages.units import SECOND
from partybox.table.prompts.vote import MOST_CLAPS
from tests.table.party import HOUSE, Party


def at_the_vote(*seats):
    party = Party(*seats or (1, 2, 3, 4), **HOUSE).yorsh()
    party.pick("do_it")
    party.seconds(10)
    party.tap(1)
    party.seconds(1)
    assert party.prompt.kind == "vote"
    return party


def seconds_until_it_ends(party):
    began = party.now
    party.until(lambda: party.prompt.kind != "vote")
    return (party.now - began) / SECOND


def test_taps_fill_the_meter_and_the_performers_own_do_not():
    party = at_the_vote()
    for seat in (1, 1, 2, 2, 3):
        party.tap(seat)
    assert [seat.claps for seat in party.view.seats] == [0, 2, 1, 0]
    assert party.prompt.applause == 3 / 18


def test_it_ends_a_second_after_the_last_answer_with_the_printed_score():
    party = at_the_vote()
    party.hold(2)
    party.tap(3)
    party.tap(4)
    assert seconds_until_it_ends(party) <= 1
    assert party.game.holdings[1].parts[0] == 7


def test_it_waits_for_somebody_who_has_not_answered():
    party = at_the_vote()
    party.tap(2)
    party.tap(3)
    assert seconds_until_it_ends(party) > 3


def test_a_hold_after_a_clap_is_waited_for_and_counts_in_its_place():
    party = at_the_vote(1, 2, 3)
    party.hold(2)
    party.tap(3)
    party.seconds(0.8)
    party.hold(3)
    assert party.events("verdict")[-1]["done"] is False and party.night.roster[1].applause == 0


def test_clapping_on_does_not_move_the_next_players_cursor():
    party = at_the_vote()
    while party.prompt.kind == "vote" or party.now < party.prompt.opens_at + SECOND:
        party.tap(2)
        party.ms(150)
    assert (party.prompt.seats, party.prompt.cursor) == ((2,), 0)
    assert party.night.roster[1].applause <= MOST_CLAPS


def test_the_loudest_applause_gets_an_award():
    party = at_the_vote()
    for _ in range(15):
        for seat in (2, 3, 4):
            party.tap(seat)
    party.bots("yorsh", until=lambda: party.scene == "finale" and party.prompt.kind == "choose")
    award = next(award for award in party.view.stage.awards if award.picture == "applause")
    assert (award.seat, award.detail) == (1, "45 claps")
