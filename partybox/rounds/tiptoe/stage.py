"""A boardwalk up to the Bear's honey stall. Each animal creeps up their own lane, and leaves a trail of prints."""

from bisect import bisect_right
from math import sin

from partybox.rounds.tiptoe.rules import HONEY, Tiptoe, Walk, settled
from partybox.screen.kit import Field, Shape, art, line, look, pill, remembered

BEAR, BEAR_AT = 290, (960, 305)
"""He stands behind the scenery's counter."""
SIGNS = {"away": look.PINE, "turning": look.AMBER, "glaring": look.BLOOD}
POT, COUNTER = 84, 468
HEAD, START, FINISH = 116, 764, 480
PRINTS = 36
SAID_FOR, POT_FLIES = 800, 600


def draw(field: Field, round: Tiptoe) -> None:
    _bear(field, round)
    walks = round.walks(field.presses)
    furthest = max(walk.distance for walk in walks.values())
    for seat, walk in walks.items():
        _creeper(field, seat, walk)
        _pot(field, seat, walk, won=walk.distance == furthest > 0)


def _bear(field: Field, round: Tiptoe) -> None:
    period = bisect_right(round.edges(field.presses), field.t)
    pose = "glaring" if period % 2 == 0 else "away" if field.t < round.spells[period // 2].turn else "turning"
    sway = 8 * sin(field.t / 190) if pose == "away" else 0
    field.add(art(f"tiptoe/{pose}", BEAR).at(center=(BEAR_AT[0] + sway, BEAR_AT[1])))
    if field.t >= 0 and not field.over:
        sign = _sign(field.text("creep" if pose == "away" else "freeze"), SIGNS[pose])
        field.add(*(sign.at(center=(BEAR_AT[0] + side, 290)) for side in (-400, 400)))


def _y(walk: Walk) -> int:
    return round(START + (FINISH - START) * min(walk.distance / HONEY, 1))


def _creeper(field: Field, seat: int, walk: Walk) -> None:
    x, y, own = field.lanes[seat].centerx, _y(walk), field.presses[seat]
    caught, creaked = (_just(field, moments) for moments in (walk.catches, walk.creaks))
    foot = 1 if len(own) % 2 else -1
    for number, behind in enumerate(range(START + 40, y + 76, -PRINTS)):
        field.add(art("tiptoe/foot", 36, field.colour(seat)).at(center=(x + (18 if number % 2 else -18), behind)))
    for side in (-1, 1):
        lifted = side == foot and settled(own, field.t) and not field.over
        paw = art("tiptoe/foot", 48, field.colour(seat))
        field.add(paw.at(center=(x + side * (66 if lifted else 40), y + (20 if lifted else 48))))
    field.add(field.head(seat, HEAD, look.SHADE if caught else "", center=(x + 6 * foot, y)))
    if field.over:
        if walk.catches:
            seen = _chip(field.text("times_seen", n=len(walk.catches)), look.BLOOD)
            field.add(seen.at(midbottom=(x, y - HEAD // 2) if y > START - 130 else (x, START + 26)))
        return
    if caught or creaked:
        said = _chip(field.text("seen"), look.BLOOD) if caught else _chip(field.text("creak"), look.AMBER)
        field.add(said.at(midbottom=(x, y - HEAD // 2)))
    if walk.distance:
        gone = _chip(field.text("distance", n=round(walk.distance)), look.NIGHT)
        field.add(gone.at(midbottom=(x, field.area.bottom)))


def _just(field: Field, moments: tuple[float, ...]) -> bool:
    return bool(moments) and not field.over and field.t - moments[-1] < SAID_FOR


def _pot(field: Field, seat: int, walk: Walk, won: bool) -> None:
    """In the end, whoever is nearest gets theirs."""
    flown = min((field.t - field.end) / POT_FLIES, 1) if won and field.end is not None else 0
    x = field.lanes[seat].centerx + 66 * flown
    y = COUNTER + (_y(walk) + 80 - COUNTER) * flown - 400 * flown * (1 - flown)
    field.add(art("tiptoe/honey", POT).at(midbottom=(x, y)).posed(1 + flown / 3, 1 + flown / 3))


@remembered
def _chip(text: str, fill: str) -> Shape:
    return pill(line(text, 36, look.CREAM, 176), fill, 12, 46)


@remembered
def _sign(text: str, fill: str) -> Shape:
    return pill(line(text, 72, look.CREAM, 340), fill, 36, 110, look.CREAM)
