import os
import socket
import time

from partybox.devices.systemd import Supervisor
from partybox.messages.units import MS


def heard(listener):
    listener.setblocking(False)
    messages = []
    while True:
        try:
            messages.append(listener.recv(100))
        except BlockingIOError:
            return messages


def test_systemd_hears_readiness_feeding_and_stopping(systemd):
    supervisor = Supervisor()
    supervisor.ready()
    supervisor.feed()
    supervisor.stopping()
    assert heard(systemd) == [b"READY=1", b"WATCHDOG=1", b"STOPPING=1"]
    assert supervisor.interval_ns == 100 * MS


def test_a_busy_loop_feeds_twice_an_interval_and_no_more(systemd, monkeypatch):
    supervisor = Supervisor()
    for now in range(0, 300 * MS, MS):
        monkeypatch.setattr(time, "monotonic_ns", lambda now=now: now)
        supervisor.feed()
    assert heard(systemd) == [b"WATCHDOG=1"] * 6


def test_slow_work_holds_the_watchdog_off_only_until_the_loop_turns_again(systemd):
    supervisor = Supervisor()
    supervisor.feed()
    supervisor.allow_time()
    supervisor.feed()
    assert heard(systemd) == [b"WATCHDOG=1", b"EXTEND_TIMEOUT_USEC=120000000", b"WATCHDOG=1"]


def test_an_abstract_socket_works_too(socket_path, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0{socket_path}")
        monkeypatch.setenv("NOTIFY_SOCKET", f"@{socket_path}")
        Supervisor().ready()
        assert heard(listener) == [b"READY=1"]


def test_a_child_process_cant_speak_for_the_box(systemd):
    Supervisor()
    assert not {"NOTIFY_SOCKET", "WATCHDOG_USEC"} & os.environ.keys()


def test_another_processs_watchdog_is_not_fed(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid() + 1))
    supervisor = Supervisor()
    supervisor.feed()
    assert supervisor.interval_ns is None and heard(systemd) == []


def test_a_socket_that_has_gone_is_only_logged(systemd, caplog):
    systemd.close()
    Supervisor().ready()
    assert "systemd didn't get READY=1" in caplog.text


def test_outside_systemd_nothing_happens(monkeypatch, caplog):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    supervisor = Supervisor()
    supervisor.ready()
    supervisor.feed()
    assert supervisor.interval_ns is None and not caplog.text
