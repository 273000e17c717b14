"""The cards that lie face up by a seat, or the total of its secret ones while they are on the TV."""

from partybox.look import CREAM, INK, MIST, NIGHT
from partybox.messages.seats import MASCOTS
from partybox.messages.view import Face, PromptView, SeatView
from partybox.screen.engine.shapes import Box, Group, art, boxed, remembered, row
from partybox.screen.engine.text import line

CARD_WIDTH, CARD_HEIGHT, GAP = 60, 66, 3
IN_A_ROW = 4
TOTAL_HEIGHT = 50
RIM = 10
TRAY_HEIGHT = TOTAL_HEIGHT + CARD_HEIGHT + RIM


def laid_out(seat: SeatView, prompt: PromptView | None, width: int) -> Group | None:
    if prompt and prompt.aside and seat.seat in prompt.seats:
        return boxed(line(prompt.aside, 44, INK, width - 16), Box(width, TOTAL_HEIGHT + 6, CREAM, 14))
    if not seat.shown:
        return None
    if seat.shown_total is None:
        return _cards(seat.shown, width)
    # Whoever steps forward with their share stands where the cards were.
    faces = () if seat.poured or seat.acorns else seat.shown
    return _tray(faces, seat.cards - len(seat.shown), seat.shown_total, MASCOTS[seat.seat].colour, width)


@remembered
def _tray(faces: tuple[Face, ...], face_down: int, total: int, colour: str, width: int) -> Group:
    """In the seat's colour, or at a full table the hands would run together into one row."""
    parts = [line(f"{total} +" if face_down else str(total), 44, colour), *[art("face_down", 42)] * face_down]
    pieces = [row(*parts, gap=4).at(center=(width // 2, TOTAL_HEIGHT // 2 + 3))]
    if faces:
        pieces.append(_cards(faces, width - 2 * RIM).at(midtop=(width // 2, TOTAL_HEIGHT)))
    ground = Box(width, TRAY_HEIGHT if faces else TOTAL_HEIGHT + 6, NIGHT, 16, colour, 3)
    return Group(width, TRAY_HEIGHT, (ground.at(topleft=(0, 0)), *pieces))


@remembered
def _cards(faces: tuple[Face, ...], width: int) -> Group:
    """One row, so that a hand never grows into the stage. What doesn't fit is counted."""
    w = min(CARD_WIDTH, (width + GAP) // IN_A_ROW - GAP)
    fitting = faces if len(faces) <= IN_A_ROW else faces[: IN_A_ROW - 1]
    cards = [_card(face, w) for face in fitting]
    if more := len(faces) - len(fitting):
        cards.append(boxed(line(f"+{more}", 32, CREAM, w - 6), Box(w, CARD_HEIGHT, NIGHT, 8, MIST, 2)))
    return row(*cards, gap=GAP)


def _card(face: Face, w: int) -> Group:
    mark = line(face.corner, 52, INK, w - 8) if face.corner else art(face.picture, w - 4)
    return boxed(mark, Box(w, CARD_HEIGHT, CREAM if face.corner else MIST, 8, INK, 2))
