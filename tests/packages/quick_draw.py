"""A small round that uses only the public names, to install under any name and with any fault."""

from tests.packages.installing import register

FILES = {
    "__init__.py": "",
    "rules.py": """from partybox.rules.rounds import Beat, Line, Mark, Round, score_for, taps


class QuickDraw(Round, frozen=True, kw_only=True):
    name = "quick_draw"

    bell: float

    @classmethod
    def deal(cls, seats, rng):
        return cls(seats=seats, bell=rng.uniform(2000, 4000))

    def ends_at(self, presses):
        return self.bell + 2000

    def marks(self, presses):
        off = {seat: abs(own[0].down - self.bell) if own else 2000 for seat, own in presses.items()}
        return {seat: Mark(score_for(ms, 250), Line("quick_draw.time", n=round(ms))) for seat, ms in off.items()}

    def beats(self, presses):
        return [Beat(self.bell, "roar")]

    def lit(self, presses, t):
        return self.seats if t >= self.bell else ()

    def model(self, seat, hand):
        return taps([hand.react(self.bell)])

    def excerpt(self, presses):
        return self.bell - 1500
""",
    "stage.py": """from partybox.screen.kit import art


def draw(field, round):
    field.add(art("quick_draw/bell", 200).at(center=field.area.center))
    field.add(*(field.head(seat, 120, center=lane.center) for seat, lane in field.lanes.items()))
""",
    "art/bell.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>',
    "words/quick_draw.pot": "\n".join(
        f'msgctxt "quick_draw.{key}"\nmsgid "{text}"\nmsgstr ""\n'
        for key, text in {
            "title": "Quick Draw",
            "rule": "Tap at the bell!",
            "tap": "at the bell",
            "hold": "nothing",
            "time": "{n} ms",
        }.items()
    ),
}


def write(site, name, *edits, without=(), entry_point=None):
    """Each edit replaces a text that must be in just one of its files."""
    texts = {path: text for path, text in FILES.items() if path not in without}
    for old, new in edits:
        (path,) = [path for path, text in texts.items() if old in text]
        texts[path] = texts[path].replace(old, new)
    for path, text in texts.items():
        file = site / f"{name}_package" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text.replace("quick_draw", name), "utf-8")
    register(site, f"{name}_package", entry_point or name, f"{name}_package.rules:QuickDraw", "partybox.rounds")
