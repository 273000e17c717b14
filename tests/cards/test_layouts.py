"""Where the cards are in a table, a list or a nest of keys."""

import datetime
import json
import re

import pytest

from partybox.cards.card import Card
from tests.cards.files import read, texts, with_sheet, workbook

TWO = ["Hum a film theme.", "Name five rivers."]


@pytest.mark.parametrize(
    "heading", ["task", "Dare", "card", "question", "prompt", "summary", "description", "template", "questionText"]
)
def test_the_text_column_has_many_names(heading):
    remark = "A remark that is much longer than either card is"
    assert texts(f"remarks,{heading}\n{remark},{TWO[0]}\n{remark},{TWO[1]}") == TWO
    assert texts(f"{heading}\n{TWO[0]}\n{TWO[1]}") == TWO
    assert texts(json.dumps([{"remarks": remark, heading: text} for text in TWO]), "a.json") == TWO


@pytest.mark.parametrize(
    "content",
    [
        "Nr;Opdracht;Punten\n1;{};5\n2;{};5",
        "Opdracht\n{}\n{}",
        "Wer,Was\nSam,{}\nKim,{}",
        "id,Opdracht,points\n8c3b01f0-9e1a-4c48-9631-9f9db10c6ac1,{},5\n3488a0ef-3fa6-4b18-9910-11390e8c2b52,{},5",
        "Category,Opdracht\nMusic,{}\nWater,{}",
    ],
)
def test_with_no_known_heading_the_longest_texts_are_the_cards_with_a_note(content):
    reading = read(content.format(*TWO))
    assert reading.cards == [Card("task", text) for text in TWO]
    assert any("longest texts" in note for note in reading.notes)


@pytest.mark.parametrize(
    "content",
    [
        "Card,Description\n1,{}\n2,{}",
        "task,{}\ntask,{}",
        "Dare;{}\nTruth;{}",
        "Truth,Dare\n{},{}",
        "{};\n{};",
        "Our dares\n\ntext\n{}\n{}",
        "Dares\ntext\n{}\n{}",
        'id, text\n1, "{}" \n2, "{}"',
        "text,points\n{}\n{},5",
    ],
)
def test_awkward_tables_give_just_their_cards(content):
    assert texts(content.format(*TWO)) == TWO


@pytest.mark.parametrize(
    "cards",
    [
        ["Sing, then dance.", "Clap, bow, and sit."],
        ["Count to 1,000 in tens", "Say 1, 2, 3", "Wave; then stop"],
        ["Hum.", "Time, gentlemen, please", "Bow."],
        ["Hum.", "Truth, dare, or promise", "Sing, then dance."],
        ["Cars", "Cards", "Time", "Age", "Cats"],
        ["Send a text", "Read out your last text", "Dance"],
        ['"Hello" is all you may say', 'Be 6" tall', '"Never close this quote', "Dance"],
    ],
)
def test_a_bare_list_saved_as_csv_keeps_every_card_whole(cards):
    assert texts("\n".join(cards)) == cards
    assert texts("\n".join(["text", *cards])) == cards
    assert texts("\n".join(cards), "a.txt") == cards


def test_a_table_with_no_headings_may_give_points_to_only_some_cards():
    assert [card.points for card in read("Hum a tune.\nName five rivers.,8\nBow low.").cards] == [5, 8, 5]


def test_other_columns_are_ignored_with_one_note():
    assert read("id,text,level\n1,Hum.,3\n2,Bow.,4").notes == ["Ignored columns: 'id', 'level'"]


def test_a_bad_row_is_named_by_its_line_and_the_rest_load():
    reading = read('Title\n\ntext,points\n"Hum\na tune.",3\nBow.,lots\n,4\nSing, then dance,5\nWave.,2')
    assert [card.text for card in reading.cards] == ["Hum a tune.", "Wave."]
    assert [problem.where for problem in reading.problems] == ["line 6", "line 7", "line 8"]
    assert reading.problems[0].message == "points is 'lots': write a number from 1 to 10"


def test_an_unquoted_comma_never_cuts_a_card_short():
    reading = read("points,text\n5,Sing, then dance\n4,Wave.")
    assert [card.text for card in reading.cards] == ["Wave."]
    assert "double quotes" in reading.problems[0].message


def test_a_repeated_card_loads_once_with_a_note():
    reading = read("Order a café.\nBow.\norder  a CAFE\u0301.", "a.txt")
    assert (len(reading.cards), reading.notes) == (2, ["Repeated cards load once: line 3"])


@pytest.mark.parametrize(
    "content",
    [
        "Friday night\n1. {}\n2. {}",
        "Friday night\n\n{}\n{}",
        "# Ours\n---\n{}\n// later\n{}",
        "Easy:\n- {}\nHard:\n- {}",
        "Dares\n{}\n{}",
    ],
)
def test_titles_in_a_text_file_are_skipped_with_a_note(content):
    reading = read(content.format(*TWO), "a.txt")
    assert [card.text for card in reading.cards] == TWO
    assert reading.notes[0].startswith("Skipped as a title")


def test_a_number_that_belongs_to_the_card_stays():
    cards = ["10 press-ups", "3.5 laps of the table", "1:30 of silence", "-2 points if you laugh", "#winning, say it"]
    assert texts("\n".join(cards), "a.txt") == cards


def test_in_markdown_only_the_list_items_are_cards():
    assert texts("# Ours\nSome words about them.\n- Hum a **film** theme.\n- Name five rivers.", "a.md") == TWO


@pytest.mark.parametrize(
    "data",
    [
        TWO,
        {"anything": TWO},
        {"truths": TWO[:1], "dares": TWO[1:]},
        {"description": "Our pack", "tags": ["fun"], "colours": ["red"], "cards": TWO},
        {"meta": {"notes": ["Not a card at all"]}, "data": {"easy": TWO[:1], "hard": TWO[1:]}},
        {"categories": [{"name": "Music", "description": "Songs", "questions": [{"text": text}]} for text in TWO]},
        [{"summary": text, "for": ["men", "women"]} for text in TWO],
        [{"text": {"de": "Summe", "en": text}} for text in TWO],
        [{"id": 1, "Opdracht": text} for text in TWO],
        [{"Text": TWO[0]}, {"dare": TWO[1]}],
        [{"value": text, "shot": 3} for text in TWO],
        [TWO[0], {"text": TWO[1]}],
        {"1": TWO[0], "2": TWO[1]},
        {"a": {"text": TWO[0]}, "b": {"text": TWO[1]}},
    ],
)
def test_json_has_its_cards_at_the_top_or_under_keys(data):
    reading = read(json.dumps(data), "a.json")
    assert (reading.cards, reading.problems) == ([Card("task", text) for text in TWO], [])


def test_json_edited_by_hand_or_a_value_a_line_loads():
    assert texts('// ours\n["Say //, ]", // good\n "Bow.",\n]', "a.json") == ["Say //, ]", "Bow."]
    assert texts("\n".join(json.dumps({"text": text}) for text in TWO), "a.jsonl") == TWO


def test_a_key_that_is_a_rating_rates_the_cards_under_it():
    reading = read('{"pg": {"dares": ["Hum."]}, "nsfw": ["Purr.", {"text": "Bow.", "rating": "bar"}]}', "a.json")
    assert [card.rating for card in reading.cards] == ["family", "adult", "bar"]


def test_a_bad_card_in_json_or_toml_is_named_by_its_line():
    listed = '[\n{"text": "Hum."},\n{"text": "Caf\\u00e9.", "points": 0},\n{"points": 3}\n]'
    assert [problem.where for problem in read(listed, "a.json").problems] == ["line 3", "item 3"]
    tables = "# Don't\n[[cards]]\ntext = 'Hum.'\n[[cards]]\ntext = 'Hum.'\npoints = 0"
    assert [problem.where for problem in read(tables, "a.toml").problems] == ["line 5"]


@pytest.mark.parametrize(
    ("content", "name", "asked", "kinds"),
    [
        ("Rivers", "Beer_Categories.txt", None, ["category"]),
        ("Rivers", "tasks and categories.txt", None, ["task"]),
        ("Rivers", "bonuses.txt", "category", ["category"]),
        ("Category\nRivers", "a.csv", None, ["category"]),
        ("prompt\nRivers", "categories.csv", None, ["category"]),
        ("Dares:\nHum.\nCategories:\nRivers", "a.txt", None, ["task", "category"]),
        ('{"bonuses": ["Bow."], "categories": ["Rivers"]}', "a.json", None, ["bonus", "category"]),
        ('kind = "category"\ncards = ["Rivers"]', "a.toml", None, ["category"]),
        ("text,type\nA,Truth\nB,riddle\nC,Bonus\nD,", "categories.csv", None, ["task", "task", "bonus", "category"]),
        ("text,effect\nBow.,Head start", "a.csv", None, ["bonus"]),
    ],
)
def test_the_kind_comes_from_the_card_or_else_from_a_name(content, name, asked, kinds):
    assert [card.kind for card in read(content, name, asked).cards] == kinds


def test_every_sheet_of_cards_loads_and_the_others_are_noted():
    content = workbook(
        Notes=[["Type cards on the next sheet"]],
        Friday=[["text", "points"], ["Hum.", 3], ["Bow.", 30]],
        Categories=[["Rivers"]],
        Hidden=[["text"], ["Secret."]],
        Rota=[["Sam", "Monday"]],
    )
    reading = read(content, "a.xlsx")
    assert reading.cards == [Card("task", "Hum.", 3), Card("category", "Rivers")]
    assert [problem.where for problem in reading.problems] == ["line 3 of 'Friday'"]
    assert all(name in " ".join(reading.notes) for name in ("Notes", "Hidden", "Rota"))


@pytest.mark.parametrize("typed", [datetime.time(1, 30), datetime.time(0, 1, 30), datetime.timedelta(seconds=90), 90.0])
def test_a_time_that_the_spreadsheet_converted_is_understood(typed):
    assert read(workbook(A=[["text", "time"], ["Hum.", typed]]), "a.xlsx").cards[0].seconds == 90


def test_a_formula_gives_its_result_and_an_empty_result_is_no_card():
    def worked_out(sheet):
        sheet = re.sub(rb'<c r="A2"><f>B1</f>.*?</c>', b'<c r="A2" t="str"><f>B1</f><v>Hum.</v></c>', sheet)
        return re.sub(rb'<c r="A3"><f>C1</f>.*?</c>', b'<c r="A3" t="str"><f>C1</f><v></v></c>', sheet)

    content = with_sheet(workbook(A=[["text"], ["=B1"], ["=C1"], ["=Be equal"]]), worked_out)
    assert texts(content, "a.xlsx") == ["Hum.", "=Be equal"]


def test_a_sheet_that_understates_its_size_is_read_to_the_end():
    content = with_sheet(workbook(A=[[text] for text in TWO]), lambda sheet: sheet.replace(b"A1:A2", b"A1:A1"))
    assert texts(content, "a.xlsx") == TWO
