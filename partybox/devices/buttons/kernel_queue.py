"""The thread of a backend whose edges wait, already stamped, in the kernel's queue."""

import logging
import os
import select
import threading
import time
from abc import ABC, abstractmethod

from partybox.messages.inputs import CaughtUp, EdgesLost, Notice, Send
from partybox.words import phrase

CATCH_UP, STOP = b"c", b"s"

log = logging.getLogger(__name__)


class KernelQueueReader(ABC):
    def __init__(self, send: Send) -> None:
        self._send = send
        self._orders, self._order = os.pipe()
        self._thread = threading.Thread(target=self._watch, name="buttons", daemon=True)
        self._thread.start()

    @abstractmethod
    def _waits_for(self) -> tuple[list[int], float | None]:
        """The descriptors to sleep on, and for how many seconds at most."""

    @abstractmethod
    def _read(self) -> None:
        """Sends all that is in the queue, without waiting for more."""

    @abstractmethod
    def _release(self) -> None: ...

    def catch_up(self) -> None:
        os.write(self._order, CATCH_UP)

    def poll(self, racing: bool) -> None:
        return None

    def close(self) -> None:
        if self._thread.is_alive():
            os.write(self._order, STOP)
            self._thread.join()
            os.close(self._order)
            os.close(self._orders)
            self._release()

    def _watch(self) -> None:
        working = True
        orders = b""
        while STOP not in orders:
            descriptors, timeout = self._waits_for() if working else ([], None)
            ready, _, _ = select.select([self._orders, *descriptors], [], [], timeout)
            orders = os.read(self._orders, 64) if self._orders in ready else b""
            now = time.monotonic_ns()
            try:
                if working:
                    self._read()
            except OSError:
                working = False
                log.exception("the buttons can't be read")
                self._send(EdgesLost(at=now))
                self._send(Notice(at=now, topic="buttons", text=phrase("notices.buttons_failed")))
            for _ in range(orders.count(CATCH_UP)):
                self._send(CaughtUp(at=now))
