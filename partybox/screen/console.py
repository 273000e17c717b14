"""The Linux console that the box runs on when there is no desktop.

SDL mutes that console's keyboard, so that an encoder's keys can't type into it or switch away from it. That also mutes
Ctrl+Alt+F2, and SDL doesn't act on those keys itself.
"""

import contextlib
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

import pygame

ACTIVE = Path("/sys/class/tty/tty0/active")
STDIN = 0
VT_ACTIVATE, KDSKBMODE, K_UNICODE = 0x5606, 0x4B45, 3
"""From linux/vt.h and linux/kd.h. They need no privilege on the process's own terminal."""
NUMBERS = {getattr(pygame, f"K_F{number}"): number for number in range(1, 7)}


class Console:
    """It does nothing unless the box was started on a console, as the service is."""

    def __init__(self) -> None:
        self._number = _own_number()

    @property
    def hidden(self) -> bool:
        """Whether another console has the screen."""
        try:
            return self._number is not None and ACTIVE.read_text().strip() != f"tty{self._number}"
        except OSError:
            return False

    def come_forward(self) -> None:
        """Claims the console and puts it in front. Otherwise the game would cover a login that still gets the keys."""
        if not self._number:
            return
        _claim()
        if self.hidden:
            self._switch_to(self._number)

    def obey(self, keys: Iterable[pygame.Event]) -> None:
        for key in keys:
            held = getattr(key, "mod", 0)
            if key.type == pygame.KEYDOWN and key.key in NUMBERS and held & pygame.KMOD_CTRL and held & pygame.KMOD_ALT:
                self._switch_to(NUMBERS[key.key])

    def _switch_to(self, number: int) -> None:
        if self._number and sys.platform == "linux":
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.ioctl(STDIN, VT_ACTIVATE, number)


def _claim() -> None:
    """Makes standard input the process's own terminal, which is where SDL looks. Under a shell it is that already."""
    if sys.platform == "linux" and os.getsid(0) == os.getpid():
        import fcntl
        import termios

        with contextlib.suppress(OSError, termios.error):
            fcntl.ioctl(STDIN, termios.TIOCSCTTY, 0)
            # Nothing is muted while there is no TV, and many encoders have both Ctrl and C.
            modes = termios.tcgetattr(STDIN)
            modes[3] &= ~(termios.ISIG | termios.ECHO)
            termios.tcsetattr(STDIN, termios.TCSANOW, modes)
            # A run that crashed has left the keyboard muted, and SDL would put that back when it ends.
            fcntl.ioctl(STDIN, KDSKBMODE, K_UNICODE)


def _own_number() -> int | None:
    if sys.platform != "linux":
        return None
    try:
        found = re.fullmatch(r"/dev/tty([1-9]\d?)", os.ttyname(STDIN))
    except OSError:
        return None
    return int(found[1]) if found else None
