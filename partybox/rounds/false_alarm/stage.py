"""Three bushes at the edge of the wood. Under each player, a paw for every Bear and a cross for every false alarm."""

from math import inf, sin

from partybox.rounds.false_alarm.rules import BEARS, BUSHES, SHOWN_FOR, FalseAlarm, Leap
from partybox.screen.kit import Art, Field, Shape, art, line, look, pill, remembered, row

BUSH, LEAPER = (500, 230), 340
GROUND = 630
HEAD, HEAD_Y = 130, 745
SPRING = 70
"""Milliseconds from hidden to fully out. Most of it shows in the very first frame, so that the cue is sharp."""
DUCK = 160
SAID_FOR = 800


def draw(field: Field, round: FalseAlarm) -> None:
    leap = round.showing(field.t) or (round.leaps[-1] if field.over else None)
    if leap:
        _leaper(field, leap)
    for bush in range(BUSHES):
        shaking = leap and leap.bush == bush and field.t - leap.at < 300
        shift = 9 * sin(field.t / 22) if shaking else 0
        field.add(Art(*BUSH, "false_alarm/bush").at(midbottom=(_x(field, bush) + shift, GROUND + 40)))
    for seat in round.seats:
        _player(field, round, seat)


def _x(field: Field, bush: int) -> int:
    return field.area.centerx + (bush - 1) * 560


def _leaper(field: Field, leap: Leap) -> None:
    age = field.t - leap.at
    out = min(0.7 + 0.3 * age / SPRING, 1 if field.over else (SHOWN_FOR - age) / DUCK, 1)
    picture = "bear" if leap.what == "bear" else f"false_alarm/{leap.what}"
    field.add(art(picture, LEAPER).at(center=(_x(field, leap.bush), GROUND - 90 - LEAPER * out / 2)).posed(tall=out))


def _player(field: Field, round: FalseAlarm, seat: int) -> None:
    tally, x = round.tally(field.presses[seat]), field.lanes[seat].centerx
    field.add(field.head(seat, HEAD, center=(x, HEAD_Y)))
    marks = _marks(len(tally.reactions), len(tally.strays))
    field.add(marks.at(midbottom=(x, HEAD_Y - HEAD // 2) if field.over else (x, field.area.bottom - 8)))
    hit, ms = max(((leap.at + ms, ms) for leap, ms in tally.reactions.items()), default=(-inf, 0))
    stray = tally.strays[-1] if tally.strays else -inf
    if not field.over and field.t - max(hit, stray) < SAID_FOR:
        said = _said(field.text("time", n=int(ms)), look.PINE) if hit > stray else _said(field.text("oops"), look.BLOOD)
        field.add(said.at(midbottom=(x, HEAD_Y - HEAD // 2)))


@remembered
def _marks(bears: int, strays: int) -> Shape:
    paws = [art("paw", 34, "" if n < bears else look.SHADE) for n in range(BEARS)]
    crosses = [art("lost", 30), line(str(strays), 28, look.CREAM)] if strays else []
    return pill(row(*paws, *crosses, gap=4), look.NIGHT, 10, 44)


@remembered
def _said(text: str, fill: str) -> Shape:
    return pill(line(text, 36, look.CREAM, 170), fill, 14, 50)
