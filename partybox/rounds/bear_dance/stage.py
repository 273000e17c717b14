"""The Bear and his band on a barn's stage, and the players on the floor. Their tracks show how far each one drifted."""

from collections.abc import Sequence

from partybox.rounds.bear_dance.rules import ALONE, BEATS, TOGETHER, BearDance
from partybox.screen.kit import Art, Box, Field, Shape, art, line, look, on, pill, remembered

BOARDS = 560
BEAR, PLAYER = 330, 250
BAND = (("drummer", -430), ("tuba", 430))
DARK = "#3c3868"
HEAD, HEAD_Y = 124, 762
TRACK, SPOT = (200, 150), 18
PIXELS_PER_MS = 0.25
IN_STEP = 70


def draw(field: Field, round: BearDance) -> None:
    beat = min(round.beat_at(field.t), BEATS - 1)
    _band(field, beat, hushed=round.hushed(beat))
    for place, seat in enumerate(round.seats):
        x, own = field.lanes[seat].centerx, field.presses[seat]
        # One by one, as the band comes back. Any sooner, and a track would be something to steer by.
        if beat >= TOGETHER + ALONE + place / 8:
            track = _track(tuple(round.steps(own)), field.colour(seat))
            field.add(track.at(midbottom=(x, HEAD_Y - HEAD // 2)))
        elif beat < TOGETHER - 0.5 and len(own) > 1 and field.t - own[-1].down < 1.5 * round.period:
            field.add(_advice(field, own[-1].down - own[-2].down - round.period).at(midbottom=(x, HEAD_Y - HEAD // 2)))
        sway = 0 if field.over or not own else 20 if len(own) % 2 else -20
        field.add(field.head(seat, HEAD, center=(x + sway, HEAD_Y)))


def _band(field: Field, beat: float, *, hushed: bool) -> None:
    """They land on the beat. While they are hushed nothing moves, so there is nothing to count."""
    middle, shade, playing = field.area.centerx, DARK if hushed else "", beat >= -1 and not hushed
    hop = 4 * (beat % 1) * (1 - beat % 1) if playing else 0
    for name, offset in BAND:
        field.add(art(f"bear_dance/{name}", PLAYER, shade).at(midbottom=(middle + offset, BOARDS)))
        if playing and beat >= 0 and beat % 1 < 0.5:
            field.add(art("bear_dance/notes", 110).at(center=(middle + offset * 1.42, BOARDS - 200 - 50 * (beat % 1))))
    bear = Art(BEAR, BEAR, "bear_dance/bear", shade, mirrored=playing and beat % 2 >= 1)
    field.add(bear.at(midbottom=(middle, BOARDS + 6 - 46 * hop)))
    if hushed:
        field.add(_call(field.text("keep_going")).at(center=(middle, BOARDS - 90)))


def _advice(field: Field, error: float) -> Shape:
    word = "in_step" if abs(error) <= IN_STEP else "slower" if error < 0 else "faster"
    return _said(field.text(word), look.PINE if word == "in_step" else look.AMBER)


@remembered
def _track(steps: Sequence[float | None], colour: str) -> Shape:
    """The band's beat is the line. A dancer who rushes climbs above it, and one who drags sinks below."""
    (width, height), drift, pieces = TRACK, 0.0, []
    most = (height - SPOT) / 2 - 6
    for place, step in enumerate(steps):
        drift += step or 0
        x = 16 + (width - 32) * place / (len(steps) - 1)
        spot = art("lost", SPOT + 4) if step is None else Box(SPOT, SPOT, colour, SPOT // 2)
        pieces.append(spot.at(center=(x, height / 2 + min(max(drift * PIXELS_PER_MS, -most), most))))
    beat = Box(width - 12, 4, look.CREAM, 2).at(center=(width // 2, height // 2))
    return on(Box(width, height, look.NIGHT, 18, look.HAZE), beat, *pieces)


@remembered
def _call(text: str) -> Shape:
    return pill(line(text, 72, look.INK, 700), look.GOLD, 40, 110)


@remembered
def _said(text: str, fill: str) -> Shape:
    return pill(line(text, 36, look.CREAM, 170), fill, 14, 50)
