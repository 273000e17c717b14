import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from partybox.cli.race import race
from partybox.messages.errors import Problem
from partybox.table.judge import judge
from partybox.table.traces import read_trace

SAMPLE = Path(__file__).parent / "samples" / "race-1.csv"
PLAIN = "ms,seat,closed\n212.5,1,1\n260,1,0\n300,2,1\n"


def verdict(path, *flags):
    return json.loads(CliRunner().invoke(race, [str(path), "--json", *flags], catch_exceptions=False).stdout)


def test_a_trace_of_format_1_is_judged():
    assert verdict(SAMPLE) == {
        "racers": [
            {"seat": 1, "reaction_ms": 212.4, "finish_ms": 1371.0, "false_start": True},
            {"seat": 3, "reaction_ms": 305.25, "finish_ms": 1000.125, "false_start": False},
            {"seat": 4, "reaction_ms": 871.0, "finish_ms": 871.0, "false_start": False},
        ],
        "last": [1],
        "table": None,
    }


def test_a_trace_of_format_2_gives_the_tables_verdict_until_a_flag_makes_it_another_race():
    sample = SAMPLE.with_name("race-2.csv")
    judged = verdict(sample)
    assert (judged["last"], judged["table"]["names"]) == ([3], {"2": "Owl", "3": 'Zoë, "Z"'})
    told = CliRunner().invoke(race, [str(sample)]).stdout
    assert 'heat 2: Zoë, "Z" (seat 3) came last, on the toss of a coin.' in told and "again" not in told
    assert (verdict(sample, "--limit-ms", "900")["last"], verdict(sample, "--limit-ms", "900")["table"]) == (
        [2, 3],
        None,
    )


@pytest.mark.parametrize(
    ("flags", "last"),
    [
        (["--wait-ms", "300"], [3]),
        (["--presses", "1", "--seats", "3,4"], [4]),
        (["--limit-ms", "800"], [3, 4]),
        (["--seats", "1,2"], [2]),
        (["--seats", "5,6"], []),
    ],
)
def test_flags_override_what_the_trace_says(flags, last):
    assert verdict(SAMPLE, *flags)["last"] == last


def test_without_json_the_verdict_is_in_words():
    assert CliRunner().invoke(race, [str(SAMPLE)]).stdout.endswith("Seat 1 is last, by 370.875 ms.\n")


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode("utf-16"),
        "".join(f",{line},\n" for line in ["# wait_ms=2000", *PLAIN.split()]).encode(),
        PLAIN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        PLAIN.replace(",", ";").replace(".", ",").encode(),
        b'Friday\'s race\n"Seat", MS ,closed,note\n2,300,TRUE,late\n1,260,0,\n1.0,212.5,1,\n',
    ],
)
def test_a_trace_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "plain.csv").write_text(PLAIN)
    (tmp_path / "saved.csv").write_bytes(content)
    assert verdict(tmp_path / "saved.csv", "--presses", "1") == verdict(tmp_path / "plain.csv", "--presses", "1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "heading row is missing"),
        ("212,1,1\n", "heading row is missing"),
        (PLAIN + "soon,1,1", "line 5: ms is 'soon'"),
        (PLAIN + "nan,1,1", "line 5: ms is 'nan'"),
        (PLAIN + "1,9,1", "line 5: seat is '9'"),
        (PLAIN + "1,1,2", "line 5: closed is '2'"),
        (PLAIN + "1,1", "line 5 has 2 columns"),
        (PLAIN + "212,4,1,1", "line 5 has 4 columns"),
        ("# seats=1\n,2\n" + PLAIN, "line 2 has broken off"),
        ("# seats=1,\n2\n" + PLAIN, "line 2 has broken off"),
        ("# grounds=whim\n" + PLAIN, "grounds is 'whim'"),
        ("# grounds=coin\n# picked=5\n" + PLAIN, "didn't race"),
        ("# presses=0\n" + PLAIN, "presses is '0'"),
        ("# wiat_ms=5\n" + PLAIN, "wiat_ms"),
        ("# format=3\n" + PLAIN, "upgrade"),
    ],
)
def test_a_faulty_trace_is_refused_by_its_line(text, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        read_trace(text, {})


@given(st.lists(st.text('0123456789,;.-:="#\x00 e\r', max_size=12) | st.sampled_from(SAMPLE.read_text().split("\n"))))
def test_any_text_is_either_judged_or_refused(lines):
    try:
        trace = read_trace("\n".join(lines), {})
    except Problem as problem:
        assert str(problem)
    else:
        assert set(judge(trace).picked) <= set(trace.presses)


@pytest.mark.parametrize(
    "broken", ["# seats=1,2\n,3", "# seats=1,\n2,3", '"# seats=1\n2"', "# seats=\n1", "# se\nats=1"]
)
def test_a_fact_with_a_line_break_in_it_is_named_by_its_line(broken):
    with pytest.raises(Problem, match=r"^line 2 "):
        read_trace(f"{broken}\n{PLAIN}", {})


def test_a_fact_with_two_values_is_named_by_its_line():
    with pytest.raises(Problem, match=r"^line 2 gives `# seats=` a second value"):
        read_trace(f"# seats=1,2\n# seats=3\n{PLAIN}", {})
