from pathlib import Path

import click
import msgspec

from partybox.cli.options import PATH
from partybox.messages.errors import Problem
from partybox.messages.races import Ruling
from partybox.messages.units import MS
from partybox.table.judge import Run, Trace, Verdict, judge
from partybox.table.traces import read_trace
from partybox.text_files import decode_text, read_start

LARGEST_FILE = 5_000_000
RULINGS = {
    "time": "{names} came {end}",
    "presses": "{names} came {end}, on the number of presses",
    "coin": "{names} came {end}, on the toss of a coin",
    "again": "{names} raced again",
    "shared": "{names} shared {end} place",
    "nobody": "nobody pressed",
}


@click.command()
@click.argument("trace", type=PATH)
@click.option("--seats", metavar="1,2,3", help="Who raced.  [default: every seat in the file]")
@click.option("--presses", metavar="N", help="Presses needed to finish.  [default: 5]")
@click.option("--wait-ms", metavar="MS", help="How long before the cue the wait began.  [default: 2000]")
@click.option("--limit-ms", metavar="MS", help="The time limit.  [default: 6000]")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
def race(trace: Path, as_json: bool, **facts: str | None) -> None:
    """Judge a recorded race, with the code that judges a live one."""
    content = read_start(trace, LARGEST_FILE + 1)
    try:
        if len(content) > LARGEST_FILE:
            raise Problem(f"it is over {LARGEST_FILE // 1_000_000} MB, which no race's trace is: check the name")
        raced = read_trace(decode_text(content), {key: text for key, text in facts.items() if text is not None})
    except Problem as problem:
        raise Problem(f"{trace}: {problem}") from None
    verdict = _settled(judge(raced), raced)
    click.echo(_as_json(verdict, raced) if as_json else _in_words(verdict, raced))


def _settled(verdict: Verdict, trace: Trace) -> Verdict:
    """The edges leave some seats level, and the table's ruling says what became of them."""
    ruling = trace.ruling
    if ruling and trace.looks_for == "last" and ruling.picked and set(ruling.picked) < set(verdict.picked):
        return Verdict(verdict.runs, ruling.picked, None)
    return verdict


def _times(run: Run) -> tuple[float | None, float | None]:
    return run.presses[0] / MS if run.presses else None, None if run.finish is None else run.finish / MS


def _as_json(verdict: Verdict, trace: Trace) -> str:
    racers = [
        {"seat": run.seat, "reaction_ms": _times(run)[0], "finish_ms": _times(run)[1], "false_start": run.false_start}
        for run in verdict.runs
    ]
    table = trace.ruling and msgspec.structs.asdict(trace.ruling) | {"looks_for": trace.looks_for}
    return msgspec.json.encode({"racers": racers, "last": verdict.picked, "table": table}).decode()


def _in_words(verdict: Verdict, trace: Trace) -> str:
    rows = ["seat  reaction ms  finish ms"]
    for run in verdict.runs:
        reaction, finish = ("-" if time is None else f"{time:.3f}" for time in _times(run))
        rows.append(f"{run.seat:>4}  {reaction:>11}  {finish:>9}{'  false start' * run.false_start}")
    match verdict.picked:
        case []:
            rows.append("Nobody pressed.")
        case [seat]:
            rows.append(
                f"Seat {seat} is last" + ("." if verdict.margin is None else f", by {verdict.margin / MS:.3f} ms.")
            )
        case seats:
            outcome = "are level for last" if trace.ruling else "race again"
            rows.append(f"Seats {', '.join(map(str, seats))} {outcome}.")
    if trace.ruling:
        rows.append(_ruling_in_words(trace.ruling, trace.looks_for))
    return "\n".join(rows)


def _ruling_in_words(ruling: Ruling, end: str) -> str:
    names = " and ".join(f"{ruling.names.get(seat, '')} (seat {seat})".strip() for seat in ruling.picked)
    told = (
        f"At the table, in {ruling.game}, heat {ruling.heat}: {RULINGS[ruling.grounds].format(names=names, end=end)}."
    )
    # A file's names must not drive the terminal.
    return "".join(filter(str.isprintable, told))
