"""Notices when ALSA keeps running out of sound, which the room hears as crackling."""

import threading
from pathlib import Path

ASOUND = Path("/proc/asound")
CHECKS_IN_A_ROW = 3


class Underruns:
    """SDL gets over an underrun by starting the stream again, and the kernel notes when a stream last started."""

    def __init__(self) -> None:
        self._started = ""
        self._count = 0

    def persist(self) -> bool:
        """To be called at each check, on the thread that opened the device. A single hiccup doesn't count."""
        before, self._started = self._started, _last_start()
        self._count = self._count + 1 if before and before != self._started else 0
        return self._count >= CHECKS_IN_A_ROW


def _last_start() -> str:
    for path in ASOUND.glob("card[0-9]*/pcm*p/sub*/status"):
        try:
            rows = [row.partition(":") for row in path.read_text().splitlines()]
        except OSError:
            continue
        status = {name.strip(): value.strip() for name, _, value in rows}
        if status.get("owner_pid") == str(threading.get_native_id()):
            return status.get("trigger_time", "")
    return ""
