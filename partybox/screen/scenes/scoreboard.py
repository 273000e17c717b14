"""A showdown, hand by hand, and the final count, column by column."""

from pygame import Rect

from partybox.look import CREAM, DUSK, GOLD, HAZE, INK, MIST, NIGHT, SMALLEST_TEXT
from partybox.messages.seats import MASCOTS, Mood
from partybox.messages.units import MS
from partybox.messages.view import Award, Row, Scoreboard
from partybox.screen.engine.moves import HOP, POP, UNFOLD, ease_out
from partybox.screen.engine.shapes import Box, Piece, Shape, art, boxed, column, cut, on, spread
from partybox.screen.engine.text import fit, line
from partybox.screen.parts import cards, dials, host, options, seats
from partybox.screen.parts.scene import Scene
from partybox.words import phrase

HEADING = 64
NUMBER = 118
NAME = 330
MOVE_NS = 1400 * MS


def compose(scene: Scene, stage: Scoreboard) -> None:
    host.heading(scene)
    options.band(scene, slim=True)
    _winners(scene, stage, cut(scene.free, "left", 290, gap=16))
    # The awards' room is kept while the count goes on, so that the board stays where it is.
    if stage.awards or scene.view.scene == "finale":
        _awards(scene, stage.awards, cut(scene.free, "right", 350, gap=16))
    places = max(stage.places, len(stage.rows), 1)
    pitch = min((scene.free.h - HEADING - 12) // places, 150)
    board = Rect(0, 0, scene.free.w, HEADING + 12 + pitch * places).move_to(center=scene.free.center)
    number = NUMBER if len(stage.columns) > 3 else 180
    columns = [board.w - 16 - number * back + number // 2 for back in range(len(stage.columns), 0, -1)]
    title = line(stage.title, 48, GOLD, board.w - number * len(columns) - 56).at(midleft=(26, HEADING // 2 + 6))
    names = [
        line(name, SMALLEST_TEXT, MIST, number - 8).at(center=(x, HEADING - 20))
        for name, x in zip(stage.columns, columns, strict=True)
    ]
    scene.add(on(Box(*board.size, NIGHT, 28, HAZE), title, *names).at(center=board.center))
    rows = stage.rows
    if scene.view.scene == "finale" and any(entry.winner for entry in rows):
        rows = tuple(sorted(rows, key=lambda entry: (entry.winner, entry.numbers[::-1]), reverse=True))
    # Totals count up first, and then the rows change places.
    moving = any(entry.before for entry in rows)
    moved = ease_out(max(2 * scene.clock.progress(("moving", stage.title), MOVE_NS) - 1, 0)) if moving else 1
    for index, entry in enumerate(rows):
        at = index if entry.before is None else entry.before[0] + (index - entry.before[0]) * moved
        place = Rect(board.x + 12, board.y + HEADING + 4 + round(at * pitch), board.w - 24, pitch - 4)
        _row(scene, entry, _mood(entry, rows), place, [board.x + x for x in columns], number)


def _mood(entry: Row, rows: tuple[Row, ...]) -> Mood:
    """Nobody looks glum until there is a winner, and then only the last."""
    if entry.winner:
        return "winning"
    decided = any(row.winner for row in rows)
    return "losing" if decided and entry.numbers[::-1] == min(row.numbers[::-1] for row in rows) else ""


def _row(scene: Scene, entry: Row, mood: Mood, place: Rect, columns: list[int], number: int) -> None:
    seat, ink = scene.seat(entry.seat), INK if entry.winner else CREAM
    scene.add(Box(*place.size, GOLD if entry.winner else DUSK).at(center=place.center))
    rest = place.inflate(-12, 0)
    head = cut(rest, "left", min(place.h, 104), gap=10)
    cut(rest, "right", number * len(columns))
    animal = seats.animal(entry.seat, head.w, mood=mood).at(center=head.center)
    dials.face(scene, seat, animal if entry.before else animal.known_as(("row", entry.seat), POP))
    spot = cut(rest, "left", NAME, gap=10) if entry.cards else rest
    colour = INK if entry.winner else MASCOTS[entry.seat].colour
    note = entry.note and fit(entry.note, spot.w, max(spot.h - 60, 35), SMALLEST_TEXT, ink, centred=False)
    name = fit(seat.name, spot.w, max(spot.h - (note.h if note else 0), 35), 48, colour, centred=False)
    top = spot.centery - (name.h + (note.h - 2 if note else 0)) // 2
    scene.add(name.at(topleft=(spot.x, top)))
    if note:
        scene.add(note.at(topleft=(spot.x, top + name.h - 2)))
    hand = spread(rest, len(entry.cards), min(place.h, 96), gap=6)
    for index, (face, slot) in enumerate(zip(entry.cards, hand, strict=True)):
        shown = cards.miniature(face, slot.w, min(place.h - 6, 124)).at(
            midleft=(rest.x + slot.x - hand[0].x, slot.centery)
        )
        scene.add(shown.known_as(("hand", entry.seat, index, face.picture), UNFOLD, delay=index * 70 * MS))
    for index, (value, x) in enumerate(zip(entry.numbers, columns, strict=False)):
        total = index == len(columns) - 1
        counted = scene.clock.count(
            ("number", entry.seat, index), value, first=entry.before[1] if total and entry.before else 0
        )
        digits = fit(
            str(counted), number - 12, place.h, 64 if total else 40, GOLD if total and not entry.winner else ink
        )
        scene.add(digits.at(center=(x, place.centery)))


def _winners(scene: Scene, stage: Scoreboard, place: Rect) -> None:
    if stage.records:
        texts = [fit(text, place.w - 30, 100, SMALLEST_TEXT, CREAM) for text in stage.records[:3]]
        words = column(line(phrase("screen.records"), 32, GOLD), *texts, gap=6)
        panel = boxed(words, Box(place.w, words.h + 24, NIGHT, 24, HAZE))
        scene.add(panel.at(center=cut(place, "bottom", panel.h, gap=8).center))
    winners = [entry.seat for entry in stage.rows if entry.winner]
    if len(winners) != 1:
        trophy = art("trophy", min(240, place.h)).at(center=place.center)
        scene.add(trophy.known_as(("trophy", bool(winners)), HOP if winners else None))
        return
    size = min(place.w - 30, (place.h - seats.PLATE_HEIGHT) * 3 // 4)
    head = seats.animal(winners[0], size, mood="winning").at(center=(place.centerx, place.centery + size // 8 - 34))
    scene.add(
        art("confetti", size * 3 // 2).at(center=head.rect.center).known_as("confetti", POP),
        head.known_as(("winner", winners[0]), HOP),
        art("crown", size // 2).at(center=(place.centerx, head.y)).known_as(("crown", winners[0]), HOP),
        seats.plate(scene.seat(winners[0]), place.w, lit=True).at(midtop=head.rect.midbottom),
    )


def _awards(scene: Scene, awards: tuple[Award, ...], place: Rect) -> None:
    if not awards:
        scene.add(art("bear", 300).at(center=place.center))
        return
    pitch = min((place.h + 10) // len(awards), 230)
    top = place.centery - (pitch * len(awards) - 10) // 2
    for index, award in enumerate(awards):
        shown = _award(scene, award, place.w, pitch - 10).at(topleft=(place.x, top + index * pitch))
        scene.add(shown.known_as(award, POP, delay=index * 300 * MS))


def _award(scene: Scene, award: Award, w: int, h: int) -> Shape:
    colour, room = MASCOTS[award.seat].colour, w - 124
    words = column(
        line(award.title, 32, GOLD, room),
        fit(scene.seat(award.seat).name, room, 66 if h > 190 else 44, 36, colour),
        fit(award.detail, room, 66 if h > 160 else 35, SMALLEST_TEXT, CREAM),
        gap=0,
    )
    pieces: tuple[Piece, ...] = (
        art(award.picture, 92).at(midleft=(12, h // 2)),
        words.at(center=(w - 14 - room // 2, h // 2)),
    )
    return on(Box(w, h, NIGHT, 26, colour), *pieces)
