"""Which round comes next."""

from collections.abc import Mapping, Sequence
from random import Random

from partybox.rules.prompts import AllPress
from partybox.rules.rounds import Round
from partybox.settings import Settings

RACE = "race"
"""The classic race, which is a prompt of its own."""


def pick_round(
    rounds: Mapping[str, type[Round]], prompt: AllPress, settings: Settings, rng: Random, lately: Sequence[str] = ()
) -> str | None:
    """None repeats in a game before the others have come, and those of the table's last game come late."""
    eased = not set(prompt.seats).isdisjoint(settings.one_press_seats)
    suitable = [
        name
        for name, kind in rounds.items()
        if len(prompt.seats) >= kind.least_players and not (eased and kind.smashing)
    ] + [RACE] * prompt.may_race
    names = [name for name in suitable if name in settings.rounds or not settings.rounds]
    if not names:
        return RACE if prompt.may_race else None

    def staleness(name: str) -> tuple[int, bool, bool]:
        return prompt.played.count(name), name in prompt.played[-1:], name in lately[-(len(names) // 2) :]

    least = min(map(staleness, names))
    return rng.choice([name for name in names if staleness(name) == least])
