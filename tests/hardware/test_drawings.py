"""The pictures that a maker builds from agree with the code."""

import re
from xml.etree import ElementTree

import pytest
from gpiozero.pins.pi import PiBoardInfo

from hardware.draw import HERE, drawings
from partybox.devices.buttons.pins import HEADER, STRONGLY_PULLED_UP, check_pins
from partybox.settings import LAMP_PINS, PINS

J8 = {number: pin.name for number, pin in PiBoardInfo.from_revision(0xC03111).headers["J8"].pins.items()}
"""gpiozero's own record of the header, so that ours isn't checked against itself."""
PLACE = {name: number for number, name in J8.items()}


def shapes(file, tag):
    return ElementTree.parse(HERE / file).iterfind(f".//{{*}}{tag}")


def labels():
    return {group.get("id"): list(group.itertext()) for group in shapes("wiring.svg", "g")}


@pytest.mark.parametrize("name", drawings())
def test_the_committed_pictures_are_up_to_date(name):
    assert (HERE / name).read_text(encoding="utf-8") == drawings()[name], "run `python -m hardware.draw`"


def test_the_header_is_the_pis():
    assert {pin: PLACE[f"GPIO{pin}"] for pin in range(2, 28)} == HEADER
    spellings = {"3V3": "3.3 V", "5V": "5 V", "GND": "Ground", "GPIO0": "ID_SD", "GPIO1": "ID_SC"}
    drawn = labels()
    for number, name in J8.items():
        assert drawn[f"header-{number}"][:2] == [str(number), spellings.get(name, name)]


def test_the_picture_puts_each_button_and_lamp_where_the_box_looks_for_it():
    drawn = {
        " ".join(words[2].split()[:2]): words[1]
        for name, words in labels().items()
        if name.startswith("header") and len(words) == 3 and words[1].startswith("GPIO")
    }
    buttons = {f"Button {name}": f"GPIO{pin}" for name, pin in PINS.items()}
    assert drawn == buttons | {f"Lamp {seat}": f"GPIO{pin}" for seat, pin in LAMP_PINS.items()}


def test_each_lamp_hangs_on_the_drivers_leg_opposite_its_pin():
    for seat, pin in LAMP_PINS.items():
        leg_in, leg_out, source, lamp, *_ = labels()[f"driver-{seat}"]
        assert int(leg_in) + int(leg_out) == 19
        assert source == f"GPIO{pin}, pin {PLACE[f'GPIO{pin}']}"
        assert lamp.startswith(f"Lamp {seat} ")


def test_nothing_lights_or_clashes_at_boot():
    pulled_high_at_reset, i2c_spi_and_serial = set(range(9)), {2, 3, 7, 8, 9, 10, 11, 14, 15}
    check_pins(PINS, LAMP_PINS)
    assert not pulled_high_at_reset & set(LAMP_PINS.values())
    assert not i2c_spi_and_serial & {*PINS.values(), *LAMP_PINS.values()}


def test_the_table_in_the_guide_is_the_pin_map():
    guide = (HERE / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d|staff) \w* ?\| GPIO(\d+) \| (\d+) \|(?: GPIO(\d+) \| (\d+) \|)?", guide, re.MULTILINE)
    assert {name: (int(pin), int(place)) for name, pin, place, *_ in rows} == {
        name: (pin, HEADER[pin]) for name, pin in PINS.items()
    }
    assert {int(name): (int(pin), int(place)) for name, _, _, pin, place in rows if pin} == {
        seat: (pin, HEADER[pin]) for seat, pin in LAMP_PINS.items()
    }


def test_with_the_guides_resistor_a_closed_button_reads_low_on_every_pin():
    guide = (HERE / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| GPIO(\d+) to GPIO(\d+) \| .+ \| (\d+) (k?)Ω \| ([\d.]+) V \|$", guide, re.MULTILINE)
    header = PiBoardInfo.from_revision(0xC03111).headers["J8"].pins
    volts = {}
    for first, last, ohms, kilo, stated in rows:
        series = int(ohms) * (1000 if kilo else 1)
        for pin in range(int(first), int(last) + 1):
            fixed = header[HEADER[pin]].pull == "up"
            volts[pin] = 3.3 * series / (series + (1800 if fixed else 33_000))
            assert fixed == (pin in STRONGLY_PULLED_UP) and f"{volts[pin]:.2f}" == stated
    assert volts.keys() == HEADER.keys() and max(volts.values()) < 0.8


def test_the_folded_hoods_screws_meet_the_panels_holes():
    def screws(file):
        return sorted((float(hole.get("cx")), float(hole.get("cy"))) for hole in shapes(file, "circle"))

    (left, near), (_, far), (right, _), _ = screws("hood.svg")
    folds = sorted(
        {float(fold.get("points").split(",")[0]) for fold in shapes("hood.svg", "polyline") if is_fold(fold)}
    )
    walls = folds[1] - folds[0] + folds[-1] - folds[-2]
    holes = screws("panel.svg")
    span = right - left - walls
    assert any({(x, y + far - near), (x + span, y), (x + span, y + far - near)} <= set(holes) for x, y in holes)


def is_fold(line):
    return line.get("stroke-dasharray") is not None
