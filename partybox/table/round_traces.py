"""All that a round's verdict depends on, and that as a JSON file. Times are nanoseconds from the round's start."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from partybox.messages.errors import Problem
from partybox.messages.presses import BRIEFEST, Press
from partybox.messages.seats import SEATS
from partybox.messages.units import MS
from partybox.rules.placing import Result, judge_round
from partybox.rules.rounds import Round
from partybox.table.contact import Contact
from partybox.table.judge import TraceEdge

FORMAT = 1
# Judging takes time by these. No round comes near either.
LARGEST_DEAL = 10_000
MOST_PRESSES = 2_000
"""Of one seat."""


class RoundTrace(Struct):
    format: int
    round: str
    deal: Any
    debounce: int
    edges: list[TraceEdge]


class PressLog:
    """One seat's presses so far. A burst that hasn't ended counts as it stands, so that its animal answers at once.

    A press or a release that turns out to be a glitch is taken back.
    """

    def __init__(self, debounce: int) -> None:
        self._contact, self._debounce = Contact(), debounce
        self._settled: tuple[Press, ...] = ()
        self._undo: tuple[int, tuple[Press, ...]] | None = None
        """When the last change came, and the presses before it."""

    def take(self, at: int, closed: bool) -> tuple[Press, ...]:
        contact = self._contact
        if change := contact.edge(at, closed, self._debounce):
            undo = None if self._undoes(change.at) else (change.at, self._settled)
            self._settled, self._undo = self._with(change.at, change.closed), undo
        assert contact.burst_began is not None
        return self._settled if contact.level == contact.closed else self._with(contact.burst_began, contact.level)

    def _undoes(self, at: int) -> bool:
        return self._undo is not None and at - self._undo[0] < BRIEFEST

    def _with(self, at: int, closed: bool) -> tuple[Press, ...]:
        if self._undo and self._undoes(at):
            return self._undo[1]
        presses, ms = self._settled, at / MS
        if closed:
            return (*presses, Press(ms))
        # One that was over before the start is none of the round's business.
        return (*presses[:-1], Press(presses[-1].down, ms)) if ms > 0 else presses[:-1]


def presses_in(edges: Iterable[TraceEdge], seats: Iterable[int], debounce: int) -> dict[int, tuple[Press, ...]]:
    logs = {seat: PressLog(debounce) for seat in seats}
    presses: dict[int, tuple[Press, ...]] = dict.fromkeys(logs, ())
    for at, seat, closed in sorted(edges, key=lambda edge: edge.at):
        if seat in logs:
            presses[seat] = logs[seat].take(at, closed)
            if len(presses[seat]) > MOST_PRESSES:
                raise Problem(
                    f"seat {seat} presses over {MOST_PRESSES:,} times, as nobody can: use the file as it was kept"
                )
    return presses


def write_round_trace(round: Round, debounce: int, edges: list[TraceEdge]) -> str:
    return msgspec.json.encode(RoundTrace(FORMAT, round.name, round, debounce, edges)).decode() + "\n"


def replay_round(content: bytes, rounds: Mapping[str, type[Round]]) -> tuple[Round, Result]:
    try:
        if (format := msgspec.json.decode(content, type=_Versioned).format) != FORMAT:
            raise Problem(f"it is in format {format}, and this Partybox reads format {FORMAT}: upgrade Partybox")
        trace = msgspec.json.decode(content, type=RoundTrace)
        if trace.round not in rounds:
            raise Problem(f"the round {trace.round[:40]!r} is not installed: `partybox games` lists those that are")
        if len(deal := msgspec.json.encode(trace.deal)) > LARGEST_DEAL:
            raise Problem(
                f"its deal is over {LARGEST_DEAL // 1000} kB, which no round's is: use the file as it was kept"
            )
        round = msgspec.json.decode(deal, type=rounds[trace.round])
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise Problem(f"it is not a round's trace ({error}): name a file from the data folder's rounds/") from None
    if len(set(round.seats) & set(SEATS)) != len(round.seats):
        raise Problem(
            f"its seats must be different numbers from {SEATS[0]} to {SEATS[-1]}: use the file as it was kept"
        )
    try:
        return round, judge_round(round, presses_in(trace.edges, round.seats, trace.debounce))
    except (LookupError, ArithmeticError, ValueError) as error:
        raise Problem(
            f"its deal is not one that {trace.round} makes ({error!r}): use the file as it was kept"
        ) from None


class _Versioned(Struct):
    format: int
