"""Model tables for a round: is it fair, does skill pay, and what does it look like?"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from partybox.messages.presses import Press, Presses
from partybox.rules.hands import AVERAGE, SHARP, TIPSY, Hand, Skill
from partybox.rules.placing import Result, judge_round
from partybox.rules.rounds import Round

LONGEST = 25_000
LATE_TV = 120

Cheat = Callable[[Random], Sequence[Press]]
CHEATS: dict[str, Cheat] = {
    "mashing": lambda rng: Hand(rng).smash(rng.uniform(0, 200), LONGEST),
    "holding": lambda rng: [Press(rng.uniform(-300, 300))],
    "nothing": lambda rng: [],
}


def play_round(
    kind: type[Round], players: Mapping[int, Skill | Cheat], seed: int = 0, lag: float = 0
) -> tuple[Round, Presses, Result]:
    round = kind.deal(tuple(players), Random(f"deal {seed}"))
    dice = {seat: Random(f"{seed} {seat}") for seat in players}
    cheats = {seat: player(dice[seat]) for seat, player in players.items() if not isinstance(player, Skill)}
    hands = {seat: Hand(dice[seat], player, lag) for seat, player in players.items() if isinstance(player, Skill)}
    presses = {**cheats, **round.model_table(hands, cheats)}
    return round, presses, judge_round(round, presses)


def winners(result: Result) -> list[int]:
    return [seat for seat, place in result.places.items() if place == 1]


class Figures(NamedTuple):
    """All but `seconds` are shares of the plays."""

    seconds: float
    wins_by_seat: list[float]
    same_winner_on_a_late_tv: float
    sharp_beats_tipsy: float
    average_beats: dict[str, float]
    shared_last: float


def measure(kind: type[Round], plays: int, players: int = 4) -> Figures:
    """Whoever is being compared sits at a table that is made up with average players, in a different seat each time."""
    equals: dict[int, Skill | Cheat] = dict.fromkeys(range(1, players + 1), AVERAGE)
    wins: dict[int, float] = dict.fromkeys(equals, 0)
    counts: Counter[str] = Counter()
    length = 0.0
    for seed in range(plays):
        result = play_round(kind, equals, seed)[2]
        length += result.end
        for seat in winners(result):
            wins[seat] += 1 / len(winners(result))
        counts["same"] += winners(result) == winners(play_round(kind, equals, seed, LATE_TV)[2])
        counts["shared"] += list(result.places.values()).count(max(result.places.values())) > 1
        one, other = Random(seed).sample(list(equals), 2)
        duels: dict[str, tuple[Skill, Skill | Cheat]] = {"skill": (SHARP, TIPSY)}
        for name, (better, worse) in (duels | {name: (AVERAGE, cheat) for name, cheat in CHEATS.items()}).items():
            places = play_round(kind, equals | {one: better, other: worse}, seed)[2].places
            counts[name] += places[one] < places[other]
    return Figures(
        length / plays / 1000,
        [won / plays for won in wins.values()],
        counts["same"] / plays,
        counts["skill"] / plays,
        {name: counts[name] / plays for name in CHEATS},
        counts["shared"] / plays,
    )


def strip(kind: type[Round], path: Path, players: int = 4, seed: int = 0, moments: Sequence[float] = ()) -> None:
    """Writes twelve frames as one PNG: the moving picture, the round from start to end or at `moments`, the result."""
    import pygame

    from partybox.screen.painter import Painter
    from partybox.testing.round_views import RoundViews

    views, size = RoundViews(kind, players, seed), (640, 360)
    moments = moments or [views.end * step / 7.5 for step in range(1, 8)]
    frames = [
        *map(views.teaching, (400, 1500, 2600)),
        views.playing(-500),
        *map(views.playing, moments),
        views.result(),
    ]
    sheet = pygame.Surface((3 * size[0], -(-len(frames) // 3) * size[1]))
    for number, (view, now) in enumerate(frames):
        painter = Painter(size, reduced_motion=True)
        painter.paint(view, now)
        sheet.blit(painter.surface, (number % 3 * size[0], number // 3 * size[1]))
    pygame.image.save(sheet, path)
