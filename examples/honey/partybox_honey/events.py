from partybox.messages.events import Event


class Kept(Event, frozen=True, tag="kept"):
    seat: int
    spoons: int


class Stung(Event, frozen=True, tag="stung"):
    seat: int
    spoons: int
    """Those that were lost."""
