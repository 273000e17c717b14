import socket
import subprocess
import sys
import time

import ifaddr
import pytest

from partybox.web import address, server
from tests.waiting import eventually

WITHOUT_WEB = """
import pathlib, sys, time
from partybox.messages.inputs import Edge
from partybox.cli import main
from tests.daemon.live import running
from tests.waiting import eventually
with running(pathlib.Path(sys.argv[1]), buttons="mock", voice="off") as daemon:
    daemon.post(Edge(time.monotonic_ns() - 50_000_000, 1, True))
    daemon.post(Edge(time.monotonic_ns(), 1, False))
    eventually(lambda: daemon.box.view.seats)
print([name for name in sys.modules if name.startswith(("aiohttp", "partybox.web"))])
"""


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(server, "LOOK_AGAIN", 0.02)


def games_go_on(bar):
    return bar.join(1, 2).do(lambda party: party.beer().view.game) == "beer"


def test_a_taken_port_gives_a_notice_until_it_comes_free(open_bar):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        bar = open_bar(port=port)
        assert eventually(lambda: bar.tv.notices) == (f"No phones: port {port} is taken. Choose another web_port",)
        assert games_go_on(bar) and not bar.table.night.venue.online.link
    assert bar.online().http("GET", "/")[0] == 200
    assert bar.do(lambda party: party.view.notices) == ()


def test_an_address_that_the_box_hasnt_got_gives_a_notice(open_bar):
    bar = open_bar(web_address="192.0.2.1")
    assert "not at 192.0.2.1" in eventually(lambda: bar.tv.notices)[0]
    assert games_go_on(bar)


def test_the_link_follows_a_network_that_goes_down_and_comes_back_elsewhere(bar, monkeypatch):
    bar.join(1)
    monkeypatch.setattr(address, "link", lambda *_: "")
    eventually(lambda: bar.tv.notices == ("No phones: the box is not on a network",) and not bar.tv.link)
    monkeypatch.setattr(address, "link", lambda *_: "http://10.42.0.1:8080/")
    eventually(lambda: bar.tv.link == "http://10.42.0.1:8080/" and not bar.tv.notices)


def test_staff_switch_the_pages_off_and_on_and_a_phone_keeps_its_seat(bar):
    phone = bar.join(1, 2).pair(1)
    bar.do(lambda party: party.box.change_settings({"web": "off"}))
    eventually(lambda: not bar.table.night.venue.online.link)
    phone.wait_until_cut()
    with pytest.raises(ConnectionRefusedError):
        bar.http("GET", "/")
    bar.do(lambda party: party.box.change_settings({"web": "on"}))
    assert bar.online().phone(phone.token).hand["seat"] == 1


def test_the_pages_rest_during_a_race_but_not_for_long(bar, monkeypatch):
    monkeypatch.setattr("partybox.web.LONGEST_HUSH", 0.3)
    phone = bar.join(1, 2).phone()
    phone.until(lambda: phone.page["room"]["open"])
    began = time.monotonic()
    bar.do(lambda party: party.start("Yorsh").until(lambda: party.phase == "go"))
    phone.until(lambda: not phone.page["room"]["open"])
    assert time.monotonic() - began >= 0.3 and bar.tv.stage.phase == "go"


@pytest.mark.parametrize(
    ("adapters", "link"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, ""),
        ({"docker0": "172.17.0.1", "wg0": "10.0.0.2", "eth0": "192.168.1.9"}, "http://192.168.1.9:8080/"),
        ({"eth0": "10.1.1.1", "wlan0": "192.168.1.7"}, "http://192.168.1.7:8080/"),
        ({"wlan0": "10.1.1.1", "ap0": "10.42.0.1"}, "http://10.42.0.1:8080/"),
    ],
)
def test_the_link_is_on_the_network_that_phones_are_likeliest_to_share(monkeypatch, adapters, link):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert address.link("0.0.0.0", 8080) == link
    assert bool(address.link("10.1.1.1", 8080)) == ("10.1.1.1" in adapters.values())
    assert address.link("::1", 80) == "http://[::1]/"


def test_with_web_off_aiohttp_is_never_imported(tmp_path, pytestconfig):
    command = [sys.executable, "-c", WITHOUT_WEB, str(tmp_path)]
    assert subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True, timeout=60).split()[-1] == "[]"
