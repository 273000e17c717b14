"""A card's text: made safe to show."""

import re
import unicodedata

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Joiners stay, because emoji and some scripts need them.
_INVISIBLE = re.compile(r"[\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")


def plain(text: str) -> str:
    """One line, with nothing in it that a terminal would obey or a font would choke on."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", _CONTROL.sub(" ", _COLOUR_CODE.sub("", text)))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def shortened(text: str, length: int) -> str:
    text = plain(text[: length * 4])
    return text if len(text) <= length else f"{text[: length - 3]}..."


def quoted(text: str) -> str:
    """Somebody's text, fit to stand in a message."""
    return f"'{shortened(text, 30)}'"
