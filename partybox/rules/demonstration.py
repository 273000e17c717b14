"""The host shows how a round goes, on a deal that gives nothing away about the real one."""

from functools import cache
from random import Random

from partybox.messages.presses import Presses
from partybox.messages.seats import DEMONSTRATORS
from partybox.rules.hands import SHARP, Hand
from partybox.rules.rounds import Round

FLAWLESS = SHARP._replace(carelessness=0)


def modelled(round: Round) -> Presses:
    """A fair guess at how this deal will go."""
    return round.model_table({seat: Hand(Random(seat)) for seat in round.seats}, {})


@cache
def demonstration(kind: type[Round]) -> tuple[Round, Presses]:
    round = kind.deal(DEMONSTRATORS[: kind.least_players], Random("demonstration"))
    return round, round.model_table({seat: Hand(Random(seat), FLAWLESS) for seat in round.seats}, {})
