"""Using a page in real Chromium. With PARTYBOX_SHOTS=DIR, each page that is looked at is kept as a picture."""

import itertools
import os
from pathlib import Path

from playwright.sync_api import expect

from tests.waiting import eventually

expect.set_options(timeout=20_000)
numbers = itertools.count(1)


def see(page, text, name):
    """The text is on the page, and nothing is wider than the phone."""
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    keep_picture(page, name)


def keep_picture(page, name):
    if folder := os.environ.get("PARTYBOX_SHOTS"):
        page.wait_for_function("() => [...document.images].every(image => image.complete)")
        whole = not page.locator("dialog[open]").count()
        page.screenshot(path=Path(folder, f"{next(numbers):02}-{name}.png"), full_page=whole)


def touch(page, label):
    page.get_by_role("button", name=label).last.click()


def pair(bar, page, seat, animal):
    touch(page, animal)
    assert page.locator(".code").inner_text() == eventually(lambda: getattr(bar.tv.stage, "code", ""))
    bar.confirm(seat)
    expect(page.locator("#me")).to_have_text(animal)
    return page


def choose_file(page, label, name, content):
    with page.expect_file_chooser() as chooser:
        touch(page, label)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def sign_in(bar, page):
    page.get_by_role("textbox").fill(code := bar.show_owner_code())
    page.get_by_role("textbox").press("Enter")
    expect(page.get_by_role("navigation")).to_be_visible()
    eventually(lambda: getattr(bar.tv.stage, "code", "") != code)
    return page


def tab(page, name):
    page.get_by_role("navigation").get_by_role("button", name=name).click()
