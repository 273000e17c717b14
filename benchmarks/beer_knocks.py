"""Whether it pays to weigh the hidden cards at an open table of Beer!, and whether it pays to play first.

python -m benchmarks.beer_knocks. It counts and never times, so its figures are the same on every machine.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from partybox.games.beer import events, turns
from partybox.games.beer.game import Beer
from partybox.rules.chance import Chance
from partybox.rules.game import Setup
from partybox.rules.prompts import Answer, Choose
from partybox.settings import Settings

TABLES = 2, 3, 5, 8
LARGE_EDGE = 1.25

Knocker = Callable[[Beer, Choose, Random], bool]
"""Whether to knock. In all else the bots are alike: they take what the cursor offers."""


def weighs(game: Beer, turn: Choose, rng: Random) -> bool:
    return turn.options[turn.cursor].key == "knock"


def leads(game: Beer, turn: Choose, rng: Random) -> bool:
    """It knocks whenever its four cards show the most, as if there were no fifth."""
    totals = {seat: game.standing(seat).shown_total or 0 for seat in game.players}
    return totals.pop(turn.seats[0]) > max(totals.values())


def at_random(rate: float) -> Knocker:
    return lambda game, turn, rng: rng.random() < rate


AT_RANDOM = {"at random, 1 turn in 20": at_random(0.05), "at random, 1 turn in 5": at_random(0.2)}
RIVALS = {**AT_RANDOM, "whenever it leads": leads}


class Round(NamedTuple):
    bots: Mapping[int, Knocker]
    first: int
    knocker: int | None
    winners: list[int]

    def share(self, seat: int) -> float:
        return (seat in self.winners) / len(self.winners)


def rounds(rival: Knocker, players: int, matches: int) -> Iterator[Round]:
    """The rival takes every other seat, and the two kinds change places for each match."""
    seats = range(1, players + 1)
    for seed in range(matches):
        bots = {seat: rival if (seat + seed) % 2 else weighs for seat in seats}
        rng, setup = Random(seed), Setup(seats, "long", {}, {"category": []}, Settings(), Chance(str(seed)), seats)
        game, _ = Beer.start(setup, _pour)
        while not game.over:
            first = game.others(game.dealer)[0]
            for event in game.apply(Answer(game.step, _choice(game, bots, rng)), _pour):
                if isinstance(event, events.Showdown):
                    yield Round(bots, first, event.knocker, event.winners)


def _choice(game: Beer, bots: Mapping[int, Knocker], rng: Random) -> str | None:
    prompt = game.prompt()
    if not isinstance(prompt, Choose):
        return None
    if turns.KNOCKING not in prompt.options:
        return prompt.options[prompt.cursor].key
    return "knock" if bots[prompt.seats[0]](game, prompt, rng) else prompt.options[0].key


def _pour(seat: int, drinks: int) -> int:
    return drinks


def rounds_won(played: Sequence[Round], bot: Knocker) -> float:
    """By each seat that it plays."""
    return mean(each.share(seat) for each in played for seat in each.bots if each.bots[seat] is bot)


def knocks_won(played: Sequence[Round], bot: Knocker) -> float:
    return mean(each.knocker in each.winners for each in played if each.knocker and each.bots[each.knocker] is bot)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300, help="of six rounds, for each figure")
    matches, fine = parser.parse_args().matches, True
    print("players  a rival that knocks      rounds won: weighs, rival  knocks won: weighs, rival")
    for players in TABLES:
        for name, rival in RIVALS.items():
            played = list(rounds(rival, players, matches))
            won, lost = rounds_won(played, weighs), rounds_won(played, rival)
            knocks = f"{knocks_won(played, weighs):19.0%} {knocks_won(played, rival):6.0%}"
            print(f"{players:7}  {name:24} {won:17.1%} {lost:7.1%} {knocks}")
            fine &= won > lost or name not in AT_RANDOM
        first = mean(each.share(each.first) for each in rounds(weighs, players, matches))
        print(f"{'':9}Among bots that all weigh, the first to play wins {first:.1%}, for a fair {1 / players:.1%}.")
        fine &= first * players < LARGE_EDGE
    return not fine


if __name__ == "__main__":
    sys.exit(main())
