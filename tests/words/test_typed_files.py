"""A venue's settings and lines, where games have namespaces."""

import re

import pytest

from partybox.daemon.library import installed
from partybox.messages.errors import Problem
from partybox.settings import parse_file


def settings(text):
    return parse_file(text.encode(), "bar.toml")


@pytest.fixture
def lines(tmp_path):
    def read(text):
        (tmp_path / "lines.toml").write_text(text, "utf-8")
        return installed().with_lines(str(tmp_path / "lines.toml")).words.wordings

    return read


@pytest.mark.parametrize(
    "text",
    [
        'bears = "shuffled"',
        'yorsh.bears = "shuffled"',
        '[yorsh]\nbears = "shuffled"',
        '[Yorsh]\r\nbears = "Shuffled"',
        'bears = "shuffled"\n[yorsh]\nbears = "shuffled"',
    ],
)
def test_a_games_setting_is_the_same_under_each_of_its_names(text):
    assert settings(text) == {"bears": "shuffled"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('bears = "spread"\n[yorsh]\nbears = "shuffled"', "bears is given twice"),
        (
            '[yorsh]\nbears = "shuffled"\nvolume = 3',
            "line 3: there is no setting called 'yorsh.volume': write volume on",
        ),
        ('[settings]\nbears = "shuffled"', "line 1: there is no setting called 'settings'"),
        ('[games.yorsh]\nbears = "shuffled"', "line 1: there is no setting called 'games'"),
    ],
)
def test_a_setting_that_would_be_lost_is_refused(text, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        settings(text)


def test_what_is_for_a_game_that_is_not_installed_is_passed_over_with_a_warning(lines, caplog):
    assert settings("volume = 3\n[darts]\nlegs = 3") == {"volume": 3}
    assert lines('welcome = "Hi"\n[darts]\nwelcome = "Oche!"')["welcome"] == ("Hi",)
    assert "darts.legs is passed over" in caplog.text and "darts.welcome is passed over" in caplog.text


@pytest.mark.parametrize("order", [1, -1])
def test_a_key_that_names_its_game_wins_over_the_short_one(lines, order):
    text = "\n".join(['yorsh.titles.task = "Own"', 'titles.task = "Any"'][::order])
    assert lines(text)["yorsh.titles.task"] == ("Own",)


@pytest.mark.parametrize("key", ["Animals.fox", "animal.fox", "lines.welcome", "screen.tap"])
def test_a_mistaken_heading_is_not_taken_for_a_missing_game(lines, key):
    with pytest.raises(Problem, match=f"there is no line called '{key}'"):
        lines(f'{key} = "Hi"')
