"""A newcomer may perform without pressing anything, but an empty seat must not score."""

from tests.table.party import HOUSE, RIVERS, Party


def at_the_vote(*seats):
    party = Party(*seats, **HOUSE).yorsh()
    party.until(lambda: party.prompt.kind == "vote")
    party.ready()
    return party


def test_a_task_whose_offer_ran_out_scores_if_somebody_applauds():
    party = at_the_vote(1, 2, 3)
    party.tap(2)
    party.until_line("yorsh.your_turn")
    assert (party.seat(1).score, party.night.roster[1].missed_turns) == (RIVERS.points + 1, 1)


def test_if_the_vote_fails_it_there_is_no_penalty_and_no_dispute_and_it_passes_on():
    party = at_the_vote(1, 2)
    party.hold(2)
    party.until(lambda: party.prompt.kind == "choose")
    assert (party.line, party.seat(1).score, party.events("drink")) == ("yorsh.passed_on", 0, [])


def test_applause_does_not_outweigh_a_vote_against():
    party = at_the_vote(1, 2, 3, 4)
    party.tap(2)
    party.hold(3)
    party.hold(4)
    assert [verdict["done"] for verdict in party.events("verdict")] == [False]


def test_seats_that_never_answer_score_nothing_and_are_soon_away():
    party = Party(1, 2, 3, **HOUSE).yorsh(*[RIVERS] * 9)
    while not (party.seat(1).away and party.seat(2).away):
        party.seconds(5)
        if party.prompt and party.line == "yorsh.your_turn" and party.prompt.seats == (3,):
            party.pick("Refuse")
    assert (party.seat(1).score, party.seat(2).score) == (0, 0)
    assert party.events("verdict")


def test_as_printed_it_is_simply_passed_on():
    party = Party(1, 2, 3, preset="rulebook").yorsh()
    party.until_line("yorsh.passed_on")
    assert not party.events("verdict")
