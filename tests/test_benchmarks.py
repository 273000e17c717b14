"""Most benchmarks take minutes, so the tests only see to it that they still find what they measure."""

import importlib
from pathlib import Path

import pytest

from benchmarks.broken_rules import BREAKS

ROOT = Path(__file__).parents[1]
NEED_MORE_PACKAGES = {"speech_clarity"}
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in sorted((ROOT / "benchmarks").rglob("*.py"))
    if path.stem not in {"__main__", *NEED_MORE_PACKAGES}
]


@pytest.mark.parametrize("module", MODULES)
def test_a_benchmark_loads_and_says_what_it_is_for(module):
    assert importlib.import_module(module).__doc__


def test_every_rule_that_is_broken_on_purpose_is_still_written_as_the_benchmark_expects():
    sources = {broken: (ROOT / "partybox" / broken.file).read_text("utf-8") for broken in BREAKS}
    assert [broken.what for broken, source in sources.items() if source.count(broken.right) != 1] == []
