"""What the owner's page can ask for. All but the way in needs a visit's token."""

import asyncio
import time
from typing import Literal, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct

from partybox.cards import template
from partybox.cards.card import KINDS, Kind
from partybox.cards.limits import LARGEST_FILE
from partybox.messages.errors import Problem
from partybox.messages.inputs import Command, Send
from partybox.web import form, limits, uploads
from partybox.web.backend import Backend
from partybox.web.connections import Connection
from partybox.web.files import as_json
from partybox.web.owner_login import OwnerLogin
from partybox.web.pages import room
from partybox.web.phones import Phones
from partybox.words import phrase

T = TypeVar("T")


class SignIn(Struct):
    code: str


class Order(Struct):
    name: Literal["pause", "resume", "end"]


class CardFile(Struct):
    name: str
    kind: Kind | None = None


class Owner:
    def __init__(self, backend: Backend, send: Send, login: OwnerLogin, phones: Phones) -> None:
        self._backend, self._send, self._login, self._phones = backend, send, login, phones
        self._one_file_at_a_time = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        private = (
            ("POST", "leave", self._leave),
            ("GET", "tonight", self._tonight),
            ("POST", "command", self._command),
            ("GET", "races", self._races),
            ("GET", "settings", self._settings),
            ("POST", "settings", self._change_settings),
            ("GET", "packs", self._packs),
            ("POST", "packs/{step:preview|install}", self._upload),
            ("DELETE", "packs/{name}", self._remove_pack),
            ("GET", "template", self._template),
            ("GET", "backup", self._backup),
            ("POST", "restore", self._restore),
        )
        return [
            web.post("/owner/enter", self._enter),
            *(web.route(method, f"/owner/{path}", self._signed_in(handler)) for method, path, handler in private),
        ]

    def _signed_in(self, handler: Handler) -> Handler:
        async def checked(request: web.Request) -> web.StreamResponse:
            self._login.check(_token(request))
            Connection.of(request).allow(limits.OWNER_REQUEST_TIME, metered=False)
            return await handler(request)

        return checked

    async def _enter(self, request: web.Request) -> web.Response:
        sign_in = await _form(request, SignIn)
        return as_json(self._login.enter(sign_in.code, Connection.of(request).address))

    async def _leave(self, request: web.Request) -> web.Response:
        self._login.leave(_token(request))
        return as_json(None)

    async def _tonight(self, request: web.Request) -> web.Response:
        figures, ailing = await asyncio.to_thread(self._backend.figures)
        view = self._phones.public
        table = view and {"scene": view.scene, "game": view.game, "seats": room(view).chairs, "notices": view.notices}
        return as_json({"table": table, "figures": figures, "ailing": ailing})

    async def _command(self, request: web.Request) -> web.Response:
        order = await _form(request, Order)
        self._send(Command(time.monotonic_ns(), order.name))
        return as_json(None)

    async def _races(self, request: web.Request) -> web.Response:
        races = await asyncio.to_thread(self._backend.races)
        return as_json([{"name": name, "trace": trace, "photo": photo} for name, trace, photo in races])

    async def _settings(self, request: web.Request) -> web.Response:
        return as_json(form.fields(self._backend.settings()))

    async def _change_settings(self, request: web.Request) -> web.Response:
        values = form.checked(await _form(request, dict[str, object]))
        await asyncio.to_thread(self._backend.change_settings, values)
        return await self._settings(request)

    async def _packs(self, request: web.Request) -> web.Response:
        off = self._backend.settings().packs_off
        packs = [
            {"name": pack.name, "cards": len(pack.cards), "built_in": pack.built_in, "on": pack.name not in off}
            for pack in self._backend.packs()
        ]
        return as_json({"packs": packs, "kinds": KINDS, "largest_file": LARGEST_FILE})

    async def _upload(self, request: web.Request) -> web.Response:
        try:
            file = msgspec.convert(dict(request.query), CardFile)
        except msgspec.ValidationError as error:
            raise Problem(phrase("owner.bad_upload", cause=error)) from None
        step = uploads.install if request.match_info["step"] == "install" else uploads.preview
        async with self._one_file_at_a_time:
            content = await _body(request, LARGEST_FILE)
            return as_json(await asyncio.to_thread(step, self._backend, content, file.name, file.kind))

    async def _remove_pack(self, request: web.Request) -> web.Response:
        async with self._one_file_at_a_time:
            await asyncio.to_thread(uploads.remove, self._backend, request.match_info["name"])
        return as_json(None)

    async def _template(self, request: web.Request) -> web.Response:
        return web.Response(body=await asyncio.to_thread(template.spreadsheet, template.examples(), ".xlsx"))

    async def _backup(self, request: web.Request) -> web.Response:
        async with self._one_file_at_a_time:
            return web.Response(body=await asyncio.to_thread(self._backend.backup), content_type="application/zip")

    async def _restore(self, request: web.Request) -> web.Response:
        async with self._one_file_at_a_time:
            content = await _body(request, limits.LARGEST_BACKUP)
            await asyncio.to_thread(self._backend.restore, content, form.changeable().keys())
        return as_json(None)


def _token(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


async def _body(request: web.Request, largest: int) -> bytes:
    content = bytearray()
    while max(len(content), request.content_length or 0) <= largest:
        if not (chunk := await request.content.readany()):
            return bytes(content)
        content += chunk
    key, unit = ("owner.over_megabytes", 10**6) if largest >= 10**6 else ("owner.over_kilobytes", 1000)
    raise web.HTTPRequestEntityTooLarge(largest, len(content), text=phrase(key, n=largest // unit))


async def _form(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await _body(request, limits.LARGEST_FORM), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Problem(phrase("owner.bad_request", cause=error)) from None
