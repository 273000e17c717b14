"""How much one hostile player can lengthen a game, and whether they can upset a vote.

Run it as `python -m benchmarks.spoilsport`. It plays on the virtual clock, and so repeats exactly.
"""

import argparse
import sys
from functools import cache
from itertools import product
from random import Random
from statistics import mean

from tests.table.rough_game import MOST_LENGTHENING, Case
from tests.table.spoilsports import tricks_for

TABLES = (
    (3, {}),
    (3, {"race": "crawl"}),
    (4, {"pace": "steady", "secrets": "screen"}),
    (5, {"race": "crawl"}),
)
WILD_GAMES, HONEST_GAMES = 6, 3


@cache
def usual_length(game: str, table: int) -> float:
    players, settings = TABLES[table]
    return mean(Case(game, "none", False, players, seed, settings).play().time.total() for seed in range(HONEST_GAMES))


def trial(game: str, rounds: int) -> bool:
    """Prints a row, and returns whether all was within bounds."""
    rng = Random(game)
    hostile = [*product(tricks_for(game), (False, True)), *[("wild", False)] * WILD_GAMES] * rounds
    shares, raw, lengths = {}, [], []
    votes = upset = 0
    for seed, (trick, slow) in enumerate(hostile, 1):
        players, settings = TABLES[table := rng.randrange(len(TABLES))]
        account = Case(game, trick, slow, players, seed, settings).play()
        assert account.finished, (game, trick, seed)
        votes, upset, usual = votes + account.votes, upset + len(account.upset), usual_length(game, table)
        # A game that ends early, with a quick knock, say, is held against one of the usual length.
        shares[trick + " slowly" * slow, seed] = account.added / max(account.undisturbed, usual)
        raw.append(account.lengthening)
        # A check on the account: whatever it mistakes for play shows here, as more of it than usual.
        lengths.append((account.undisturbed + account.added) / usual - 1)
    worst = max(shares, key=shares.__getitem__)
    print(
        f"{game:6} {len(shares):5} {votes:6} {upset:6} {mean(shares.values()):5.0%} {shares[worst]:6.0%}"
        f" {max(raw):15.0%} {mean(lengths):+17.0%}  {worst[0]}",
        flush=True,
    )
    return shares[worst] <= MOST_LENGTHENING and not upset


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="how often each trick is played")
    rounds = parser.parse_args().rounds
    print("game   games  votes  upset  mean  worst  of itself only  mean over honest  the worst trick")
    held = [trial(game, rounds) for game in ("yorsh", "beer", "bear")]
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
