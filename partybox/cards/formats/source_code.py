"""A list of cards that was copied out of a program, or out of another kind of file for machines."""

import re
from contextlib import suppress

from partybox.cards.entry import Entry, Notes
from partybox.cards.formats import nested
from partybox.cards.headings import field_headed
from partybox.messages.errors import Problem
from partybox.words import phrase

_SUFFIXES = {".js", ".jsx", ".mjs", ".ts", ".tsx", ".py", ".java", ".kt", ".swift", ".dart", ".cs", ".php", ".sql"}
_CODE = re.compile(
    r"""(?:(?:export|const|let|var|val|final|public|private|static)\b|module\.exports\b).*=\s*(?:[\[{(]|new |\w+\().*"""
    r"""|export default\s*[\[{].*|import .*(?:from ["'].*|\.\w+;)|<\?php.*|(?i:insert into) \S+ ?(?:\(|VALUES).*"""
    r"""|["']?[\w.$]+["']?\s*[:=]\s*[\[{(]\s*(?:["'].*|\{\s*"?\w+"?:.*|\{)?"""
    r"""|msg(?:id|str) ".*"|oid sha256:\w+"""
    r"""|\[\[cards\]\]|\[\s*'.*',.*|[\[{]|[\]})]++[;,]?"""
)
_TAGGED = re.compile(r"<(?![biu]>)\w[^<>]*>.*</\w+>|</?\w[^<>]*>")
_PAIR = re.compile(r"(?:- )?([a-z][\w.]*)(?:: | ?= ?)\S")
_DECLARATION = re.compile(r"[^\[{]*(?:=|export default)\s*(?=[\[{])")


def is_code(text: str, suffix: str) -> bool:
    if suffix in _SUFFIXES or suffix == ".md":
        return suffix != ".md"
    lines = [line.strip()[:300] for line in text[:20_000].split("\n") if line.strip()][:100]
    if suffix in (".json", ".jsonl", ".csv", ".tsv"):
        return any(_CODE.fullmatch(line) and _DECLARATION.match(line) and line[0].isalpha() for line in lines[:3])
    keys = [pair[1] for line in lines if (pair := _PAIR.match(line))]
    records = any(field_headed(key) == "text" for key in keys) and len({key for key in keys if keys.count(key) > 1}) > 1
    settings = sum("=" in pair[0] for line in lines if (pair := _PAIR.match(line)))
    tagged = sum(bool(_TAGGED.fullmatch(line)) for line in lines)
    return records or 2 * max(settings, tagged) > max(len(lines), 2) or any(map(_CODE.fullmatch, lines))


def entries(text: str, notes: Notes) -> list[Entry]:
    """A lone list is read if it is also JSON or TOML. Anything more would take the program's language."""
    if declaration := _DECLARATION.match(text[:2000]):
        with suppress(Problem):
            is_toml = re.fullmatch(r"\s*\w+\s*=\s*", declaration[0]) and text[declaration.end()] == "["
            if is_toml:
                found = nested.from_toml(text, notes)
            else:
                listed = "\n" * declaration[0].count("\n") + text[declaration.end() :].rstrip("; \n")
                found = nested.from_json(listed, notes)
            notes.add_quoted("cards.notes.source_code", [declaration[0].strip().rpartition("\n")[2]])
            return found
    raise Problem(phrase("cards.file.source_code"))
