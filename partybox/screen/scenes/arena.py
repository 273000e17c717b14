"""An all-press round: its heading and the players' names, round a field that the round's own stage fills."""

from collections.abc import Iterator, Mapping

from pygame import Rect

from partybox.look import BLOOD, CREAM, DUSK, GOLD, HAZE, INK, MIST, NIGHT, PINE
from partybox.messages.presses import is_down
from partybox.messages.seats import MASCOTS, Mood
from partybox.messages.units import MS
from partybox.messages.view import DEMONSTRATION_MS, Arena, Outcome, Placing, RoundPlay
from partybox.screen.engine.moves import POP, SLAM
from partybox.screen.engine.shapes import Box, Group, Piece, Shape, art, boxed, cut, on, pill, remembered, row
from partybox.screen.engine.text import fit, line
from partybox.screen.field import AREA, Field, lanes
from partybox.screen.parts import host, seats
from partybox.screen.parts.scene import Scene
from partybox.screen.scenes import game_stage
from partybox.words import phrase

FRAME_NS = 16 * MS
"""A round is judged by feel, so it moves at 60 frames a second wherever it is shown."""
HEADING = 100
REVEAL_MS = 1500
"""After the end, a stage may move for this long. Then it is still."""
REHEARSAL_STEP_MS = 200
MARK_HEIGHT = 60
MOODS: dict[Outcome, Mood] = {"won": "winning", "lost": "losing"}


def compose(scene: Scene, stage: Arena) -> None:
    seats.off_stage(scene)
    play, t = _moment(scene, stage)
    scene.add(*_field(play, t, {placing.seat: MOODS.get(placing.outcome, "") for placing in stage.placings}))
    places = {
        seat: Rect(lane.x, AREA.bottom + 8, lane.w, seats.PLATE_HEIGHT) for seat, lane in lanes(stage.seats).items()
    }
    if stage.phase == "result":
        host.caption(scene)
    else:
        _heading(scene, stage)
    for seat, place in places.items():
        if stage.phase == "teach":
            _trying(scene, stage, seat, place)
        else:
            lit = seat in stage.down and not play.round.discreet
            scene.add(seats.plate(scene.seat(seat), place.w, lit).at(center=place.center))
    if stage.phase == "teach":
        pressed = is_down(play.presses[play.round.seats[0]], t)
        scene.add(_button(play.round.gesture, pressed).at(topleft=AREA.topleft))
    elif stage.phase == "ready":
        ready = pill(line(phrase("screen.get_ready"), 96, INK), GOLD, 60, 140, CREAM)
        scene.add(ready.at(center=(AREA.centerx, AREA.y + 170)).known_as("get ready", SLAM))
    for placing in stage.placings:
        mark = _mark(placing, places[placing.seat].w).at(midbottom=(places[placing.seat].centerx, AREA.bottom + 2))
        scene.add(mark.known_as(("mark", placing.seat), POP, delay=min(placing.place, 5) * 90 * MS))


def scenery(stage: Arena) -> str:
    return f"{stage.play.round.name}/scenery"


def rehearsal(stage: Arena) -> Iterator[list[Shape]]:
    """What the round will probably show, a moment at a time, so that its art can be drawn before it starts."""
    if play := stage.forecast:
        for t in range(-REHEARSAL_STEP_MS, round((play.end or 0) + REVEAL_MS), REHEARSAL_STEP_MS):
            yield [piece.shape for piece in _field(play, t)]
        for mood in MOODS.values():
            anyone = dict.fromkeys(play.round.seats, mood)
            yield [piece.shape for piece in _field(play, (play.end or 0) + REVEAL_MS, anyone)]


def _moment(scene: Scene, stage: Arena) -> tuple[RoundPlay, float]:
    clock, play = scene.clock, stage.play
    t = (clock.now - play.began_at) / MS
    if stage.phase == "result" and play.end is not None:
        t = play.end + REVEAL_MS if clock.reduced_motion else min(t, play.end + REVEAL_MS)
    if play.end is None or t < play.end + REVEAL_MS:
        clock.wake(clock.now + min(clock.frame_ns, FRAME_NS))
    if stage.phase == "teach":
        t = play.round.excerpt(play.presses) + t % DEMONSTRATION_MS
    return play, t


def _field(play: RoundPlay, t: float, moods: Mapping[int, Mood] | None = None) -> list[Piece]:
    field = Field(play, t, moods)
    if stage := game_stage.own_stage(play.round.name):
        stage.draw(field, play.round)
    return field.pieces


def _heading(scene: Scene, stage: Arena) -> None:
    place = cut(scene.free, "top", HEADING)
    scene.add(_banner(stage.title, stage.rule, place.w).at(center=place.center))


@remembered
def _banner(title: str, rule: str, width: int) -> Group:
    name = pill(line(title, 56, INK, 480), GOLD, 28, HEADING - 16)
    words = fit(rule, width - name.w - 70, HEADING - 4, 48, CREAM)
    return on(
        Box(name.w + words.w + 60, HEADING, NIGHT, 34, HAZE),
        name.at(midleft=(8, HEADING // 2)),
        words.at(midleft=(name.w + 30, HEADING // 2)),
    )


def _trying(scene: Scene, stage: Arena, seat: int, place: Rect) -> None:
    """While the host has the field, each player's animal waits below it, and gets a tick for trying their button."""
    waiting, colour = stage.to_try and seat not in stage.tried, MASCOTS[seat].colour
    words = fit(
        phrase("screen.try_it") if waiting else scene.seat(seat).name,
        place.w - 86,
        place.h - 2,
        36,
        INK if waiting else colour,
    )
    scene.add(
        on(Box(*place.size, colour if waiting else NIGHT, 16), words.at(center=(place.w // 2 + 36, place.h // 2))).at(
            center=place.center
        ),
        seats.animal(seat, 80).at(midleft=(place.x - 2, place.centery + (2 if seat in stage.down else -10))),
    )
    if seat in stage.tried:
        scene.add(art("won", 44).at(center=(place.right - 18, place.y + 2)).known_as(("tried", seat), POP))


@remembered
def _button(gesture: str, pressed: bool) -> Group:
    """The host's own, which goes down when they press."""
    does = line(
        phrase("screen.watch" if not pressed else "screen.now_hold" if gesture == "hold" else "screen.now_tap"),
        36,
        GOLD if pressed else MIST,
        160,
    )
    return on(
        Box(180, 160, NIGHT, 26, GOLD if pressed else HAZE, 5),
        Box(96, 26 if pressed else 58, GOLD if pressed else BLOOD, 22, INK, 4).at(midbottom=(90, 82)),
        Box(136, 28, HAZE, 10, INK, 4).at(midtop=(90, 70)),
        does.at(midbottom=(90, 150)),
    )


@remembered
def _mark(placing: Placing, width: int) -> Group:
    fill = PINE if placing.outcome == "won" else BLOOD if placing.outcome == "lost" else DUSK
    medal = boxed(line(str(placing.place), 36, INK), Box(48, 48, GOLD if placing.outcome == "won" else MIST, 24))
    why = fit(placing.why, width - 72, MARK_HEIGHT - 6, 40, CREAM, keep=32)
    return boxed(row(medal, why, gap=6), Box(width, MARK_HEIGHT, fill, 18, CREAM if placing.outcome else HAZE, 3))
