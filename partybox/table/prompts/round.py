"""An all-press round, from its moving picture to its last press. It sees every edge, and draws its own stage."""

from math import ceil
from typing import Literal

from partybox.messages.cues import CatchUp, Glow, Play, Preload
from partybox.messages.inputs import CaughtUp, Edge, EdgesLost, Input, Speaking
from partybox.messages.presses import BRIEFEST, Press
from partybox.messages.units import MS, SECOND
from partybox.messages.view import DEMONSTRATION_MS, Arena, RoundPlay
from partybox.rules.demonstration import demonstration, modelled
from partybox.rules.prompts import AllPress, Answer
from partybox.rules.rounds import Beat, Round
from partybox.rules.words import Line
from partybox.table import timing
from partybox.table.judge import TraceEdge
from partybox.table.prompts.ask import Ask, Hints, Outcome, Remarks
from partybox.table.round_traces import PressLog

SHORTEST_LESSON, LONGEST_LESSON = DEMONSTRATION_MS * MS, 7 * SECOND
READY = SECOND
LONGEST_ROUND_MS = 30_000
"""Whatever the round itself says."""
CALMING_DOWN = 3 * SECOND
"""Until this long after a round, no button is taken to be stuck: holding and smashing are what it asks for."""


class DealtRound(AllPress, frozen=True, kw_only=True):
    deal: Round
    first_time: bool


class Played(Answer, frozen=True):
    """How a round went. It has no `play` if edges were lost."""

    play: RoundPlay | None = None
    edges: tuple[TraceEdge, ...] = ()


class RoundAsk(Ask[DealtRound]):
    timed_to_the_edge = True

    def open(self, prompt: DealtRound, id: int, remarks: Remarks) -> None:
        """A round that anything has interrupted is run again from the start."""
        super().open(prompt, id, remarks)
        deal = prompt.deal
        self._phase: Literal["teach", "ready", "play", "stragglers", "catching_up"] = "teach"
        self._began_at = self._until = self.now
        self._taught_at = self.now + SHORTEST_LESSON
        self._tried: set[int] = set()
        self._edges: dict[int, list[TraceEdge]] = {seat: [] for seat in deal.seats}
        self._logs = {seat: PressLog(self.room.venue.debounce) for seat in deal.seats}
        self._presses: dict[int, tuple[Press, ...]] = dict.fromkeys(deal.seats, ())
        self._beats: list[Beat] = []
        self._sounded: set[Beat] = set()
        guess = modelled(deal)
        self._forecast = RoundPlay(deal, guess, 0, deal.ends_at(guess))
        sounds = {beat.sound for beat in deal.beats(guess)} | {deal.press_sound or ""}
        self.room.outbox.send(Preload(tuple(sorted(sounds - {""}))))
        self.room.buttons.drop_presses()

    @property
    def round(self) -> str:
        return self.prompt.deal.name

    def edge(self, edge: Edge) -> None:
        if edge.floor or edge.seat not in self._edges:
            return
        if self._phase == "teach":
            if edge.closed and edge.seat not in self._tried:
                self._tried.add(edge.seat)
                self.room.outbox.send(Play(f"seat{edge.seat}"))
        elif len(self._edges[edge.seat]) < timing.MOST_EDGES_A_SEAT:
            self._take(edge.seat, edge.at, edge.closed)

    def signal(self, input: Input) -> Outcome:
        if isinstance(input, Speaking) and input.id == self.id and self._phase == "teach":
            self._taught_at = max(self._taught_at, input.at + input.length)
        elif isinstance(input, CaughtUp) and self._phase == "catching_up":
            return self.expire()
        elif isinstance(input, EdgesLost) and self._phase != "teach":
            return Played(0)
        return None

    def deadline(self) -> int:
        if self._phase == "teach":
            latest = self._began_at + LONGEST_LESSON
            untried = self.prompt.first_time and len(self._tried) < len(self._edges)
            return latest if untried else min(self._taught_at, latest)
        return min(self._until, self._due(self._beats[0])) if self._phase == "play" and self._beats else self._until

    def expire(self) -> Outcome:
        now, outbox = self.now, self.room.outbox
        if self._phase == "teach":
            self._get_ready()
        elif self._phase == "ready":
            self._phase = "play"
            self._plan()
        elif self._phase == "play" and self._beats and self._due(self._beats[0]) <= now:
            self._sounded.add(beat := self._beats.pop(0))
            if beat.sound:
                outbox.send(Play(beat.sound))
        elif self._phase == "play":
            self._phase, self._until = "stragglers", now + timing.STRAGGLERS
        elif self._phase == "stragglers":
            self._phase, self._until = "catching_up", now + timing.CATCH_UP
            outbox.send(CatchUp())
        elif self._at(self._end) > now:
            # A press that came late has made it longer.
            self._phase = "play"
            self._plan()
        else:
            edges = tuple(edge for own in self._edges.values() for edge in own)
            return Played(0, play=RoundPlay(self.prompt.deal, self._presses, self._began_at, self._end), edges=edges)
        return None

    def hints(self) -> Hints:
        waiting = Line("hints.try_your_button") if self._asks_to_try else Line("hints.all_together")
        return waiting, Line(f"{self.round}.tap"), Line(f"{self.round}.hold")

    def lamps(self) -> dict[int, Glow]:
        seats = self.prompt.seats
        if self._phase == "teach":
            return {seat: Glow("breathe" if self._asks_to_try and seat not in self._tried else "on") for seat in seats}
        # A beat's moment is rounded up to the nanosecond, so it has always come by now.
        lit = self.prompt.deal.lit(self._presses, (self.now - self._began_at) / MS) if self._phase == "play" else ()
        return dict.fromkeys(lit, Glow("on"))

    def stage(self) -> Arena:
        deal, host, buttons = self.prompt.deal, self.room.host, self.room.buttons
        title, rule = host.text(f"{deal.name}.title"), host.text(f"{deal.name}.rule")
        down = tuple(seat for seat in deal.seats if buttons.is_down(seat, floor=False))
        if self._phase == "teach":
            shown, tried = RoundPlay(*demonstration(type(deal)), self._began_at), tuple(sorted(self._tried))
            return Arena("teach", title, rule, deal.seats, shown, down, self._asks_to_try, tried, self._forecast)
        play = RoundPlay(deal, self._presses, self._began_at)
        return Arena("ready" if self._phase == "ready" else "play", title, rule, deal.seats, play, down)

    @property
    def _asks_to_try(self) -> bool:
        return self._phase == "teach" and self.prompt.first_time

    @property
    def _end(self) -> float:
        return min(self.prompt.deal.ends_at(self._presses), LONGEST_ROUND_MS)

    def _at(self, ms: float) -> int:
        return self._began_at + ceil(ms * MS) + 1

    def _due(self, beat: Beat) -> int:
        """The sound of letting go waits until that is known to be no dropout."""
        let_go = any(own and own[-1].up == beat.at for own in self._presses.values())
        return self._at(beat.at) + BRIEFEST * let_go

    def _get_ready(self) -> None:
        buttons = self.room.buttons
        self._phase = "ready"
        self._began_at = self._until = self.now + READY
        for seat in self._edges:
            if buttons.is_down(seat, floor=False):
                self._take(seat, self.now, True)
        buttons.be_patient_until(self._at(self._end) + CALMING_DOWN)
        self.room.outbox.send(Play("count"))

    def _take(self, seat: int, at: int, closed: bool) -> None:
        before, deal = self._presses[seat], self.prompt.deal
        self._edges[seat].append(TraceEdge(at - self._began_at, seat, closed))
        self._presses = self._presses | {seat: self._logs[seat].take(at - self._began_at, closed)}
        if self._phase != "play":
            return
        self._plan()
        # Bounce shows as the same press coming and going, and must sound only once.
        if (
            len(own := self._presses[seat]) > len(before)
            and (pressed := Beat(own[-1].down, str(seat))) not in self._sounded
        ):
            self._sounded.add(pressed)
            if sound := f"seat{seat}" if deal.press_sound is None else deal.press_sound:
                self.room.outbox.send(Play(sound))

    def _plan(self) -> None:
        """What is still to come depends on the presses, so it is worked out again after each."""
        self._until = self._at(self._end)
        self._beats = sorted(set(self.prompt.deal.beats(self._presses)) - self._sounded)
        self.room.buttons.be_patient_until(self._until + CALMING_DOWN)
