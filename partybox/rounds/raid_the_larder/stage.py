"""The Bear in bed in his larder, and his bubble. Each animal holds up a sack that swells with their loot."""

from math import sin, sqrt

from partybox.rounds.raid_the_larder.rules import Haul, Raid, RaidTheLarder
from partybox.screen.kit import Art, Box, Field, Shape, art, column, line, look, pill, remembered, row

BEAR, BEAR_AT = 340, (860, 350)
NOSE = 886, 404
BUBBLE = 300
MOODS = (0.7, "stirring", "#ff6a5c"), (0.5, "sleeping", "#fff7a8"), (0, "sleeping", "#9fdcff")
"""From each share of the bubble's full size: how he looks, and its colour."""
FOODS = ("cheese", "ham", "jam")
HEAD, HEAD_Y = 120, 766
SACK, BULGING = 180, 190
SACK_SIZES = 12
"""It swells in jerks, since a sack that grew in every frame would be stretched anew in each."""
COUNTS_IN = 5
"""Likewise its figure, until the player lets go."""
ROARS_FOR, SAID_FOR, FALL = 1100, 800, 330


def draw(field: Field, round: RaidTheLarder) -> None:
    wakings = round.wakings(field.presses)
    raid = next((raid for raid in reversed(round.raids) if raid.go <= field.t), round.raids[0])
    asleep = raid.go <= field.t < wakings[raid]
    if asleep:
        _sleeper(field, raid)
    else:
        _awake(field, field.t - wakings[raid])
    for seat in round.seats:
        hauls = {each: round.haul(each, wakes, field.presses[seat], field.t) for each, wakes in wakings.items()}
        x = field.lanes[seat].centerx
        if field.over:
            _takings(field, seat, list(hauls.values()))
        else:
            _raider(field, seat, hauls[raid], asleep)
            banked = sum(haul.kept for each, haul in hauls.items() if field.t >= wakings[each])
            field.add(_total(banked).at(midbottom=(x, field.area.bottom - 2)))


def _sleeper(field: Field, raid: Raid) -> None:
    age = field.t - raid.go
    size = min(age / raid.swell, 1)
    face, colour = next(mood[1:] for mood in MOODS if size >= mood[0])
    field.add(art(f"raid_the_larder/{face}", BEAR).at(center=BEAR_AT))
    wobble, size = 0.05 * size**3 * sin(age / 45), max(size, 0.08)
    bubble = art("raid_the_larder/bubble", BUBBLE, colour)
    middle = NOSE[0] + BUBBLE * size / 2, NOSE[1] - 20 * size
    field.add(bubble.at(center=middle).posed(size + wobble, size - wobble))
    if age < SAID_FOR:
        field.add(_shout(field.text("go"), look.PINE).at(center=(1340, 330)))


def _awake(field: Field, since: float) -> None:
    if 0 <= since < ROARS_FOR and not field.over:
        field.add(Art(480, 352, "bear_roaring").at(midbottom=(BEAR_AT[0], 524)))
        field.add(_shout(field.text("pop"), look.BLOOD).at(center=(1340, 330)))
    else:
        field.add(art("raid_the_larder/watching", BEAR).at(center=BEAR_AT))
        if not field.over and field.t >= 0:
            field.add(_shout(field.text("wait"), look.DUSK).at(center=(1340, 330)))


def _raider(field: Field, seat: int, haul: Haul, asleep: bool) -> None:
    x, top = field.lanes[seat].centerx, HEAD_Y - HEAD // 2 + 14
    filling = asleep and field.down(seat)
    if haul.caught:
        field.add(art("raid_the_larder/spilt", SACK).at(midbottom=(x, top)))
    else:
        size = 0.45 + 0.55 * int(SACK_SIZES * min(sqrt(haul.loot / BULGING), 1.1)) / SACK_SIZES
        if filling:
            bite, fallen = divmod(field.t / FALL + seat / 3, 1)
            food = art(f"raid_the_larder/{FOODS[int(bite) % len(FOODS)]}", 60)
            field.add(food.at(center=(x, top - SACK * size - 50 + 80 * fallen**2)))
        sack = art("raid_the_larder/sack" if filling or not haul.loot else "raid_the_larder/tied", SACK)
        field.add(sack.at(center=(x, top - SACK * size / 2)).posed(size, size))
    field.add(field.head(seat, HEAD, look.SHADE if haul.caught else "", center=(x, HEAD_Y)))
    if haul.caught:
        field.add(_chip(field.text("caught"), look.BLOOD).at(midbottom=(x, top - 120)))
    elif haul.loot:
        tag = Box(92, 46, look.NIGHT if filling else look.PINE, 23).at(midbottom=(x, top - 10))
        field.add(tag, _figure(haul.loot - haul.loot % COUNTS_IN if filling else haul.loot).at(center=tag.rect.center))


def _takings(field: Field, seat: int, hauls: list[Haul]) -> None:
    x = field.lanes[seat].centerx
    field.add(field.head(seat, HEAD, center=(x, HEAD_Y - 6)))
    sacks = [_taking(field.text("lost") if haul.caught else str(haul.loot), haul.caught) for haul in hauls]
    field.add(column(*sacks, gap=4).at(midbottom=(x, HEAD_Y - HEAD // 2 - 8)))


@remembered
def _taking(text: str, caught: bool) -> Shape:
    sack = art("raid_the_larder/spilt" if caught else "raid_the_larder/tied", 48)
    return pill(row(sack, line(text, 36, look.CREAM, 120), gap=6), look.BLOOD if caught else look.PINE, 14, 54)


@remembered
def _total(loot: int) -> Shape:
    return pill(row(art("raid_the_larder/cheese", 40), line(str(loot), 36, look.GOLD)), look.NIGHT, 14, 50)


@remembered
def _figure(loot: int) -> Shape:
    return line(str(loot), 36, look.CREAM, 80)


@remembered
def _chip(text: str, fill: str) -> Shape:
    return pill(line(text, 36, look.CREAM, 176), fill, 12, 46)


@remembered
def _shout(text: str, fill: str) -> Shape:
    return pill(line(text, 72, look.CREAM, 400), fill, 36, 110, look.CREAM)
