"""Keys 1 to 8 and F1 with no desktop. Frames wait for the TV there, so the kernel stamps the keys."""

from partybox.devices.buttons.contacts import Contacts
from partybox.devices.buttons.evdev import EvdevButtons
from partybox.devices.buttons.key_map import Key, parse_key
from partybox.messages.inputs import Edge, Input, Send
from partybox.messages.seats import SEATS, STAFF

TOP_ROW = {parse_key(str(seat), f"KEY_{seat}"): (seat, False) for seat in SEATS}
KEYPAD = {parse_key(str(seat), f"KEY_KP{seat}"): (seat, False) for seat in SEATS}
WIRING = TOP_ROW | KEYPAD | {parse_key("staff", "KEY_F1"): (STAFF, False)}


class ConsoleKeyboard(EvdevButtons):
    name = "keyboard"

    def __init__(self, send: Send) -> None:
        seats = Contacts({button: button for button in WIRING.values()}, send)

        def merge(input: Input) -> None:
            """A seat has two keys, and its edges must still alternate."""
            if isinstance(input, Edge):
                seats.found((input.seat, input.floor), input.closed, input.at)
            else:
                send(input)

        super().__init__(WIRING, merge)

    def _lacking(self, present: set[Key]) -> set[Key]:
        """Many keyboards have no keypad, and a keypad has no F1."""
        return set() if TOP_ROW.keys() <= present or KEYPAD.keys() <= present else set(TOP_ROW)
