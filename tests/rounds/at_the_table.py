"""Short cuts into Bear Night, and into one of its rounds."""

from partybox.messages.units import MS
from partybox.messages.view import Arena
from tests.table.party import Party


class Night(Party):
    def __init__(self, *seats, rounds=("false_alarm",), **options):
        super().__init__(*seats, rounds=rounds, **options)

    arena = property(lambda self: self.view.stage if isinstance(self.view.stage, Arena) else None)
    stage_of_round = property(lambda self: self.arena and self.arena.phase)
    scores = property(lambda self: [seat.score for seat in self.view.seats])

    def reach(self, phase):
        if self.scene == "lobby":
            self.start("bear")
        self.until(lambda: self.stage_of_round == phase)
        return self

    def tap_for_bears(self, reactions):
        """Plays False Alarm to its result. Each seat taps for every Bear, after its own number of milliseconds."""
        play = self.reach("play").arena.play
        gone = (self.now - play.began_at) / MS
        bears = [leap.at - gone for leap in play.round.leaps if leap.what == "bear" and leap.at > gone]
        taps = [(at + ms, seat) for at in bears for seat, ms in reactions.items()]
        self.edges(*((at + lift, seat, not lift) for at, seat in taps for lift in (0, 60)))
        self.until(lambda: self.stage_of_round != "play")
        return self

    def round(self, reactions):
        """On to the news that follows it."""
        self.tap_for_bears(reactions).until(lambda: not self.arena)
        return self
