"""Keeps the house records and tonight's figures."""

from collections.abc import Callable, Mapping

from msgspec import structs

from partybox.messages.figures import Best, Figures, Record, Tally, Wear
from partybox.messages.seats import STAFF
from partybox.rules.words import Line
from partybox.table.contact import Change

MOST_NOT_OKS_KEPT = 200


class Records:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    @property
    def _tallies(self) -> tuple[Tally, Tally]:
        return self.figures.tonight, self.figures.ever

    def begin_night(self) -> None:
        self.figures.worn_before, self.figures.tonight = self.figures.worn, Tally()

    def count_player(self) -> None:
        for tally in self._tallies:
            tally.players += 1

    def count_game(self, name: str) -> None:
        for tally in self._tallies:
            tally.games[name] = tally.games.get(name, 0) + 1

    def count_not_ok(self, text: str) -> None:
        for tally in self._tallies:
            if text not in tally.not_ok and len(tally.not_ok) >= MOST_NOT_OKS_KEPT:
                del tally.not_ok[min(tally.not_ok, key=tally.not_ok.__getitem__)]
            tally.not_ok[text] = tally.not_ok.get(text, 0) + 1

    def count_wear(self, seat: int, change: Change) -> None:
        for tally in self._tallies:
            wear = tally.buttons.setdefault(seat, Wear())
            wear.presses += change.closed
            wear.bounces += change.bounces

    def count_glitch(self, seat: int) -> None:
        # Noise on a pin with nothing on it must not pass for a staff button.
        if seat != STAFF or seat in self.figures.ever.buttons:
            for tally in self._tallies:
                tally.buttons.setdefault(seat, Wear()).glitches += 1

    def note_reactions(self, reactions: Mapping[int, float], name: Callable[[int], str]) -> tuple[Line, ...]:
        """Takes in a race's reaction times by seat, and returns the news if a record fell."""
        news: tuple[Line, ...] = ()
        if reactions:
            seat = min(reactions, key=reactions.__getitem__)
            for tally, key in zip(self._tallies, ("records.new_tonight", "records.new_ever"), strict=True):
                if tally.fastest is None or reactions[seat] < tally.fastest.reaction_ms:
                    news = (Line(key, seat, n=round(reactions[seat])),) if tally.fastest else news
                    tally.fastest = Record(name(seat), reactions[seat])
        return news

    def note_best(self, what: str, score: int, seat: int, name: str) -> tuple[Line, ...]:
        """Takes in a score, and says how it stands against the house record."""
        record = self.figures.ever.bests.get(what)
        for tally in self._tallies:
            if what not in tally.bests or score > tally.bests[what].score:
                tally.bests[what] = Best(name, score)
        if record is None or score > record.score:
            return (Line("records.new_best" if record else "records.first_best", seat, n=score),)
        return Line("records.score", seat, n=score), Line("records.best_stands", n=record.score, text=record.name)

    def take_back_names(self, unfit: Callable[[str], bool], stand_in: str) -> None:
        for tally in self._tallies:
            if tally.fastest and unfit(tally.fastest.name):
                tally.fastest = structs.replace(tally.fastest, name=stand_in)
            tally.bests = {
                what: Best(stand_in, best.score) if unfit(best.name) else best for what, best in tally.bests.items()
            }

    def standing(self) -> tuple[Line, ...]:
        return tuple(
            Line(key, n=round(tally.fastest.reaction_ms), text=tally.fastest.name)
            for tally, key in zip(self._tallies, ("records.tonight", "records.ever"), strict=True)
            if tally.fastest
        )

    def tonight(self) -> tuple[Line, ...]:
        tally = self.figures.tonight
        worn = [
            Line("figures.worn", seat, n=wear.bounces // wear.presses)
            if wear.bouncy
            else Line("figures.glitching", seat, n=wear.glitches)
            for seat, wear in self.figures.worn.items()
        ]
        waved_off = sorted(tally.not_ok.items(), key=lambda item: -item[1])
        return (
            Line("figures.games", n=sum(tally.games.values())),
            Line("figures.players", n=tally.players),
            *self.standing(),
            *(worn or [Line("figures.buttons_fine")]),
            *(Line("figures.not_ok", n=count, text=text[:60]) for text, count in waved_off[:10]),
        )
