"""In a network of its own, runs the hotspot's files on the real programs, and does what Android does on joining."""

import configparser
import contextlib
import http.client
import ipaddress
import os
import socket
import struct
import subprocess
import sys

from partybox.devices import hotspot
from tests.appliance.needs import ROOT
from tests.waiting import eventually

HOST = "connectivitycheck.gstatic.com"
A, AAAA = 1, 28


def unit(name, section):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(ROOT / "systemd" / "units" / name)
    return parser[section]


def look_up(host, kind):
    """The answer's error code, and its IPv4 address if it has one."""
    name = b"".join(bytes([len(label)]) + label.encode() for label in [*host.split("."), ""])
    with socket.socket(type=socket.SOCK_DGRAM) as line:
        line.settimeout(20)
        line.connect(("127.0.0.1", 53))
        line.send(struct.pack("!6H", 1, 0x100, 1, 0, 0, 0) + name + struct.pack("!2H", kind, 1))
        answer = line.recv(512)
    return answer[3] & 0xF, socket.inet_ntoa(answer[-4:]) if answer[7] else None


def check(address):
    with contextlib.closing(http.client.HTTPConnection(address, timeout=20)) as connection:
        connection.request("GET", "/generate_204", headers={"Host": HOST})
        response = connection.getresponse()
        return response.status, response.getheader("Location")


def once_it_listens(ask):
    def attempt():
        with contextlib.suppress(ConnectionRefusedError):
            return ask()

    return eventually(attempt, every=0.02)


assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], "run this under unshare --net"
os.environ["RUNTIME_DIRECTORY"] = folder = sys.argv[1]
listening = unit("partybox-sign-in.socket", "Socket")
answering = unit("partybox-sign-in@.service", "Service")["ExecStart"].replace("/run/partybox", folder)
answering = answering.replace("/usr/local/lib/partybox-", f"{ROOT}/systemd/hotspot/")
subprocess.run(f"ip link set lo up && {listening['ExecStartPre']}", shell=True, check=True)
with contextlib.ExitStack() as running:
    for command in (
        f"dnsmasq --no-daemon --no-resolv --no-hosts --conf-file={ROOT}/systemd/hotspot/dnsmasq.conf",
        f"systemd-socket-activate --accept --inetd --listen={listening['ListenStream']} {answering}",
    ):
        running.callback(running.enter_context(subprocess.Popen(command.split())).terminate)
    _, address = once_it_listens(lambda: look_up(HOST, A))
    private = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16")
    assert not any(ipaddress.ip_address(address) in ipaddress.ip_network(network) for network in private)
    assert look_up(HOST, AAAA) == (0, None)
    # An iPhone reaches the box by itself, and a sign-in window would only be in its way.
    assert look_up("captive.apple.com", A)[1] is None
    assert once_it_listens(lambda: check(address)) == (503, None)
    hotspot.publish_link("http://10.42.0.1:8081/")
    assert check(address) == (302, "http://10.42.0.1:8081/")
    hotspot.publish_link("")
    assert check(address) == (503, None)
