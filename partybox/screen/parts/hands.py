"""The cards that lie face up by a seat, or the total of its secret ones while they are on the TV."""

from partybox.look import CREAM, INK, MIST, NIGHT
from partybox.messages.view import Face, PromptView, SeatView
from partybox.screen.engine.shapes import Box, Group, Shape, art, boxed, column, remembered, row
from partybox.screen.engine.text import line

CARD_WIDTH, CARD_HEIGHT, GAP = 60, 66, 3
IN_A_ROW = 4
TOTAL_HEIGHT = 50


def laid_out(seat: SeatView, prompt: PromptView | None, width: int) -> Group | None:
    if prompt and prompt.aside and seat.seat in prompt.seats:
        return boxed(line(prompt.aside, 44, INK, width - 16), Box(width, TOTAL_HEIGHT + 6, CREAM, 14))
    return _hand(seat.shown, seat.cards - len(seat.shown), seat.shown_total, width) if seat.shown else None


@remembered
def _hand(faces: tuple[Face, ...], face_down: int, total: int | None, width: int) -> Group:
    """One row, so that a hand never grows into the stage. What doesn't fit is counted."""
    w = min(CARD_WIDTH, (width + GAP) // IN_A_ROW - GAP)
    fitting = faces if len(faces) <= IN_A_ROW else faces[: IN_A_ROW - 1]
    cards = [_card(face, w) for face in fitting]
    if more := len(faces) - len(fitting):
        cards.append(boxed(line(f"+{more}", 32, CREAM, w - 6), Box(w, CARD_HEIGHT, NIGHT, 8, MIST, 2)))
    hand = row(*cards, gap=GAP)
    return hand if total is None else column(_total(total, face_down), hand, gap=GAP)


def _card(face: Face, w: int) -> Group:
    mark = line(face.corner, 52, INK, w - 8) if face.corner else art(face.picture, w - 4)
    return boxed(mark, Box(w, CARD_HEIGHT, CREAM if face.corner else MIST, 8, INK, 2))


def _total(total: int, face_down: int) -> Group:
    parts: list[Shape] = [line(f"{total} +" if face_down else str(total), 44, CREAM)]
    content = row(*parts, *[art("face_down", TOTAL_HEIGHT - 4)] * face_down, gap=4)
    return boxed(content, Box(content.w + 28, TOTAL_HEIGHT, NIGHT, 14))
