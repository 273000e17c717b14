"""A pytest plugin: it keeps the tests that speak of a sample, and lists in opened.txt the files that were opened."""

import inspect
import re
import sys
from pathlib import Path

from hypothesis import is_hypothesis_test

opened = set()
sys.addaudithook(lambda event, arguments: opened.add(str(arguments[0])) if event == "open" else None)


def pytest_collection_modifyitems(items):
    items[:] = [
        item
        for item in items
        if re.search(r"(?i)\bsamples?\b", inspect.getsource(item.function)) and not is_hypothesis_test(item.function)
    ]


def pytest_sessionfinish():
    Path("opened.txt").write_text("\n".join(opened), errors="replace")
