"""Hostile players, each with one button and one phone."""

from partybox.messages.inputs import Act, Edge, PairRequest, Rename, Resume, Touch, Withdraw
from partybox.messages.units import SECOND

HOSTILE = 2
PATIENCE_MS = 5000
"""How long the others put up with a pause or a phone's code."""


class Spoilsport:
    """`moves` presses the button and sends what a phone can, and yields the milliseconds to wait in between."""

    def __init__(self, party, rng):
        self.party, self.rng = party, rng

    def press(self, ms):
        self.party.feed(Edge(self.party.now, HOSTILE, True))
        yield ms
        self.party.feed(Edge(self.party.now, HOSTILE, False))
        yield 350

    @property
    def asked(self):
        prompt = self.party.prompt
        return prompt and prompt.seats == (HOSTILE,) and prompt.kind

    @property
    def phone(self):
        return self.party.phone(HOSTILE)

    def _is_up(self, id):
        return self.party.prompt and self.party.prompt.id == id

    def pick(self, key):
        party = self.party
        asked = party.prompt.id
        yield 400
        while self._is_up(asked):
            if party.seat(HOSTILE).phone:
                party.touch(HOSTILE, key)
                return
            yield from self.press(850 if key not in party.keys or party.keys[party.prompt.cursor] == key else 50)


class Trickster(Spoilsport):
    """They do the first of `wants` that is on offer, as often as they can, and take their own turns to earn cards."""

    def __init__(self, party, rng, wants, *, slow):
        super().__init__(party, rng)
        self.wants, self.slow = wants, slow

    def moves(self):
        party = self.party
        while True:
            if HOSTILE not in party.night.roster:
                yield from self.press(15_100 if "ghost" in self.wants else 50)
                yield 2100 * ("ghost" in self.wants)
            elif party.seat(HOSTILE).away:
                yield 2100
                yield from self.press(50)
            elif party.phase == "ready" and "stick" in self.wants:
                yield from self._stick()
            elif self.asked == "choose":
                yield from self._choose()
            elif party.view.link and "phone" in self.wants:
                yield PATIENCE_MS - 500
                party.feed(PairRequest(party.now, HOSTILE, "1234"))
                yield 14_000 if self.slow else 400
                yield from self.press(850)
            else:
                self._by_phone()
                by_button = "menu" in self.wants and not party.night.menu_is_shut(HOSTILE)
                yield from self.press(850) if by_button else (250,)

    def _stick(self):
        party = self.party
        party.feed(Edge(party.now, HOSTILE, True))
        while party.phase and not party.seat(HOSTILE).away:
            yield 250
        party.feed(Edge(party.now, HOSTILE, False))
        yield 2100

    def _by_phone(self):
        party, phone = self.party, self.phone
        answers = [option.key for option in phone.prompt.options] if phone.prompt else []
        actions = [action.key for action in phone.actions if "menu" not in self.wants]
        if self.slow and "not_ok" in actions and not self._time_is_nearly_up(1):
            # The later a card is waved off, the more time it has wasted.
            actions.remove("not_ok")
        if "in a vote" in self.wants and not (party.prompt and party.prompt.kind == "vote"):
            actions = []
        key = next((key for key in (*self.wants, *["done"] * (not self.slow)) if key in answers + actions), None)
        if key:
            (party.touch if key in answers else party.use)(HOSTILE, key)

    def _choose(self):
        party, by_phone = self.party, self.party.seat(HOSTILE).phone
        asked, shown = party.prompt.id, self.phone.prompt if by_phone else party.prompt
        keys = [option.key for option in shown.options if option.enabled and option.key != "menu"]
        while self.slow and self._is_up(asked) and not self._time_is_nearly_up(1 if by_phone else 4):
            # A tap starts a menu's timer again.
            yield from self.press(50) if party.scene == "menu" else (500,)
        if self._is_up(asked):
            yield from self.pick(next((key for key in self.wants if key in keys), keys[0]))
        yield 50

    def _time_is_nearly_up(self, seconds):
        timer = self.party.prompt and self.party.prompt.timer
        return timer and timer.ends_at - self.party.now < seconds * SECOND


class Wild(Spoilsport):
    """Any press, and any message that a phone can send, stale and nonsensical ones too."""

    def moves(self):
        party, rng = self.party, self.rng
        while True:
            phone = self.phone
            cards = [card.key for card in phone.hand] + ["", "", "nonsense"]
            keys = [option.key for option in phone.prompt.options] * 3 if phone.prompt else []
            # Whoever leaves has no phone and no cards, so most of them stay.
            actions = [
                each.key
                for each in (*phone.actions, *phone.offers)
                if each.key not in ("leave", "unpair") or rng.random() < 0.1
            ]
            roll = rng.random()
            if roll < 0.3:
                yield from self.press(rng.choice((5, 50, 50, 50, 900, 900, 900, 900, 16_000 if roll < 0.03 else 50)))
            elif roll < 0.6:
                asked = party.table.ask.id - (rng.random() < 0.1)
                party.feed(Touch(party.now, HOSTILE, asked, rng.choice((*keys, "yes", "challenge"))))
            elif roll < 0.9:
                party.feed(Act(party.now, HOSTILE, rng.choice((*actions * 3, "pause", "oops")), rng.choice(cards)))
            elif roll < 0.97:
                kind = rng.choice((PairRequest, PairRequest, PairRequest, Withdraw))
                party.feed(kind(party.now, rng.choice((HOSTILE, HOSTILE, 1, 8)), "1234"))
            elif roll < 0.98:
                party.feed(Resume(party.now, HOSTILE, party.night.match.id))
            else:
                party.feed(Rename(party.now, HOSTILE, rng.choice(("", "Sam", "Wm Wm Wm Wm"))))
            yield rng.choice((20, 100, 450, 450, 1500, 5000))


TRICKS = {
    "pause by button": ("menu", "pause", "do_it"),
    "pause by phone": ("pause",),
    "dawdle": ("menu", "do_it", "back"),
    "leave and rejoin": ("menu", "leave"),
    "walk out of a vote": ("leave", "in a vote"),
    "lean on the button": ("menu", "leave", "ghost"),
    "trade and go back": ("trade", "back"),
    "pester with trades": ("trade", "1"),
    "play bonuses": ("bonus",),
    "oops": ("oops",),
    "pair and unpair": ("menu", "phone", "unpair"),
    "challenge": ("challenge", "yes"),
    "not ok": ("not_ok", "category"),
    "not ok by button": ("menu", "not_ok", "category"),
    "stick in races": ("stick",),
    "all at once": ("not_ok", "challenge", "trade", "oops", "pause", "stick", "yes", "category", "do_it", "back"),
}
ONLY_IN = {
    "trade and go back": ("yorsh",),
    "pester with trades": ("yorsh",),
    "play bonuses": ("yorsh",),
    "challenge": ("beer",),
    "walk out of a vote": ("yorsh",),
    "oops": ("yorsh", "beer"),
    "not ok": ("yorsh", "beer"),
    "not ok by button": ("yorsh", "beer"),
    "stick in races": ("yorsh", "bear"),
}


def tricks_for(game):
    return [trick for trick in TRICKS if game in ONLY_IN.get(trick, (game,))]
