"""`partybox cards`, as an owner types it."""

import csv
import json
import sys
from typing import NamedTuple

import openpyxl
import pytest

from partybox.cards import shelf
from partybox.cards.reading import read_file
from partybox.cards.template import examples
from partybox.cli import main
from tests.cards.files import LOOKS_LIKE_CODE, SAMPLES


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cards(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["partybox", "cards", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Outcome(ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def tricky(tmp_path):
    path = tmp_path / "tricky.json"
    path.write_text(json.dumps(LOOKS_LIKE_CODE))
    return path


def test_with_no_command_it_lists_them(cards):
    code, out, _ = cards()
    assert code == 0 and "\n  template " in out


def test_check_prints_cards_and_problems_as_json(cards, tmp_path):
    (tmp_path / "a.csv").write_text("text,points\nHum a film theme.,\nBow.,lots")
    code, out, err = cards("check", "a.csv", "--json")
    (card,) = json.loads(out)["cards"]
    fixed = {"kind": "task", "text": "Hum a film theme.", "points": 5, "seconds": 30, "rating": "bar", "tags": []}
    assert (code, err) == (0, "")
    assert card.items() >= fixed.items()
    assert json.loads(out)["problems"] == [
        {"where": "line 3", "message": "points is 'lots': write a number from 1 to 10"}
    ]


@pytest.mark.parametrize("content", ["", "text,points\nBow.,lots"])
def test_check_exits_2_with_one_message_when_no_card_is_usable(cards, tmp_path, content):
    (tmp_path / "a.csv").write_text(content)
    code, out, err = cards("check", "a.csv", "--json")
    assert (code, json.loads(out)["cards"], len(json.loads(out)["problems"]), err.count("\n")) == (2, [], 1, 1)
    assert cards("check", "a.csv").code == cards("add", "a.csv").code == 2


@pytest.mark.parametrize(("setting", "dealt"), [("rating=bar", 4), ("rating=adult", 5), ("skip_tags=loud", 3)])
def test_check_says_how_many_cards_the_settings_would_deal(cards, setting, dealt):
    out = cards("check", SAMPLES / "house.csv", "--set", setting).out
    assert out.endswith(f"5 cards; the current settings would deal {dealt}.\n")


def test_a_pack_is_added_listed_replaced_and_removed(cards):
    def ours():
        listed = json.loads(cards("list", "--json").out)["cards"]
        return [(card["kind"], card["rating"]) for card in listed if card["pack"] == "friday"]

    assert "Added the pack friday: 5 cards" in cards("add", SAMPLES / "house.xlsx", "--name", "Friday").out
    assert ("task", "adult") in ours()
    assert "friday: 5 cards; it is switched off" in cards("list", "--set", "packs_off=friday").out
    again = cards("add", SAMPLES / "house.txt", "--name", "friday", "--kind", "category", "--rating", "adult")
    assert again.out.startswith("Replaced")
    assert ours() == [("category", "adult")] * 4
    assert cards("remove", "Friday").code == 0
    assert ours() == []
    assert cards("remove", "friday").code == 2


def test_text_that_looks_like_code_stays_text_in_the_terminal(cards, tricky, tmp_path):
    cards("add", tricky)
    for out in (cards("check", tricky).out, cards("list").out):
        assert all(f"  {text}\n" in out for text in LOOKS_LIKE_CODE)
    assert not (tmp_path / "oops").exists()


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "tsv"])
def test_a_template_reads_back_as_the_cards_that_went_into_it(cards, tricky, tmp_path, suffix):
    cards("add", tricky)
    packs = {pack.name: list(pack.cards) for pack in shelf.load_packs(None)[0]}
    for source, wanted in (packs | {"tricky": read_file(tricky).cards, "": list(examples())}).items():
        path = tmp_path / f"copy-{source}.{suffix}"
        assert cards("template", path, *(["--from", source] if source else [])).code == 0
        assert (read_file(path).cards, read_file(path).problems) == (wanted, [])


def test_no_cell_that_we_write_is_a_formula(cards, tricky, tmp_path):
    cards("add", tricky)
    cards("template", "a.xlsx", "--from", "tricky")
    cards("template", "a.csv", "--from", "tricky")
    column = openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in column] == [(text, "s") for text in LOOKS_LIKE_CODE]
    with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
        firsts = [row[0] for row in csv.reader(file)]
    assert "'=1+1" in firsts
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in firsts)


def test_a_template_never_overwrites_a_file(cards, tmp_path):
    (tmp_path / "a.csv").write_text("A night's work")
    assert cards("template", "a.csv").code == 2
    assert (tmp_path / "a.csv").read_text() == "A night's work"


@pytest.mark.parametrize(("arguments", "cure"), [(["a.doc"], ".xlsx"), (["a.csv", "--from", "nope"], "choose from")])
def test_a_template_that_cannot_be_made_leaves_no_file(cards, tmp_path, arguments, cure):
    assert cure in cards("template", *arguments).err
    assert list(tmp_path.iterdir()) == []
