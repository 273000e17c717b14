import socket
import sys
import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def socket_path():
    """Short, because a socket's path may have only about a hundred characters."""
    if sys.platform != "linux":
        pytest.skip("systemd is Linux's")
    with tempfile.TemporaryDirectory() as folder:
        yield str(Path(folder) / "socket")


@pytest.fixture
def systemd(socket_path, monkeypatch):
    """A real socket in the place of systemd's, named in the environment as systemd names it."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(socket_path)
        listener.settimeout(30)
        monkeypatch.setenv("NOTIFY_SOCKET", socket_path)
        monkeypatch.setenv("WATCHDOG_USEC", "400000")
        yield listener
