from pathlib import Path

import click
import msgspec

from partybox.cli.options import PATH
from partybox.messages.errors import Problem
from partybox.messages.units import MS
from partybox.table.judge import Run, Verdict, judge
from partybox.table.traces import read_trace
from partybox.text_files import decode_text, read_start

LARGEST_FILE = 5_000_000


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
        verdict = judge(
            read_trace(decode_text(content), {key: text for key, text in facts.items() if text is not None})
        )
    except Problem as problem:
        raise Problem(f"{trace}: {problem}") from None
    click.echo(_as_json(verdict) if as_json else _in_words(verdict))


def _times(run: Run) -> tuple[float | None, float | None]:
    return run.presses[0] / MS if run.presses else None, None if run.finish is None else run.finish / MS


def _as_json(verdict: Verdict) -> str:
    racers = [
        {"seat": run.seat, "reaction_ms": _times(run)[0], "finish_ms": _times(run)[1], "false_start": run.false_start}
        for run in verdict.runs
    ]
    return msgspec.json.encode({"racers": racers, "last": verdict.picked}).decode()


def _in_words(verdict: Verdict) -> str:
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
            rows.append(f"Seats {', '.join(map(str, seats))} race again.")
    return "\n".join(rows)
