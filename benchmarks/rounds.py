"""Plays every round with model players, and says whether it is fair and whether skill pays.

python -m benchmarks.rounds [ROUND ...] [--plays N] [--players N] [--strips DIR]. It exits 1 if a round misses a mark.
"""

import argparse
import sys
from math import sqrt
from pathlib import Path

from partybox.extensions import ROUNDS, loaded
from partybox.rules.rounds import Round
from partybox.testing.rounds import Figures, measure, strip

SAME_WINNER, SKILL_PAYS, CHEATING_LOSES = 0.95, 0.7, 0.9
DEVIATIONS = 3.5
"""A seat's wins may stray this many standard deviations from an equal share."""


def misses(kind: type[Round], figures: Figures, plays: int) -> list[str]:
    share = 1 / len(figures.wins_by_seat)
    stray = DEVIATIONS * sqrt(share * (1 - share) / plays)
    cheats = {
        name: beaten for name, beaten in figures.average_beats.items() if not (kind.smashing and name == "mashing")
    }
    marks = {
        "a seat has an edge": all(abs(wins - share) <= stray for wins in figures.wins_by_seat),
        "a late TV changes the winner": figures.same_winner_on_a_late_tv >= SAME_WINNER,
        "skill doesn't pay": figures.sharp_beats_tipsy >= SKILL_PAYS,
        "the best always win": figures.sharp_beats_tipsy < 1,
        **{f"{name} does too well": beaten >= CHEATING_LOSES for name, beaten in cheats.items()},
    }
    return [miss for miss, met in marks.items() if not met]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="*", default=list(loaded(ROUNDS)))
    parser.add_argument("--plays", type=int, default=1000)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--strips", type=Path, help="Also write a strip of frames for each round here.")
    options, failed = parser.parse_args(), False
    print("| round | seconds | wins by seat | same winner | best beats worst | beats each cheat | last shared |")
    for name in options.rounds:
        kind = loaded(ROUNDS)[name].value
        figures = measure(kind, options.plays, options.players)
        beats = ", ".join(f"{share:.0%}" for share in figures.average_beats.values())
        print(
            f"| `{name}` | {figures.seconds:.0f} | {min(figures.wins_by_seat):.0%} to {max(figures.wins_by_seat):.0%} "
            f"| {figures.same_winner_on_a_late_tv:.1%} | {figures.sharp_beats_tipsy:.1%} | {beats} "
            f"| {figures.shared_last:.0%} |",
            *(missed := misses(kind, figures, options.plays)),
        )
        failed |= bool(missed)
        if options.strips:
            options.strips.mkdir(parents=True, exist_ok=True)
            strip(kind, options.strips / f"{name}.png", options.players)
    return failed


if __name__ == "__main__":
    sys.exit(main())
