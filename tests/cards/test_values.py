"""What each field of a card may be typed as."""

import json

import pytest

from partybox.cards.card import Card
from tests.cards.files import LOOKS_LIKE_CODE, read, separated, texts, workbook


def reading_of(**fields):
    return read(json.dumps([{"text": "Hum."} | fields]), "a.json")


def card_of(**fields):
    (card,) = reading_of(**fields).cards
    return card


def test_only_the_text_is_required():
    assert card_of() == Card("task", "Hum.", 5, 30, "bar", (), False, False, "say")


@pytest.mark.parametrize(
    ("field", "spellings", "value"),
    [
        ("points", [7, 7.0, "7,0", " 7.00 ", "7 pts", "+7", "７", "7e0"], 7),
        ("points", [None, "", "-"], 5),
        ("seconds", [45, "45 s", "45s", "45 Seconds", "0:45", ":45", "00:45:00", "0:00:45", "45,0"], 45),
        ("seconds", ["1:30", "01:30:00", "00:01:30", "1:30:00 AM", "1.5 min", "1m 30s", "1 minute 30"], 90),
        ("seconds", [0, "0", "0:00", ""], 30),
        ("rating", ["G", "pg", "Family.", "7+"], "family"),
        ("rating", ["PG-13", "pg13", "PG 13", "Bar", 16, ""], "bar"),
        ("rating", ["R", "18+", 18, "21+", "NC-17", "ADULT"], "adult"),
        (
            "tags",
            ["Loud, phones", "loud;phone", "#loud #phones", "loud phones", ["loud", "Phones"]],
            ("loud", "phones"),
        ),
        ("tags", ["quiz night"], ("quiz night",)),
        ("helper", [True, "Yes", "x", 1, "TRUE"], True),
        ("lasting", [False, "no", 0, "", "-"], False),
    ],
)
def test_a_value_is_understood_however_it_is_spelled(field, spellings, value):
    for spelling in spellings:
        reading = reading_of(**{field: spelling})
        assert (getattr(reading.cards[0], field), reading.notes) == (value, []), spelling


@pytest.mark.parametrize(
    ("field", "spellings"),
    [
        ("points", ["lots", 0, 11, -3, 7.5, "1,000", "nan", "inf", "1e99", True]),
        ("seconds", ["soon", -5, 601, 0.02, "1:75", "2 turns"]),
        ("helper", ["maybe"]),
        ("effect", ["explode"]),
        ("tags", [list("abcdefghijklm")]),
    ],
)
def test_a_value_that_makes_no_sense_is_a_bad_row_with_a_cure(field, spellings):
    for spelling in spellings:
        reading = reading_of(**{field: spelling})
        assert reading.cards == [], spelling
        assert reading.problems[0].message.startswith(f"{field} is '")


def test_a_heading_in_minutes_means_minutes():
    assert [card.seconds for card in read("text,Time (min)\nHum.,2\nBow.,45 s").cards] == [120, 45]


@pytest.mark.parametrize("rating", ["spicy", 3])
def test_an_unknown_rating_is_adult_with_a_note(rating):
    reading = reading_of(rating=rating)
    assert reading.cards[0].rating == "adult"
    assert f"'{rating}'" in reading.notes[0]


def test_a_card_may_have_400_characters_and_no_more():
    assert len(card_of(text="é" * 400).text) == 400
    assert reading_of(text="a" * 401).problems[0].message == "the text has 401 characters: cut it to 400"


@pytest.mark.parametrize("text", ["42", "#REF!", "...", " "])
def test_a_text_with_no_words_is_a_bad_row(text):
    assert len(reading_of(text=text).problems) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("{Player}", "{OTHER}"),
        ("{player1}", "{player2}"),
        ("[NAME1]", "[NAME2]"),
        ("{0}", "{1}"),
        ("{1}", "{2}"),
        ("%s", "%s"),
    ],
)
def test_other_games_placeholders_become_ours(names):
    assert card_of(text="{}, copy {}'s face.".format(*names)).text == "{player}, copy {other}'s face."


def test_a_placeholder_that_we_lack_stays_with_a_note():
    reading = reading_of(text="Wave at {player4}.")
    assert reading.cards[0].text == "Wave at {player4}."
    assert "'{player4}'" in reading.notes[0]


def test_text_that_looks_like_code_stays_text_in_every_format():
    rows = [["text"], *([text] for text in LOOKS_LIKE_CODE)]
    assert texts(json.dumps(LOOKS_LIKE_CODE), "a.json") == LOOKS_LIKE_CODE
    assert texts(f"cards = {json.dumps(LOOKS_LIKE_CODE)}", "a.toml") == LOOKS_LIKE_CODE
    assert texts("\n".join(LOOKS_LIKE_CODE), "a.txt") == LOOKS_LIKE_CODE
    assert texts(workbook(A=rows), "a.xlsx") == LOOKS_LIKE_CODE
    assert texts(separated(rows[:-1])) == LOOKS_LIKE_CODE[:-1]


def test_control_characters_are_taken_out():
    assert card_of(text="\x1b[31mHum\0\ta\u202e\ntune\ud800.\x9b").text == "Hum a tune."


@pytest.mark.parametrize("text", ["Take a sip.", "{other} DRINKS twice.", "Do a shot.", "Down your pint."])
def test_a_card_about_drinking_is_tagged_with_a_note(text):
    reading = reading_of(text=text, rating="family")
    assert reading.cards[0].tags == ("drinking",)
    assert "drinking" in reading.notes[0]


def test_drink_with_is_always_tagged_and_gossip_is_not():
    assert card_of(effect="Drink with").tags == ("drinking",)
    assert card_of(text="Gossip about a long shot in Mississippi.").tags == ()


@pytest.mark.parametrize(
    "fields",
    [{"nickname": "Big Al"}, {"text": "Call them “Big Al.”"}, {"text": "{other}'s new name is 'Big Al', isn't it?"}],
)
def test_a_nickname_comes_from_its_column_or_the_quoted_words(fields):
    assert card_of(effect="nickname", **fields).nickname == "Big Al"


@pytest.mark.parametrize(("nickname", "cure"), [("", "put it in quotes"), ("x" * 17, "cut it to 16")])
def test_a_nickname_must_be_there_and_fit_a_seat(nickname, cure):
    assert cure in reading_of(effect="nickname", nickname=nickname).problems[0].message


def test_only_a_bonus_has_an_effect():
    assert "only a bonus" in reading_of(kind="task", effect="steal").problems[0].message
