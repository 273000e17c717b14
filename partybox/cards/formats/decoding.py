"""Text from a file's bytes, in whatever encoding it was saved."""

import codecs
import re

from partybox.cards.entry import Notes
from partybox.messages.errors import Problem
from partybox.words import phrase

_SAMPLE = 20_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "cards.file.old_office",
    b"%PDF-": "cards.file.pdf",
    b"{\\rtf": "cards.file.rich_text",
}
_MARKUP = re.compile(r"\s*<(!doctype html|html|\?xml)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "mac_roman", "cp932", "gb18030", "cp949"]
# What other code pages look like when read as Windows-1252: rows of accents, or capitals and signs inside a word.
_GARBLED = re.compile(r"[À-ÿ]{3}|[^\x00-\x7f]{4}|[a-z][ŽŠŸ‡ˆƒ†³¹¿À-Þ]|\ufffd")
# Polish has too few accents in a row for that, and too short a list for the detector.
_POLISH = re.compile(r"[a-z][³¹¿Ÿ]|œ[cælmnprw]|[aeiouy]æ\b")


def decode(content: bytes, notes: Notes) -> str:
    """The text, with plain line ends."""
    for start, refusal in _OTHER_FILES.items():
        if content.startswith(start):
            raise Problem(phrase(refusal))
    encoding = _wide_encoding(content)
    try:
        text = content.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding:
            raise Problem(phrase("cards.file.cut_short")) from None
        _refuse_binary(content[:_SAMPLE].decode("latin-1"))
        text = _decode_legacy(content.removeprefix(codecs.BOM_UTF8), notes)
    _refuse_binary(text[:_SAMPLE])
    if _MARKUP.match(text):
        raise Problem(phrase("cards.file.web_page"))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero half of each space, digit and Latin letter.
    even, odd = content[:_SAMPLE:2].count(0), content[1:_SAMPLE:2].count(0)
    if max(even, odd) > max(min(len(content), _SAMPLE) / 20, 10 * min(even, odd), 2):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _refuse_binary(sample: str) -> None:
    if len(_CONTROL.findall(sample)) > max(len(sample) / 30, 1):
        raise Problem(phrase("cards.file.binary"))


def _decode_legacy(content: bytes, notes: Notes) -> str:
    foreign = [line for line in content.splitlines() if not line.isascii()]
    encoding = _code_page(b"\n".join([line for line in foreign[:200] if not _is_utf8(line)])[:_SAMPLE])
    notes.add("cards.notes.encoding", encoding)
    # A file that was edited on two computers can have lines of each encoding.
    if encoding == "cp1252" and any(map(_is_utf8, foreign[:200])):
        lines = content.splitlines()
        return "\n".join(line.decode("utf-8" if _is_utf8(line) else encoding, errors="replace") for line in lines)
    return content.decode(encoding, errors="replace")


def _is_utf8(line: bytes) -> bool:
    return "\ufffd" not in line.decode(errors="replace")


def _code_page(sample: bytes) -> str:
    """Windows-1252 unless that is plainly wrong: on a few accents, a detector guesses worse than that."""
    western = sample.decode("cp1252", errors="replace")
    if len(_POLISH.findall(western)) > 3 * len(re.findall(r"[^\x00-\x7f]{4}", western)) + len(western) // 500:
        return "cp1250"
    if 4 * len(_GARBLED.findall(western)) <= len(re.findall(r"[^\x00-\x7f]+", western)):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_CODE_PAGES).best()
    return best.encoding if best else "cp1252"
