"""In a network of its own, joins a phone to the box by a cable, and pulls that out in the middle of a touch.

The box is in this namespace, and Chromium in one named "phone". Nothing can leave the two.
"""

import contextlib
import socket
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from partybox.cards.card import Card
from tests.waiting import eventually
from tests.web.bar import Bar
from tests.web.browsing import pair, see, touch
from tests.web.conftest import CHROMIUM, QUIET

BOX, PHONE = "10.42.0.1", "10.42.0.2"
HUSH = Card("bonus", "Everybody whispers.")


def run(*commands):
    for command in commands:
        subprocess.run(command.split(), check=True)


@contextlib.contextmanager
def deaf(end):
    """What this end sends is lost, and nobody is told, as on a Wi-Fi that has faded."""
    ip, to = ("ip", PHONE) if end == "box" else ("ip -n phone", BOX)
    run(f"{ip} neighbour replace {to} lladdr 02:00:00:00:00:99 dev {end}0")
    yield
    run(f"{ip} neighbour delete {to} dev {end}0")


def give_up_on_the_socket(page):
    """Two of the page's pings go unanswered."""
    for _ in range(3):
        page.clock.fast_forward(4000)
    expect(page.locator("body")).to_have_attribute("data-offline", "true")


assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], "run this under unshare --net"
folder = Path(sys.argv[1])
run(
    "mount -t tmpfs none /run",
    "ip netns add phone",
    "ip link add box0 type veth peer name phone0 netns phone",
    f"ip address add {BOX}/24 dev box0",
    f"ip -n phone address add {PHONE}/24 dev phone0",
    # An IPv6 address would come a moment later, and Chromium drops whatever it is loading when addresses change.
    "ip -n phone link set phone0 addrgenmode none",
    "ip link set lo up",
    "ip link set box0 up",
    "ip -n phone link set phone0 up",
)
(chromium := folder / "chromium").write_text(f'#!/bin/sh\nexec ip netns exec phone {CHROMIUM} "$@"\n')
chromium.chmod(0o700)

with contextlib.closing(Bar(folder / "box", web_address=BOX)) as bar, sync_playwright() as playwright:

    def bonuses():
        return bar.do(lambda party: len(party.game.holdings[1].bonuses))

    browser = playwright.chromium.launch(executable_path=chromium, args=[*QUIET, "--no-proxy-server"])
    page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True)
    page.on("requestfailed", lambda request: print(request.url, request.failure, file=sys.stderr))
    page.clock.install()
    page.goto(bar.online().table.night.venue.online.link)
    pair(bar.steady().join(1, 2), page, 1, "Fox")
    bar.do(lambda party: party.yorsh().game.holdings[1].bonuses.extend([HUSH] * 2))
    see(page, HUSH.text, "linked")

    # The touch arrives and its answer doesn't, so the page sends it again.
    with deaf("box"):
        touch(page, "Play")
        eventually(lambda: bonuses() == 1)
        give_up_on_the_socket(page)
        see(page, "hasn't answered yet", "unanswered")
    expect(page.get_by_text("hasn't answered yet")).to_be_hidden()
    expect(page.locator("#hand-title")).to_contain_text("1 card")
    expect(page.locator("#toast")).to_be_empty()
    assert bonuses() == 1

    # The name doesn't arrive until the link is back.
    touch(page, "Fox")
    page.get_by_role("textbox").fill("Sam")
    with deaf("phone"):
        touch(page, "Save")
        give_up_on_the_socket(page)
        expect(page.get_by_role("dialog")).to_contain_text("hasn't answered yet")
        assert bar.tv.seats[0].name == "Fox"
    expect(page.locator("#me")).to_have_text("Sam")
    expect(page.get_by_role("dialog")).to_be_hidden()

    # The link is plainly down, and the game goes on by button.
    bar.do(lambda party: party.until_line("yorsh.your_turn"))
    see(page, "Do it", "turn")
    run("ip link set box0 down")
    give_up_on_the_socket(page)
    touch(page, "Do it")
    see(page, "That wasn't sent", "not-sent")
    bar.do(lambda party: party.pick("do_it"))
    run("ip link set box0 up")
    see(page, "Done", "caught-up")
