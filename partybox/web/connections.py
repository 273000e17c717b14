"""Stands between the network and aiohttp, which has no limits of its own on connections or on how fast they send."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import cast

from aiohttp import web

from partybox.web import limits
from partybox.web.limits import Meter


class Connections:
    def __init__(self, make_handler: Callable[[], asyncio.Protocol]) -> None:
        self.make_handler = make_handler
        self.reads = Meter(limits.READS)
        self.connecting = Meter(limits.CONNECTING)
        self._open: set[Connection] = set()
        self._by_address: Counter[str] = Counter()

    def admit(self, connection: "Connection") -> bool:
        address = connection.address
        if len(self._open) >= limits.CONNECTIONS or self._by_address[address] >= limits.CONNECTIONS_AN_ADDRESS:
            return False
        self._open.add(connection)
        self._by_address[address] += 1
        return True

    def release(self, connection: "Connection") -> None:
        if connection in self._open:
            self._open.remove(connection)
            self._by_address -= Counter([connection.address])

    def close(self) -> None:
        for connection in list(self._open):
            connection.cut()


class Connection(asyncio.BufferedProtocol):
    """It is cut when it sends too fast, or when the time that it was last allowed runs out."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._buffer = memoryview(bytearray(limits.READ_SIZE))
        self._handler: asyncio.Protocol | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._metered = True

    @staticmethod
    def of(request: web.Request) -> "Connection":
        connection = request.transport and request.transport.get_protocol()
        if not isinstance(connection, Connection):
            raise ConnectionResetError
        return connection

    def allow(self, seconds: float, *, metered: bool = True) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._metered = metered
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.cut)

    def cut(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address: str = (transport.get_extra_info("peername") or ("",))[0]
        if not self._connections.admit(self):
            self.cut()
        elif self._connections.connecting.take(self.address):
            self.allow(limits.REQUEST_TIME)
            self._handler = self._connections.make_handler()
            self._handler.connection_made(transport)
        else:
            # Cut at once, it would be back at once. Left unread, it costs nothing.
            self._transport.pause_reading()
            self.allow(limits.LEFT_WAITING)

    def connection_lost(self, error: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._connections.release(self)
        if self._handler:
            self._handler.connection_lost(error)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, size: int) -> None:
        if self._handler and (not self._metered or self._connections.reads.take(self.address)):
            self._handler.data_received(bytes(self._buffer[:size]))
        else:
            self.cut()

    def pause_writing(self) -> None:
        if self._handler:
            self._handler.pause_writing()

    def resume_writing(self) -> None:
        if self._handler:
            self._handler.resume_writing()
