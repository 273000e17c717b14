"""The Bear race: the lights go out, and at the roar each press drags an animal further under the table."""

from msgspec.structs import replace
from pygame import Rect

from partybox.look import BARK, BLOOD, CREAM, GOLD, INK, MIST, NIGHT, OAK, PARCHMENT, SMALLEST_TEXT, WOOD
from partybox.messages.seats import MASCOTS
from partybox.messages.view import Lane, Track, View
from partybox.screen.engine.moves import POP, SHAKE, WRIGGLE
from partybox.screen.engine.shapes import Art, Box, cut, pill, row, spread
from partybox.screen.engine.text import fit, line
from partybox.screen.parts import host, seats
from partybox.screen.parts.scene import Scene
from partybox.words import phrase

LIGHTS = {"ready": "#3c3c64", "wait": "#3c3c64", "go": "#ff8c64"}
TABLE = Rect(110, 690, 1700, 48)
HEAD = 148
ABOVE, BELOW = TABLE.y - HEAD // 2 + 14, TABLE.bottom + HEAD // 2 + 6


def at_the_cue(view: View) -> View:
    assert isinstance(view.stage, Track)
    return replace(view, stage=replace(view.stage, phase="go"))


def compose(scene: Scene, stage: Track) -> None:
    seats.off_stage(scene)
    if stage.phase == "go":
        _roar(scene, stage.call)
    else:
        # No timer and no motion: nothing here may depend on how long the wait is.
        if scene.view.caption:
            host.caption(scene)
        else:
            hush = pill(line(phrase("screen.wait_for_the_roar"), 72, MIST), NIGHT, 44, 110)
            scene.add(hush.at(center=cut(scene.free, "top", 150).center))
        scene.add(Art(1130, 480, "bear_lurking").at(midbottom=TABLE.midtop))
    foot = cut(scene.free, "bottom", seats.PLATE_HEIGHT)
    places = spread(foot.inflate(-120, 0), len(stage.lanes), 250, gap=8 if len(stage.lanes) > 4 else 150)
    scene.add(*(Box(40, 170, WOOD, 8, INK).at(midtop=(x, TABLE.bottom - 8)) for x in (TABLE.x + 28, TABLE.right - 28)))
    for lane, place in zip(stage.lanes, places, strict=True):
        presses = min(len(lane.presses_ms), lane.needs)
        head = seats.animal(lane.seat, HEAD).at(center=(place.centerx, ABOVE + (BELOW - ABOVE) * presses // lane.needs))
        scene.add(head.known_as(("racer", lane.seat, presses), WRIGGLE if presses else None))
    scene.add(Box(*TABLE.size, OAK, 14, INK).at(center=TABLE.center))
    for lane, place in zip(stage.lanes, places, strict=True):
        _lane(scene, lane, place)


def _roar(scene: Scene, call: str) -> None:
    banner = cut(scene.free, "top", 150)
    scene.add(Art(1100, 640, "burst").at(midbottom=TABLE.midtop))
    scene.add(Art(680, 500, "bear_roaring").at(midbottom=(TABLE.centerx, TABLE.y + 10)).known_as("roar", SHAKE))
    scene.add(pill(fit(call, banner.w - 120, 136, 96, CREAM), BLOOD, 50, 144, GOLD).at(center=banner.center))


def _lane(scene: Scene, lane: Lane, place: Rect) -> None:
    done, colour = lane.finish_ms is not None, MASCOTS[lane.seat].colour
    pips = [Box(22, 22, colour if index < len(lane.presses_ms) else WOOD, 11) for index in range(lane.needs)]
    scene.add(pill(row(*pips, gap=6), BARK, 8, 32).at(center=(place.centerx, TABLE.centery + 2)))
    scene.add(seats.plate(scene.seat(lane.seat), place.w, lit=done).at(center=place.center))
    if done:
        under = pill(line(phrase("screen.under"), 40, colour), NIGHT, 22, 60, colour)
        scene.add(under.at(midbottom=(place.centerx, TABLE.y - 14)).known_as(("under", lane.seat), POP))
    above = ABOVE - HEAD // 2 - 4
    if lane.head_start:
        scene.add(
            pill(line(phrase("screen.head_start"), SMALLEST_TEXT, INK), PARCHMENT, 12, 38).at(
                midbottom=(place.centerx, above)
            )
        )
        above -= 42
    if lane.false_start:
        scene.add(
            pill(line(phrase("screen.too_soon_now"), 32, CREAM), BLOOD, 14, 46).at(midbottom=(place.centerx, above))
        )
