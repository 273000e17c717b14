"""What anybody may fetch: the pages, their words, the TV's own colours, art and font, and the rules."""

import zlib
from pathlib import Path

import msgspec
from aiohttp import web

from partybox.art import all_art, art_file
from partybox.messages.seats import LONGEST_NAME, MASCOTS
from partybox.web import page_words, palette
from partybox.web.backend import Backend
from partybox.words import phrase

STATIC = Path(__file__).with_name("static")
PAGES = {"/": "phone", "/owner": "owner"}
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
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
            "/font.ttf": backend.font,
            **{f"/static/{path.name}": path for path in STATIC.iterdir() if path.suffix in (".css", ".js")},
            **{f"/art/{name}.svg": path for name, path in all_art().items()},
        }
        self._urls = {path: url for url, path in paths.items()}
        self._files = {url: (path.read_bytes(), TYPES[path.suffix]) for url, path in paths.items()}
        self._files["/static/palette.css"] = palette.style_sheet().encode(), TYPES[".css"]
        for url, page in PAGES.items():
            self._files[url] = page_words.filled((STATIC / f"{page}.html").read_text("utf-8")).encode(), TYPES[".html"]
            self._files[f"/words/{page}.json"] = msgspec.json.encode(page_words.for_scripts(page)), TYPES[".json"]

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/about", self._about), web.get("/{path:.*}", self._file)]

    async def _about(self, request: web.Request) -> web.Response:
        mascots = {seat: mascot._asdict() for seat, mascot in MASCOTS.items()}
        return as_json({"mascots": mascots, "lessons": self._backend.lessons(), "longest_name": LONGEST_NAME})

    async def _file(self, request: web.Request) -> web.Response:
        # The owner's address is typed by hand.
        url = request.path.lower().rstrip("/") or "/"
        if url.startswith("/art/"):
            url = self._urls[art_file(request.path.removeprefix("/art/").removesuffix(".svg"))]
        if url not in self._files:
            raise web.HTTPNotFound(text=phrase("web.no_such_page"))
        content, kind = self._files[url]
        # Code and words are checked at every load, so that a phone never runs last release's against this one's box.
        life = "max-age=3600" if kind.startswith(("image/", "font/")) else "no-cache"
        headers = {"ETag": f'"{zlib.crc32(content)}"', "Cache-Control": life}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(body=content, headers=headers | {"Content-Type": kind})
