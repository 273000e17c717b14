"""The verdict on a race, from the edges' own timestamps alone. All times count from the cue."""

from typing import Literal, NamedTuple

from msgspec import Struct, field

from partybox.messages.races import Ruling
from partybox.messages.units import MS, SECOND
from partybox.table.contact import Contact

TOO_QUICK = 100 * MS
"""Nobody reacts faster than this, so an earlier press is a false start."""
FALSE_START_PENALTY = SECOND


class TraceEdge(NamedTuple):
    at: int
    seat: int
    closed: bool


class Trace(Struct):
    """All that a verdict depends on. Every contact starts open."""

    presses: dict[int, int]
    """The racers, and how many presses each needs to finish."""
    edges: list[TraceEdge] = field(default_factory=list)
    wait: int = 2 * SECOND
    limit: int = 6 * SECOND
    head_starts: dict[int, int] = field(default_factory=dict)
    resolution: int = MS // 10
    debounce: int = 5 * MS
    looks_for: Literal["first", "last"] = "last"
    """What the game wanted to know. Either can be judged from any trace."""
    ruling: Ruling | None = None
    """What the table said. The edges can't tell which heat it was, or how a coin fell."""


class Run(Struct, frozen=True):
    seat: int
    presses: tuple[int, ...]
    """The presses that counted."""
    finish: int | None
    """With any penalty and head start."""
    false_start: bool


class Verdict(Struct, frozen=True):
    runs: tuple[Run, ...]
    picked: tuple[int, ...]
    """One seat if the race is decided, several if they must race again, none if nobody pressed."""
    margin: int | None


def judge(trace: Trace, looks_for: Literal["first", "last"] = "last") -> Verdict:
    runs = tuple(run_of(trace, seat) for seat in sorted(trace.presses))
    if not any(run.presses or run.false_start for run in runs):
        return Verdict(runs, (), None)
    finishes = {run.seat: run.finish for run in runs if run.finish is not None}
    unfinished = tuple(run.seat for run in runs if run.finish is None)
    if not finishes or (unfinished and looks_for == "last"):
        return Verdict(runs, unfinished, None)
    end, *rest = sorted(finishes.values(), reverse=looks_for == "last")
    level = tuple(seat for seat, finish in finishes.items() if abs(finish - end) < max(trace.resolution, 1))
    return Verdict(runs, level, abs(rest[0] - end) if rest else None)


def run_of(trace: Trace, seat: int) -> Run:
    contact = Contact()
    edges = sorted((edge for edge in trace.edges if edge.seat == seat), key=lambda edge: edge.at)
    changes = [*(contact.edge(edge.at, edge.closed, trace.debounce) for edge in edges), contact.settle()]
    presses = [change.at for change in changes if change and change.closed]
    false_start = any(-trace.wait <= at < TOO_QUICK for at in presses)
    counted = [at for at in presses if TOO_QUICK <= at <= trace.limit][: trace.presses[seat]]
    if len(counted) < trace.presses[seat]:
        return Run(seat, tuple(counted), None, false_start)
    finish = counted[-1] + FALSE_START_PENALTY * false_start - trace.head_starts.get(seat, 0)
    return Run(seat, tuple(counted), finish, false_start)
