"""The wiring picture, drawn from the pin map that the box uses."""

from collections.abc import Mapping

from hardware.svg import INK, box, circle, document, group, line, text
from partybox.devices.buttons.pins import HEADER
from partybox.messages.seats import MASCOTS

RED, ORANGE, GREY = "#c62828", "#b45309", "#5f6b7a"
RAILS = {1: "3.3 V", 17: "3.3 V", 2: "5 V", 4: "5 V", 27: "ID_SD", 28: "ID_SC"}
RAILS |= dict.fromkeys((6, 9, 14, 20, 25, 30, 34, 39), "Ground")
SUPPLIES = {
    1: ("Pull-ups", "#fde3c0"),
    2: ("Lamp supply", "#ffd0d0"),
    9: ("Button ground", "#d5dae1"),
    39: ("Lamp ground", "#d5dae1"),
}


def wiring(buttons: Mapping[str, int], lamps: Mapping[int, int]) -> str:
    title = "Partybox wiring"
    parts = [text(30, 36, title, 26, font_weight="bold"), *_header(buttons, lamps), *_button(), *_driver(lamps)]
    return document(title, 1400, 960, "", parts)


def _heading(x: int, y: int, words: str, note: str) -> list[str]:
    return [text(x, y, words, 19, font_weight="bold"), text(x, y + 24, note, 14, fill=GREY)]


def _header(buttons: Mapping[str, int], lamps: Mapping[int, int]) -> list[str]:
    uses = dict(SUPPLIES)
    for name, pin in buttons.items():
        mascot = MASCOTS[int(name)] if name.isdigit() else None
        uses[HEADER[pin]] = (
            (f"Button {name} {mascot.animal.title()}", mascot.colour) if mascot else (f"Button {name}", "white")
        )
    for seat, pin in lamps.items():
        uses[HEADER[pin]] = f"Lamp {seat} {MASCOTS[seat].animal.title()}", MASCOTS[seat].colour
    names = RAILS | {place: f"GPIO{pin}" for pin, place in HEADER.items()}
    parts = _heading(30, 84, "The Pi's header, from above", "Pin 1 is at the SD card's end; even pins are at the edge.")
    parts.append(box(290, 130, 84, 804, "#20262e", rx=6))
    for place in range(1, 41):
        side = -1 if place % 2 else 1
        x, y = 332 + 20 * side, 152 + (place - 1) // 2 * 40
        use, colour = uses.get(place, ("", "#aab2bd"))
        shapes = [
            box(x - 15, y - 15, 30, 30, colour, rx=2 if place == 1 else 15),
            text(x, y, place, 14, "middle", font_weight="bold"),
            text(x + 30 * side, y, names[place], 14, "end" if side < 0 else "start", fill=INK if use else GREY),
        ]
        if use:
            middle = x + 200 * side
            shapes += [
                line((x + 94 * side, y), (middle, y)),
                box(middle - 80, y - 14, 160, 28, colour, rx=14 if use.startswith("Lamp") else 2),
                text(middle, y, use, 15, "middle"),
            ]
        parts.append(group(f"header-{place}", *shapes))
    return parts


def _ground(x: int, y: int) -> list[str]:
    return [line((x - half, y + drop), (x + half, y + drop)) for half, drop in ((14, 0), (9, 6), (4, 12))]


def _button() -> list[str]:
    return [
        *_heading(700, 84, "Each button, staff and floor too", "The three parts go at the Pi's end of the cable."),
        line((790, 250), (1130, 250)),
        text(780, 240, "the button's", 15, "end"),
        text(780, 260, "GPIO pin", 15, "end"),
        circle(790, 250, 5, "white", stroke=INK, stroke_width=2),
        box(890, 240, 60, 20, stroke_width=2),
        text(920, 224, "1 kΩ", 15, "middle"),
        text(900, 184, "220 Ω on", 13, "middle", fill=GREY),
        text(900, 200, "GPIO2 and GPIO3", 13, "middle", fill=GREY),
        line((1000, 250), (1000, 150), stroke=ORANGE),
        box(990, 170, 20, 56, stroke_width=2),
        text(1020, 198, "4.7 kΩ"),
        text(1000, 138, "3.3 V, pin 1", 15, "middle", fill=ORANGE),
        line((845, 250), (845, 294)),
        line((829, 294), (861, 294), width=3),
        line((829, 304), (861, 304), width=3),
        text(870, 299, "10 nF"),
        line((845, 304), (845, 366)),
        line((845, 345), (1130, 345)),
        *_ground(845, 366),
        text(870, 374, "Ground, pin 9"),
        *(circle(x, y, 4) for x, y in ((845, 250), (1000, 250), (845, 345))),
        line((1130, 250), (1250, 250), (1250, 278), stroke_dasharray="7 4"),
        line((1130, 345), (1250, 345), (1250, 318), stroke_dasharray="7 4"),
        text(1165, 298, "twisted pair", 14, "middle", fill=GREY),
        line((1250, 318), (1268, 282), width=3),
        *(circle(1250, y, 4) for y in (278, 318)),
        text(1280, 270, "NO"),
        text(1280, 298, "microswitch"),
        text(1280, 326, "COM"),
    ]


def _driver(lamps: Mapping[int, int]) -> list[str]:
    parts = _heading(
        700, 440, "The lamps, through one ULN2803A", "Chip from above, notch up. Never wire a lamp to a pin."
    )
    parts += [box(900, 505, 130, 385, "#20262e", rx=4), circle(965, 505, 11, "white")]
    parts += [text(965, 700, "ULN2803A", 17, "middle", fill="white", transform="rotate(-90 965 700)")]
    for leg in range(1, 10):
        y = 492 + leg * 41
        row = [text(908, y, leg, 14, fill="white"), text(1022, y, 19 - leg, 14, "end", fill="white")]
        if leg in lamps:
            row += [
                text(852, y, f"GPIO{lamps[leg]}, pin {HEADER[lamps[leg]]}", 15, "end"),
                line((860, y), (900, y)),
                line((1030, y), (1090, y)),
                line((1250, y), (1320, y), stroke=RED),
                circle(1320, y, 4, RED),
                box(1090, y - 14, 160, 28, MASCOTS[leg].colour, rx=14),
                text(1170, y, f"Lamp {leg} {MASCOTS[leg].animal.title()}", 15, "middle"),
                text(1078, y - 11, "−", 17, "middle"),
                text(1262, y - 11, "+", 17, "middle", fill=RED),
            ]
        parts.append(group(f"driver-{leg}", *row))
    return [
        *parts,
        line((900, 861), (860, 861), (860, 890)),
        *_ground(860, 890),
        text(850, 861, "Ground, pin 39", 15, "end"),
        line((1030, 861), (1320, 861), (1320, 432), stroke=RED),
        box(1310, 458, 20, 50, stroke_width=2),
        text(1300, 474, "resettable", 14, "end"),
        text(1300, 492, "fuse, 0.5 A", 14, "end"),
        text(1320, 420, "5 V, pin 2", 15, "middle", fill=RED),
        text(1050, 892, "5 V LED lamps, each with its own resistor", 14, fill=GREY),
    ]
