"""Small files that people type, as any editor saves them."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from partybox.messages.errors import Problem
from partybox.words import phrase

FORMAT = 1
DEEPEST_NESTING = 32
MOST_KEYS = 5_000
LONGEST_KEY = 200
MOST_TOML_WORK = 380_000
"""In plain values' worth. It is room for the most cards that a file may have, with every field filled."""

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DOTTED_KEY = re.compile(r"\.(?:[\w \t-]*+\.)*+")
# tomllib's pattern for numbers takes a hundred bytes for each digit.
_ENDLESS_WORD = re.compile(r"(?<!\w)\w{10000}", re.ASCII)


class TooIntricate(Exception):
    """It has more parts than the parser gets through in a second or so."""


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Problem(phrase("files.unreadable", file=path, cause=error.strerror)) from None
    except ValueError as error:  # No file's name has a null character, or half of a surrogate pair.
        raise Problem(phrase("files.unreadable", file=ascii(str(path)), cause=error)) from None


def decode_text(content: bytes) -> str:
    """With plain line ends and plain spaces."""
    try:
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def load_toml(text: str) -> dict[str, Any]:
    """tomllib's time and memory go by a file's shape, not its size, so the shape is measured first."""
    bare, strings = _STRING_OR_COMMENT.subn("s", text, MOST_TOML_WORK)
    if "[" * 100 in bare:
        raise RecursionError
    dots = bare.count(".")
    depth = max((key.count(".") for key in _DOTTED_KEY.findall(bare)), default=0) if dots <= MOST_TOML_WORK else dots
    if depth >= DEEPEST_NESTING:
        raise RecursionError
    values = bare.count("=") + bare.count(",") + 2 * (bare.count("[") + bare.count("{")) + 3 * dots
    # Every key is looked up from the top, through each table above it.
    work = values * (1 + depth / 4) + (text.count("\\") + text.count("\n") + text.count('"') // 2) / 8
    if work > MOST_TOML_WORK or strings == MOST_TOML_WORK or _ENDLESS_WORD.search(bare):
        raise TooIntricate
    return tomllib.loads(text)


def parse_toml(content: bytes, name: str, largest: int, example: str) -> dict[str, Any]:
    """The file's table, less its `format` line."""
    if len(content) > largest:
        raise Problem(phrase("files.too_large", file=name, kilobytes=largest // 1000))
    try:
        table = load_toml(decode_text(content))
        _measure(table)
    except (TooIntricate, RecursionError):
        raise Problem(phrase("files.too_intricate", file=name, example=example)) from None
    except ValueError as error:
        raise Problem(phrase("files.not_toml", file=name, cause=error, example=example)) from None
    if str(table.pop("format", FORMAT)) != str(FORMAT):
        raise Problem(phrase("files.other_format", file=name, format=FORMAT))
    return table


def _measure(table: dict[str, Any]) -> None:
    """Keys are joined to those above them, compared and quoted in messages, and values are printed."""
    keys = 0
    waiting: list[tuple[object, int, int]] = [(table, 0, 0)]
    while waiting:
        value, length, depth = waiting.pop()
        if isinstance(value, dict):
            keys += len(value)
            waiting += ((each, length + len(key), depth + 1) for key, each in value.items())
        elif isinstance(value, list):
            waiting += ((each, length, depth + 1) for each in value)
        huge = isinstance(value, int) and value.bit_length() > 1000
        if huge or keys > MOST_KEYS or length > LONGEST_KEY or depth > DEEPEST_NESTING:
            raise TooIntricate


def dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The values of nested tables, under keys such as `hints.lobby.tap`."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
