"""Reading what a request brings, up to a limit."""

from typing import TypeVar

import msgspec
from aiohttp import web

from partybox.messages.errors import Problem
from partybox.web import limits
from partybox.words import phrase

T = TypeVar("T")


async def read_bytes(request: web.Request, largest: int) -> bytes:
    content = bytearray()
    while max(len(content), request.content_length or 0) <= largest:
        if not (chunk := await request.content.readany()):
            return bytes(content)
        content += chunk
    key, unit = ("owner.over_megabytes", 10**6) if largest >= 10**6 else ("owner.over_kilobytes", 1000)
    raise web.HTTPRequestEntityTooLarge(largest, len(content), text=phrase(key, n=largest // unit))


async def read_json(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, limits.LARGEST_FORM), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Problem(phrase("owner.bad_request", cause=error)) from None


def read_query(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query), kind)
    except msgspec.ValidationError as error:
        raise Problem(phrase("owner.bad_upload", cause=error)) from None
