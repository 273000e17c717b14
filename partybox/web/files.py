"""What anybody may fetch: the pages, the TV's own art and font, and the rules."""

import zlib
from pathlib import Path

import msgspec
from aiohttp import web

from partybox.art import all_art, art_file
from partybox.messages.seats import LONGEST_NAME, MASCOTS
from partybox.web.backend import Backend

STATIC = Path(__file__).with_name("static")
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def as_json(content: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(content), content_type="application/json")


class Files:
    """All are read at the start, half a megabyte, so that no request ever names a path on the disk."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        paths = {
            "/": STATIC / "phone.html",
            "/owner": STATIC / "owner.html",
            "/font.ttf": backend.font,
            **{f"/static/{path.name}": path for path in STATIC.iterdir() if path.suffix in (".css", ".js")},
            **{f"/art/{name}.svg": path for name, path in all_art().items()},
        }
        self._urls = {path: url for url, path in paths.items()}
        self._files = {url: (path.read_bytes(), TYPES[path.suffix]) for url, path in paths.items()}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/about", self._about), web.get("/{path:.*}", self._file)]

    async def _about(self, request: web.Request) -> web.Response:
        mascots = {seat: mascot._asdict() for seat, mascot in MASCOTS.items()}
        return as_json({"mascots": mascots, "lessons": self._backend.lessons(), "longest_name": LONGEST_NAME})

    async def _file(self, request: web.Request) -> web.Response:
        # The owner's address is typed by hand.
        url = request.path.lower().rstrip("/") or "/"
        if url not in self._files and url.startswith("/art/"):
            url = self._urls[art_file(url.removeprefix("/art/").removesuffix(".svg"))]
        if url not in self._files:
            raise web.HTTPNotFound(text="There is no such page. Use the address that the TV shows.")
        content, kind = self._files[url]
        # Code is checked at every load, so that a phone never runs last release's against this one's box.
        life = "no-cache" if kind.startswith("text/") else "max-age=3600"
        headers = {"ETag": f'"{zlib.crc32(content)}"', "Cache-Control": life}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=content, headers=headers | {"Content-Type": kind})
