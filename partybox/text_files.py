"""Small files that people type, as any editor saves them."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from partybox.messages.errors import Problem
from partybox.words import phrase

FORMAT = 1


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Problem(phrase("files.unreadable", file=path, cause=error.strerror)) from None


def decode_text(content: bytes) -> str:
    """With plain line ends and plain spaces."""
    try:
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def parse_toml(content: bytes, name: str, largest: int, example: str) -> dict[str, Any]:
    """The file's table, less its `format` line."""
    if len(content) > largest:
        raise Problem(phrase("files.too_large", file=name, kilobytes=largest // 1000))
    try:
        table = tomllib.loads(decode_text(content))
    except (ValueError, RecursionError) as error:
        raise Problem(phrase("files.not_toml", file=name, cause=error, example=example)) from None
    if str(table.pop("format", FORMAT)) != str(FORMAT):
        raise Problem(phrase("files.other_format", file=name, format=FORMAT))
    return table


def dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The values of nested tables, under keys such as `hints.lobby.tap`."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
