"""Keeps every phone's page up to date, and lets through to the table only what its seat may do."""

import asyncio
import contextlib
import time
from collections.abc import Mapping

from aiohttp import web
from msgspec import Raw

from partybox.messages.cues import Pairing
from partybox.messages.errors import Problem
from partybox.messages.inputs import PairRequest, Rename, Send
from partybox.messages.seats import MASCOTS, STRANGER
from partybox.messages.view import View
from partybox.web import limits, pages
from partybox.web import phone_protocol as protocol
from partybox.web.access_tokens import digest, new_token
from partybox.web.backend import Backend
from partybox.web.limits import Meter
from partybox.web.pages import OwnPage
from partybox.web.pairing import PairedPhones
from partybox.web.phone_protocol import Refusal
from partybox.web.phone_socket import PhoneSocket
from partybox.words import catalogue

GATHER = 0.03
"""Seconds for which changes are gathered before phones are told. The TV draws its frame meanwhile."""


class Phones:
    def __init__(self, backend: Backend, send: Send) -> None:
        self._backend, self._send = backend, send
        self._paired = PairedPhones(backend.phones(), backend.keep_phones)
        self._sockets: set[PhoneSocket] = set()
        self._pages: dict[int, OwnPage] = {}
        self._room: protocol.Room | None = None
        self._ahead = 0
        self._telling: asyncio.TimerHandle | None = None
        self._pairings, self._renamings = Meter(limits.PAIRINGS), Meter(limits.RENAMINGS)
        self.public: View | None = None

    def show(self, views: Mapping[int, View], paired: frozenset[int], ahead: int) -> None:
        """`ahead` is game time less the monotonic clock's."""
        self._paired.keep_only(paired)
        self.public, self._room, self._ahead = views[STRANGER], pages.room(views[STRANGER]), ahead
        self._pages = {seat: self._pages.get(seat) or OwnPage(seat) for seat in views if seat != STRANGER}
        for seat, page in self._pages.items():
            page.show(views[seat])
        self._tell_soon()

    def pairing(self, cue: Pairing) -> None:
        if refused := self._paired.answer(cue):
            why = "phone.not_confirmed" if self._room and self._room.open else "phone.not_invited"
            for socket in self._sockets:
                if socket.phone == refused:
                    socket.send(protocol.Refused("pair", why))
        self._tell_soon()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = PhoneSocket(request)
        self._sockets.add(socket)
        try:
            async with contextlib.aclosing(socket.messages()) as messages:
                async for message in messages:
                    what = type(message).__name__.lower()
                    try:
                        self._take(socket, message)
                    except Refusal as refusal:
                        socket.send(protocol.Refused(what, str(refusal)))
                    except Problem as problem:
                        socket.send(protocol.Refused(what, "", str(problem)))
        finally:
            self._sockets.remove(socket)
        return socket.response

    def _take(self, socket: PhoneSocket, message: protocol.Incoming) -> None:
        match message:
            case protocol.Ping():
                socket.send(protocol.Pong())
                return
            case protocol.Hello(token):
                socket.phone = digest(token)
            case protocol.Pair(seat):
                self._pair(socket, seat)
            case protocol.Answer():
                self._send(self._pages[self._seat(socket)].answer(message, time.monotonic_ns()))
            case protocol.Use():
                self._send(self._pages[self._seat(socket)].use(message, time.monotonic_ns()))
            case protocol.Name(name):
                self._rename(self._seat(socket), name)
                socket.send(protocol.Named())
        self._tell_soon()

    def _seat(self, socket: PhoneSocket) -> int:
        seat = self._paired.seat_of(socket.phone or "")
        if seat is None or seat not in self._pages:
            raise Refusal("phone.no_seat")
        return seat

    def _pair(self, socket: PhoneSocket, seat: int) -> None:
        room, held = self._room, self._paired.seat_of(socket.phone or "")
        if held in self._pages or socket.phone in self._paired.requests:
            raise Refusal("phone.one_seat_only")
        if not room or all(chair.seat != seat for chair in room.chairs):
            raise Refusal("phone.not_joined")
        if not room.open and room.invited != seat:
            raise Refusal("phone.not_invited")
        if not self._pairings.take(socket.address):
            raise Refusal("phone.too_often")
        # A phone with a seat in a saved game keeps its token, or a refusal now would cost it that seat.
        if not (held and socket.phone):
            token = new_token()
            socket.phone = digest(token)
            socket.send(protocol.Token(token))
        self._send(PairRequest(time.monotonic_ns(), seat, self._paired.ask(socket.phone, seat)))

    def _rename(self, seat: int, name: str) -> None:
        name = self._backend.check_name(name)
        others = [other.name for other in self._pages[seat].view.seats if other.seat != seat]
        animals = [
            catalogue("table").text(f"animals.{mascot.animal}") for other, mascot in MASCOTS.items() if other != seat
        ]
        if name.casefold() in map(str.casefold, others + animals):
            raise Refusal("phone.name_taken")
        if not self._renamings.take(seat):
            raise Refusal("phone.too_often")
        self._send(Rename(time.monotonic_ns(), seat, name))

    def _tell_soon(self) -> None:
        self._telling = self._telling or asyncio.get_running_loop().call_later(GATHER, self._tell)

    def _tell(self) -> None:
        self._telling = None
        hands = {seat: page.encoded() for seat, page in self._pages.items()}
        for socket in self._sockets:
            if socket.phone is None or self._room is None:
                continue
            seat, request = self._paired.seat_of(socket.phone), self._paired.requests.get(socket.phone)
            page: bytes | protocol.ToPhone = hands.get(seat or 0) or (
                protocol.Confirming(*request) if request else protocol.Choosing(self._room, seat)
            )
            if page != socket.shown:
                socket.shown = page
                now = time.monotonic_ns() + self._ahead
                socket.send(protocol.Playing(now, Raw(page)) if isinstance(page, bytes) else page, "page")
