"""The catalogues are sound gettext, and agree with the source."""

import ast
import re
import subprocess
import sys
from functools import cache

import polib
import pytest
from babel.messages.pofile import read_po as read_with_babel

from partybox.settings import Settings
from partybox.words import FOLDER, catalogue, parsed, phrase
from partybox.words.catalogue import BLANK, read_po
from partybox.words.numbers import Grouped
from tests.words.source import PACKAGE, called, calls, literals, modules

every_file = pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.pot")), ids=lambda path: path.name)
NAMES = "|".join(path.stem for path in FOLDER.glob("*.pot") if path.stem != "table")
KEY = re.compile(rf"({NAMES})\.(?!(toml|json|pot|html|js|css)$)[\w.]*\w")
STARTS_A_KEY = re.compile(rf"({NAMES})\.[\w.]*")
SHOWN_AS_THEY_STAND = {"player", "other"}
"""The card importer's lines tell of a card's own blanks."""


@cache
def named_keys():
    return set(_patterns())


def _patterns():
    """As patterns, since a key may be an f-string."""
    for tree in modules().values():
        f_strings = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) and node.values]
        pieces = {piece for node in f_strings for piece in node.values}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node not in pieces and KEY.fullmatch(str(node.value)):
                yield re.escape(node.value)
        for node in f_strings:
            if isinstance(node.values[0], ast.Constant) and STARTS_A_KEY.fullmatch(node.values[0].value):
                yield "".join(
                    re.escape(part.value) if isinstance(part, ast.Constant) else r"\w+" for part in node.values
                )


@every_file
def test_babel_reads_the_same_lines_as_the_box(path):
    with path.open("rb") as file:
        theirs = read_with_babel(file, abort_invalid=True)
    assert list(theirs.check()) == []
    wordings, counted = {}, set()
    for message in (message for message in theirs if message.id):
        forms = tuple(message.id) if message.pluralizable else (message.id,)
        wordings[message.context] = wordings.get(message.context, ()) + forms
        counted |= {message.context} if message.pluralizable else set()
    ours = read_po(path)
    assert wordings and (wordings, counted) == (ours.wordings, ours.counted)


@every_file
def test_a_line_with_blanks_is_flagged_so_that_a_translators_tool_checks_them(path):
    # Not through Babel, which adds the flag as it reads.
    with_blanks = [entry for entry in polib.pofile(str(path)) if BLANK.search(entry.msgid + entry.msgid_plural)]
    assert [entry.msgctxt for entry in with_blanks if "python-brace-format" not in entry.flags] == []


def test_every_key_that_the_source_names_exists():
    keys = [key for name in NAMES.split("|") for key in catalogue(name).wordings]
    named = named_keys()
    assert len(named) > 200
    assert [pattern for pattern in named if not any(re.fullmatch(pattern, key) for key in keys)] == []


@pytest.mark.parametrize("name", ["cards", "devices", "files", "notices", "settings"])
def test_every_line_is_used(name):
    named = re.compile("|".join(named_keys()))
    assert [key for key in catalogue(name).wordings if not named.fullmatch(key)] == []


def test_every_setting_is_explained_and_nothing_else_is():
    explained = {key.removeprefix("settings.") for key in catalogue("settings").wordings if key.count(".") == 1}
    assert explained == set(Settings.__struct_fields__) - {"games"}


def test_whatever_the_box_recalls_has_words_for_being_damaged_or_too_new():
    recalls = (call for tree in modules().values() for call, _ in calls(tree) if called(call) in ("recall", "open"))
    names = {ast.unparse(call.args[0]).strip("'") for call in recalls if "memory." in ast.unparse(call.func)}
    for start in ("notices.damaged.", "notices.too_new."):
        assert {key.removeprefix(start) for key in catalogue("notices").wordings if key.startswith(start)} == names


def test_every_blank_of_a_line_is_filled_where_it_is_used():
    unfilled = {}
    for tree in modules().values():
        for call, scopes in calls(tree):
            given = {blank.arg for blank in call.keywords}
            if called(call) == "phrase" and None not in given:
                for key in filter(KEY.fullmatch, literals(call.args[0], scopes)):
                    lines = catalogue(key.partition(".")[0])
                    # The start of an f-string is no key. That keys exist is another test's to say.
                    if key in lines:
                        wanted = {*BLANK.findall(" ".join(lines.wordings[key])), *"n" * (key in lines.counted)}
                        spared = SHOWN_AS_THEY_STAND if key.startswith("cards.") else set()
                        unfilled[key] = unfilled.get(key, set()) | (wanted - given - spared)
    assert len(unfilled) > 150
    assert {key: blanks for key, blanks in unfilled.items() if blanks} == {}


def test_a_number_with_its_thousands_set_apart_still_picks_its_plural():
    assert [phrase("cards.stick.loaded", n=Grouped(n)) for n in (1, 1200)] == ["1 card loaded", "1,200 cards loaded"]


def test_no_catalogue_is_read_by_an_import_or_for_a_sound_file_of_cards():
    script = """
import sys
import partybox.cli.cards, partybox.daemon.loop, partybox.devices.audio, partybox.devices.buttons.reader_main
import partybox.devices.power, partybox.devices.stick
from partybox.cards.reading import read_cards
print(len(read_cards(b"text,points\\nHum a tune.,3\\nBark.,4", "a.csv").cards), "polib" in sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines()[-1] == "2 False"


def test_a_catalogue_is_parsed_again_only_when_it_has_changed_or_its_cache_is_damaged(tmp_path, monkeypatch):
    read, path = [], tmp_path / "quiz.pot"
    monkeypatch.setattr(parsed, "read_po", lambda path: read.append(path) or read_po(path))
    for text in ("Hello", "Hullo"):
        path.write_text(f'msgctxt "quiz.hi"\nmsgid "{text}"\nmsgid_plural "All"\nmsgstr[0] ""\nmsgstr[1] ""\n')
        assert parsed.read_cached(path) == parsed.read_cached(path) == read_po(path)
    assert len(read) == 2
    (kept,) = (tmp_path / "__pycache__").iterdir()
    kept.write_bytes(kept.read_bytes()[:-5])
    assert parsed.read_cached(path).text("quiz.hi", n=1) == "Hullo"
