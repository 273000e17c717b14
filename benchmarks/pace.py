"""How much of a game a model table spends waiting for the box. It runs on the virtual clock, and so repeats exactly."""

import argparse
import sys
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from partybox.daemon.demo import Bots
from partybox.messages.cues import Glow
from partybox.messages.units import MINUTE
from partybox.messages.view import PromptView, View
from partybox.testing import Party

MOST_WAITING = 0.2
TABLES = 3, 5, 8
THINK_MS, BETWEEN_TAPS_MS, PERFORM_MS, CHEER_MS, NAME_MS = 1500, 300, 20_000, 1000, 3000
TAKES_ON, STUCK = 0.9, 0.15


class ModelTable(Bots):
    """They agree to nothing, never open a menu, and never hurry the host."""

    def __init__(self, rng: Random, seats: tuple[int, ...]) -> None:
        super().__init__(rng, seats)
        self._asked: object = None

    def _answer(self, view: View, prompt: PromptView, glows: Mapping[int, Glow], now: int) -> None:
        if prompt.kind != "vote" and not set(prompt.seats) & set(self._seats):
            return
        asked = prompt.id, prompt.seats, tuple(option.key for option in prompt.options)
        new, self._asked = asked != self._asked, asked
        late = (now - prompt.opens_at) / 1e6 + 400 if prompt.kind != "relay" else 0
        if prompt.kind == "choose":
            if new:
                self._wanted = [option.key for option in prompt.options].index(self._fancy(view, prompt))
            press = self._hold if prompt.cursor == self._wanted else self._press
            press(prompt.seats[0], now, max(THINK_MS - late, 0) if new else BETWEEN_TAPS_MS - 60)
        elif new and prompt.kind == "perform":
            self._press(prompt.seats[0], now, min(PERFORM_MS - late, (prompt.timer.ends_at - now) / 1e6 - 100))
        elif new and prompt.kind == "vote":
            for seat in set(prompt.seats) & set(self._seats):
                self._press(seat, now, max(CHEER_MS - late, 0))
        elif new and prompt.kind == "relay" and self._rng.random() >= STUCK:
            self._press(prompt.seats[0], now, NAME_MS)

    def _fancy(self, view: View, prompt: PromptView) -> str:
        if prompt.options[0].key == "do_it":
            return prompt.options[self._rng.random() >= TAKES_ON].key
        return super()._fancy(view, prompt)


class Played(NamedTuple):
    minutes: float
    waiting: Counter[str]
    """Minutes, by what was waited for."""
    stories: int
    cut_short: int
    """Stories that left the screen before they could be read."""

    @property
    def share(self) -> float:
        return self.waiting.total() / self.minutes


def waiting_for(party: Party) -> str | None:
    prompt = party.prompt
    if prompt is None:
        return "no prompt"
    answered = prompt.kind == "vote" and all(party.seat(seat).claps or seat in prompt.voted for seat in prompt.seats)
    return f"{prompt.kind} {party.line}" if prompt.kind in ("tell", "agree") or answered else None


def play(game: str, players: int, length: str = "medium", seed: int = 1, **settings: Any) -> Played:
    """From the deal to the finale."""
    party = Party(*range(1, players + 1), seed=seed, **settings)
    waiting, since, cause = Counter[str](), party.now, waiting_for(party)
    story, shown_at, stories, cut_short = None, 0, 0, 0

    def watch() -> None:
        nonlocal since, cause, story, shown_at, stories, cut_short
        if party.night.newsreel.story is not story:
            cut_short += bool(story and party.now - shown_at < story.length)
            story, shown_at = party.night.newsreel.story, party.now
            stories += bool(story)
        if cause:
            waiting[cause] += (party.now - since) / MINUTE
        since, cause = party.now, waiting_for(party)

    # The first story begins during the deal, so it is watched from the lobby on.
    party.watch = watch
    began = since = party.start(game, length).now
    waiting.clear()
    party.play(ModelTable(Random(seed), party.seats), lambda: party.scene == "finale")
    return Played((party.now - began) / MINUTE, waiting, stories, cut_short)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each figure")
    parser.add_argument("--causes", action="store_true", help="list what was waited for most")
    arguments = parser.parse_args()
    worst = 0.0
    print("game   players  minutes  waiting   steady  news cut short")
    for game in ("yorsh", "beer"):
        for players in TABLES:
            seeds = range(1, arguments.games + 1)
            runs = [play(game, players, seed=seed) for seed in seeds]
            steady = [play(game, players, seed=seed, pace="steady", secrets="screen") for seed in seeds]
            share, baseline = (
                sum(run.waiting.total() for run in each) / sum(run.minutes for run in each) for each in (runs, steady)
            )
            minutes, worst = sum(run.minutes for run in runs), max(worst, share)
            cut, told = sum(run.cut_short for run in runs), sum(run.stories for run in runs)
            print(f"{game:6} {players:7} {minutes / len(runs):8.1f} {share:8.1%} {baseline:8.1%}  {cut} of {told}")
            for cause, spent in sum((run.waiting for run in runs), Counter()).most_common(8 * arguments.causes):
                print(f"{'':8}{spent / minutes:6.1%} {cause}")
    return worst > MOST_WAITING


if __name__ == "__main__":
    sys.exit(main())
