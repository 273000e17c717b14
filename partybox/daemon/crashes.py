"""Tells a crash or a hang from a power cut, so that only a saved game that really brings the box down is set aside.

A fatal signal, the watchdog's included, leaves a traceback in a file. A power cut leaves nothing.
"""

import contextlib
import faulthandler
import logging
import os
import traceback
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from partybox.daemon.memory import Memory
from partybox.messages.errors import Problem
from partybox.words import phrase

FILE = "crash.log"
STRIKES = 2

log = logging.getLogger(__name__)


class Strikes(Struct):
    game: int
    """A checksum of the saved game."""
    count: int


@contextlib.contextmanager
def watched(memory: Memory, data_dir: Path) -> Iterator[None]:
    """Deals with the last run's crash, if it had one, and records this run's."""
    path = data_dir / FILE
    with contextlib.ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("a+", encoding="utf-8", errors="replace"))
            file.seek(0)
            report = file.read(20_000)
            file.truncate(0)
        except OSError as error:
            log.warning("crashes can't be recorded in %s: %s", path, error.strerror)
            file = None
        if file:
            if report:
                log.error("the last run crashed:\n%s", report)
                _strike(memory)
            faulthandler.enable(file)
            stack.callback(faulthandler.disable)
        try:
            yield
        except Exception as error:
            if file and not isinstance(error, Problem):
                # Unbuffered, so that a full disk can't put an error of its own in this one's place.
                with contextlib.suppress(OSError):
                    os.write(file.fileno(), traceback.format_exc().encode(errors="replace"))
            raise


def _strike(memory: Memory) -> None:
    saved = memory.store and memory.store.get("night")
    try:
        game = msgspec.json.decode(saved or b"")["content"]["game"]
    except (msgspec.DecodeError, LookupError, TypeError):
        return
    checksum = zlib.crc32(msgspec.json.encode(game))
    before = memory.recall("crashes", Strikes)
    count = before.count + 1 if before and before.game == checksum else 1
    memory.keep("crashes", Strikes(checksum, count))
    if game and count >= STRIKES:
        memory.set_aside("night", phrase("notices.crashed_twice"))
    if memory.store:
        memory.store.flush(1.0)
