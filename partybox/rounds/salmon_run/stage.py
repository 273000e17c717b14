"""The Bear stands in the river with one paw up. On the bank, each player has a pile of fish and fish bones."""

from math import atan, degrees

from partybox.rounds.salmon_run.rules import SHOWN_FOR, Errors, Fish, SalmonRun
from partybox.screen.kit import Art, Box, Field, Piece, Shape, art, line, look, pill, remembered

PAW = 960, 320
RUN, DROP = 780, 290
"""From the paw to where a fish leaves the water."""
FISH, PILED, SPLASH = (250, 125), (112, 56), (220, 130)
BEAR = 520, 420
SPLASH_FOR, SWIPE_FOR = 350, 220
HEAD, HEAD_Y = 112, 766
PILE_PITCH = 36


def draw(field: Field, round: SalmonRun) -> None:
    verdicts = {fish: errors for fish, errors in round.verdicts(field.presses).items() if field.t >= fish.judged}
    field.add(Art(*BEAR, "salmon_run/bear").at(topleft=(PAW[0] - 110, PAW[1] - 110)))
    for fish in round.fishes:
        _fish(field, fish)
    in_reach = [fish for fish in round.fishes if fish.leaps <= field.t < fish.judged + SWIPE_FOR]
    for seat in round.seats:
        _player(field, seat, verdicts, in_reach)
    if field.over:
        for seat, error in round.errors(field.presses).items():
            said = _said(field.text("error", n=int(error + 0.5)), look.NIGHT)
            field.add(said.at(midbottom=(field.lanes[seat].centerx, _pile_top(len(round.fishes)) - 8)))
        return
    for fish, errors in verdicts.items():
        if field.t - fish.judged < SHOWN_FOR:
            _verdict(field, fish, errors)


def _on_arc(fish: Fish, late: float) -> tuple[float, float]:
    along = late / fish.rise
    return PAW[0] + fish.heading * RUN * along, PAW[1] + DROP * along**2


def _fish(field: Field, fish: Fish) -> None:
    late = field.t - fish.crosses
    if abs(late) < fish.rise:
        tilt = -fish.heading * degrees(atan(2 * DROP * late / fish.rise / RUN))
        body = Art(*FISH, "salmon_run/salmon", mirrored=fish.heading < 0)
        field.add(body.at(center=_on_arc(fish, late)).posed(degrees=tilt))
    for at in (fish.leaps, fish.lands):
        if 0 <= (age := (field.t - at) / SPLASH_FOR) < 1:
            x, y = _on_arc(fish, at - fish.crosses)
            field.add(Art(*SPLASH, "salmon_run/splash").at(center=(x, y + 40 * age)).posed(tall=1 - 0.7 * age))


def _player(field: Field, seat: int, verdicts: dict[Fish, Errors], in_reach: list[Fish]) -> None:
    x = field.lanes[seat].centerx
    for place, (fish, errors) in enumerate(verdicts.items()):
        field.add(_piled(fish.caught(errors[seat]), x, place))
    field.add(field.head(seat, HEAD, center=(x, HEAD_Y)))
    swipes = (fish.crosses + late for fish in in_reach if (late := fish.swipe(field.presses[seat])) is not None)
    raised = any(field.t - at < SWIPE_FOR for at in swipes)
    field.add(art("salmon_run/paw", 60, field.colour(seat)).at(center=(x + 72, HEAD_Y + (-80 if raised else 26))))


@remembered
def _piled(caught: bool, x: int, place: int) -> Piece:
    return Art(*PILED, "salmon_run/salmon" if caught else "salmon_run/bones").at(midtop=(x, _pile_top(place + 1)))


def _pile_top(count: int) -> int:
    return HEAD_Y - HEAD // 2 - PILED[1] + 8 - (count - 1) * PILE_PITCH


def _verdict(field: Field, fish: Fish, errors: Errors) -> None:
    """A spot of each player's colour shows where the fish was when they swiped."""
    for place, (seat, error) in enumerate(errors.items()):
        if error is not None:
            x, y = _on_arc(fish, max(error, -fish.rise))
            spot = Box(36, 36, field.colour(seat), 18, look.INK)
            field.add(spot.at(center=(x, y + 22 * (place - (len(errors) - 1) / 2))))
        word = "caught" if fish.caught(error) else "missed" if error is None else "early" if error < 0 else "late"
        said = _said(field.text(word), look.PINE if word == "caught" else look.BLOOD)
        field.add(said.at(midbottom=(field.lanes[seat].centerx, field.area.bottom - 6)))


@remembered
def _said(text: str, fill: str) -> Shape:
    return pill(line(text, 36, look.CREAM, 170), fill, 14, 50)
