import contextlib
import itertools
import shutil

import pytest

from partybox.daemon.devices import Devices
from tests.web.bar import Bar

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def leave_out_the_show(monkeypatch):
    """Pictures and sound have tests of their own, and would be most of the time that these take."""
    monkeypatch.setattr(Devices, "show", lambda *_: None)
    monkeypatch.setattr(Devices, "start_sound", lambda *_: None)
    monkeypatch.setattr("partybox.web.phones.GATHER", 0)


@pytest.fixture
def open_bar(tmp_path, monkeypatch):
    leave_out_the_show(monkeypatch)
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:

        def open_bar(**settings):
            return stack.enter_context(contextlib.closing(Bar(tmp_path / f"box{next(numbers)}", **settings)))

        yield open_bar


@pytest.fixture
def bar(open_bar, caplog):
    yield open_bar().online()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs chromium, from the package chromium")
    from playwright.sync_api import sync_playwright  # Not at the top: the arm64 stage loads this file without it.

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def visit(browser, bar):
    with visits(browser, bar) as visit:
        yield visit


@contextlib.contextmanager
def visits(browser, bar):
    """Opens a page on a phone of its own. A script's error, a breach of the policy or an outside request fails."""
    contexts, faults = [], []

    def visit(path="/", width=390, height=750):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, is_mobile=True))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: bar.origin in request.url or faults.append(request.url))
        page.goto(bar.origin + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
