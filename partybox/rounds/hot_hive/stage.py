"""Under the old oak at sunset. Stings come up on each animal, and fill the bar below it."""

from math import cos, sin, tau

from partybox.rounds.hot_hive.rules import FALLS_AT, FUMBLE, SWELLING, HotHive, Stings, Turn
from partybox.screen.kit import Art, Box, Field, Group, Piece, Shape, art, line, look, on, pill, remembered

HIVE, BEE = art("hot_hive/hive", 190), art("hot_hive/bee", 56)
BUMP, FLASH, WRECK = art("hot_hive/bump", 34), art("hot_hive/flash", 290), art("hot_hive/wreck", 250)
HEAD, HEAD_Y = 150, 700
HANGING_Y, CAUGHT_Y = 320, 555
RISING, FALLING = 260, 60
"""Milliseconds. Most of the fall shows in the very first frame, so that the cue is sharp and gives nothing away."""
BUMPS = (-42, 26), (40, -34), (46, 30), (-34, -40), (4, -54), (-58, -6), (22, 52), (60, -2), (-18, 54), (2, 12)
FULL_BAR = 650
"""For each time that a player gets the hive. The bars shrink to fit anyone who is slower."""
SAID_FOR = 600


def draw(field: Field, round: HotHive) -> None:
    turns = round.turns(field.presses)
    stings, last = round.stings(turns, field.t), turns[-1]
    usual = FULL_BAR * len(turns) / len(round.seats)
    full = max(usual, *(own.time for own in stings.values()))
    holding = next((turn for turn in turns if turn.landed <= field.t < turn.left), None)
    if holding:
        field.add(FLASH.at(center=(field.lanes[holding.seat].centerx, CAUGHT_Y + 10)))
    for seat, own in stings.items():
        _player(field, seat, own, usual, full)
    if holding:
        _held(field, holding)
    elif field.t < last.left + SWELLING:
        _airborne(field, turns)
    else:
        for seat in round.victims(field.presses):
            _burst(field, seat, field.t - last.left - SWELLING)
    for seat in {seat for turn in turns for seat, at in turn.fumbles.items() if field.t - at < SAID_FOR}:
        field.add(_said(field.text("fumble"), look.BLOOD).at(center=(field.lanes[seat].centerx, HEAD_Y + 150)))


def _player(field: Field, seat: int, stings: Stings, usual: float, full: float) -> None:
    lane = field.lanes[seat]
    head = field.head(seat, HEAD, center=(lane.centerx, HEAD_Y))
    field.add(head)
    if bumps := min(int(len(BUMPS) * stings.time / usual), len(BUMPS)):
        field.add(_bumps(bumps).at(center=head.rect.center))
    held, fumbled = (int((lane.w - 28) * time / full) for time in (stings.held, stings.fumbles * FUMBLE))
    field.add(_bar(lane.w - 16, held, fumbled).at(center=(lane.centerx, HEAD_Y + 100)))


def _held(field: Field, turn: Turn) -> None:
    x, age = field.lanes[turn.seat].centerx, field.t - turn.landed
    _hive(field, x + 7 * sin(age / 20), min(0.85 + 0.15 * age / FALLING, 1))
    field.add(_said(field.text("throw"), look.NIGHT).at(center=(x, CAUGHT_Y - 150)))


def _airborne(field: Field, turns: list[Turn]) -> None:
    """Always back up to the middle, so that its path doesn't tell who is next."""
    before = next((turn for turn in reversed(turns) if turn.left <= field.t), None)
    age = field.t - (before.left if before else FALLS_AT)
    x = field.lanes[before.seat].centerx if before else field.area.centerx
    down = (1 - min(age / RISING, 1)) ** 2 if before else 0
    swollen = 1 + 0.6 * age / SWELLING if before is turns[-1] else 1
    _hive(field, x, down, (20 if age > 0 else 5) * sin(age / 70), swollen)


def _hive(field: Field, x: float, down: float, degrees: float = 0, swollen: float = 1) -> None:
    """`down` is how far it is along the way from the bough to the player at `x`."""
    x, y = field.area.centerx + (x - field.area.centerx) * down, HANGING_Y + (CAUGHT_Y - HANGING_Y) * down
    field.add(HIVE.at(center=(x, y)).posed(swollen, swollen, degrees), *_bees(x, y, field.t, 3, 120))


def _burst(field: Field, seat: int, age: float) -> None:
    x = field.lanes[seat].centerx
    size = min(0.6 + age / 300, 1)
    field.add(WRECK.at(center=(x, HEAD_Y - 125)).posed(size, size))
    field.add(*_bees(x, HEAD_Y - 170, field.t, 6, min(60 + age / 2, 170)))


def _bees(x: float, y: float, t: float, count: int, reach: float) -> list[Piece]:
    angles = (tau * (n / count + t / 900) for n in range(count))
    return [
        Art(BEE.w, BEE.h, BEE.name, mirrored=sin(a) > 0).at(center=(x + reach * cos(a), y + 0.6 * reach * sin(a)))
        for a in angles
    ]


@remembered
def _bumps(count: int) -> Shape:
    side = HEAD + 6
    return Group(side, side, tuple(BUMP.at(center=(side // 2 + x, side // 2 + y)) for x, y in BUMPS[:count]))


@remembered
def _bar(width: int, held: int, fumbled: int) -> Shape:
    """Gold for holding it, and red for fumbles."""
    parts = (held + fumbled, look.EMBER), (held, look.GOLD)
    return on(Box(width, 34, look.NIGHT, 12), *(Box(w, 22, fill, 4).at(topleft=(6, 6)) for w, fill in parts if w > 8))


@remembered
def _said(text: str, fill: str) -> Shape:
    return pill(line(text, 40, look.CREAM, 176), fill, 14, 56, look.CREAM)
