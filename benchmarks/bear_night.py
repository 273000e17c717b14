"""Plays Bear Night on the real table with four newcomers, and says how long it takes and how much of that is rounds.

python -m benchmarks.bear_night [--nights N] [--players N]. It plays on the virtual clock, so its figures are the same
on every machine. It exits 1 if one misses its mark.
"""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from partybox.messages.cues import Say
from partybox.messages.inputs import Speaking
from partybox.messages.units import SECOND
from partybox.messages.view import Arena, PhotoFinish, Track, View
from partybox.rules.game import Length
from partybox.table.reading import WORD
from partybox.testing.party import Party

MINUTES: dict[Length, int] = {"short": 4, "medium": 8, "long": 12}
LEEWAY, LEAST_INSIDE, LATEST_START = 0.25, 0.6, 25
THINKING, BETWEEN_TAPS, BETWEEN_JOINS = 1.5, 0.3, 1.5
"""Seconds."""


class Night(NamedTuple):
    """In seconds."""

    to_first_lesson: float
    to_first_press: float
    spent: dict[str, float]
    """On each kind of thing that the TV showed, from the game's start to its finale."""

    @property
    def length(self) -> float:
        return sum(self.spent.values())


class SpeakingParty(Party):
    """A round's lesson waits for the voice, so there is one here, at the pace that the table allows for reading."""

    def _answer_cues(self) -> None:
        before = len(self.cues)
        super()._answer_cues()
        for cue in self.cues[before:]:
            if isinstance(cue, Say) and cue.parts:
                self.feed(Speaking(self.now, cue.id, WORD * sum(len(part.split()) for part in cue.parts)))


def showing(view: View) -> str:
    match view.stage:
        case Arena(phase="teach"):
            return "lesson"
        case Arena(phase="ready" | "play") | Track():
            return "play"
        case Arena() | PhotoFinish():
            return "result"
    return "between"


def choose(party: Party, key: str) -> None:
    party.seconds(THINKING)
    while party.prompt and party.keys[party.prompt.cursor] != key:
        party.tap(party.seats[0])
        party.seconds(BETWEEN_TAPS)
    party.hold(party.seats[0])


def night(length: Length, players: int, seed: int) -> Night:
    party = SpeakingParty(seed=seed)
    party.seats, first_tap = tuple(range(1, players + 1)), party.now
    for seat in party.seats:
        party.tap(seat)
        party.seconds(BETWEEN_JOINS)
    party.hold(party.seats[0])
    choose(party, "bear")
    choose(party, length)
    moments = [(party.now, showing(party.view))]
    party.watch = lambda: moments.append((party.now, showing(party.view)))
    party.bots(seed=seed)
    spent: dict[str, float] = defaultdict(float)
    for (began, what), (ended, _) in pairwise(moments):
        spent[what] += (ended - began) / SECOND

    def first(*kinds: str) -> float:
        return next(at - first_tap for at, what in moments if what in kinds) / SECOND

    return Night(first("lesson", "play"), first("play"), spent)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=3)
    parser.add_argument("--players", type=int, default=4)
    options, failed = parser.parse_args(), False
    print("| length | minutes | in play | in lessons | in results | between rounds | to first round | to its play |")
    for length, promised in MINUTES.items():
        nights = [night(length, options.players, seed) for seed in range(options.nights)]
        minutes = [each.length / 60 for each in nights]
        shares = {
            what: mean(each.spent[what] / each.length for each in nights)
            for what in ("play", "lesson", "result", "between")
        }
        start = max(each.to_first_lesson for each in nights)
        marks = {
            "it isn't as long as the lobby says": all(abs(each / promised - 1) <= LEEWAY for each in minutes),
            "too little of it is rounds": shares["lesson"] + shares["play"] >= LEAST_INSIDE,
            "it starts too late": start <= LATEST_START,
        }
        print(
            f"| {length} | {min(minutes):.1f} to {max(minutes):.1f} |",
            *(f"{share:.0%} |" for share in shares.values()),
            f"{start:.0f} s | {max(each.to_first_press for each in nights):.0f} s |",
            *(miss for miss, met in marks.items() if not met),
        )
        failed |= not all(marks.values())
    return failed


if __name__ == "__main__":
    sys.exit(main())
