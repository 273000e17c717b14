"""A row of taps in the Bear's honey cellar. Under each a jar with a line on it, and the player who is filling it."""

from partybox.rounds.honey_pour.rules import BRIM, LINE, PAW, HoneyPour, Jar
from partybox.screen.kit import Art, Box, Field, Shape, art, column, line, look, pill, remembered

JAR, TAP, HAND = (180, 380), (110, 110), (204, 200)
SHELF, SPOUT = 706, 300
FLOOR = SHELF - 14
"""Of the jar, inside."""
PIXELS_PER_ML = 0.3
HONEY, HONEY_WIDTH, BAND = "#ffb52e", 150, 30
HEAD, HEAD_Y = 108, 768
GRAB, LIFT, SETTLE = 160, 300, 250
PAW_STEP = 1000 / 30
GOOD = 30
RED = "#ff4d5e"
GLASS, STREAM = Art(*JAR, "honey_pour/jar"), Box(18, FLOOR - SPOUT, HONEY, 6)
SHUT, RUNNING = Art(*TAP, "honey_pour/tap"), Art(*TAP, "honey_pour/tap_open")
SPILL, BEAR, ROARING = Art(*JAR, "honey_pour/spill"), art("bear", 280), art("bear_roaring", 280)


def draw(field: Field, round: HoneyPour) -> None:
    jar, delay = round.jar_at(field.t), round.delay(field.presses)
    levels = [_level(field, round, jar, seat, delay) for seat in round.seats]
    for seat, level in zip(round.seats, levels, strict=True):
        _lane(field, round, jar, seat, level)
        if counted := [past for past in round.jars[1:] if field.t >= past.closes + LIFT]:
            misses = _column(*(_miss(field, past.level(field.presses[seat], past.closes, delay)) for past in counted))
            x = field.lanes[seat].centerx
            field.add(misses.at(midbottom=(x, FLOOR - 14) if field.t >= jar.closes else (x, field.area.bottom - 6)))
    if jar == round.jars[0] and field.t >= 0:
        field.add(_said(field.text("warm_up"), look.PLUM).at(midbottom=(field.area.centerx, field.area.bottom - 6)))
    if field.area.right - field.lanes[round.seats[-1]].right >= BEAR.w * 0.8:
        field.add((ROARING if max(levels) > BRIM else BEAR).at(midbottom=(field.area.right - 80, SHELF + 6)))
    if field.t < 0:
        # Out of sight. Model players seldom spill, so these wouldn't be drawn ahead otherwise.
        field.add(SPILL.at(bottom=-look.HEIGHT), ROARING.at(bottom=-look.HEIGHT))


def _level(field: Field, round: HoneyPour, jar: Jar, seat: int, delay: float) -> float:
    """What a player steers by must not allow for the delay, or they would overdo it all over again."""
    own = field.presses[seat]
    if jar == round.jars[0]:
        return jar.level(own, field.t, delay * _share(field.t - jar.closes, SETTLE))
    settled = jar.level(own, field.t, delay)
    return settled if field.t >= jar.closes or settled > BRIM else min(jar.level(own, field.t, 0), PAW + 100)


def _lane(field: Field, round: HoneyPour, jar: Jar, seat: int, level: float) -> None:
    x, pouring = field.lanes[seat].centerx, field.down(seat) and 0 <= field.t < jar.closes
    if pouring:
        field.add(STREAM.at(midbottom=(x, FLOOR)))
    _honey(field, x, int(min(level, BRIM) * PIXELS_PER_ML))
    field.add(GLASS.at(midbottom=(x, SHELF)), (RUNNING if pouring else SHUT).at(midbottom=(x, SPOUT + 8)))
    t = _paws_time(field.t, round.seats.index(seat))
    lifted = _share(t - jar.closes, LIFT)
    if jar != round.jars[0] and lifted < 1:
        rise = 190 * lifted**2 + 60 * (1 - _share(t - jar.opens, GRAB))
        field.add(Art(*HAND, "honey_pour/paw").at(midbottom=(x, FLOOR - PAW * PIXELS_PER_ML + 8 - rise)))
        field.add(Box(JAR[0] - 8, 13, RED, 6, look.CREAM, 3).at(center=(x, FLOOR - LINE * PIXELS_PER_ML)))
    if level > BRIM:
        field.add(SPILL.at(midbottom=(x, SHELF + 6)))
    field.add(field.head(seat, HEAD, center=(x, HEAD_Y)))


def _paws_time(t: float, lane: int) -> float:
    """Neighbouring paws move in alternate frames, since all eight at once are a quarter of the screen to redraw."""
    return t - (t + lane * PAW_STEP / 2) % PAW_STEP


def _honey(field: Field, x: int, depth: int) -> None:
    """Only the top band moves in each frame, which leaves little to redraw."""
    if body := depth // BAND * BAND:
        field.add(Box(HONEY_WIDTH, body, HONEY, 0).at(midbottom=(x, FLOOR)))
    if depth:
        field.add(Box(HONEY_WIDTH, min(depth, BAND), HONEY, 0).at(midtop=(x, FLOOR - depth)))


def _share(age: float, length: float) -> float:
    return min(max(age / length, 0), 1)


def _miss(field: Field, level: float) -> Shape:
    off = round(level - LINE)
    if level > BRIM:
        return _said(field.text("spilt"), look.BLOOD)
    return _said(field.text("over" if off >= 0 else "under", n=abs(off)), look.PINE if abs(off) <= GOOD else look.DUSK)


@remembered
def _column(*misses: Shape) -> Shape:
    return column(*misses, gap=6)


@remembered
def _said(text: str, fill: str) -> Shape:
    return pill(line(text, 36, look.CREAM, 160), fill, 14, 50)
