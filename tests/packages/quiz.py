"""A tiny game, as the text of a package's files, for tests to add to and to spoil."""

from tests.packages.installing import register

FILES = {
    "__init__.py": "",
    "game.py": """
import sys
from typing import Annotated

from msgspec import Meta, field

from partybox.messages.events import Dealt, GameOver
from partybox.rules.game import Game
from partybox.rules.prompts import Choose, plain_options
from partybox.rules.steps import CommonStep, OwnStep, Step
from partybox.rules.words import Board, Entry, Face, Line, Standing, reading
from partybox.settings import GameSettings
from partybox.cards.card import Card


class QuizSettings(GameSettings, frozen=True):
    game = "quiz"
    hints: Annotated[int, Meta(ge=1)] = 2


class Ask(OwnStep["Quiz"]):
    card: Card

    def ask(self, game):
        face = Face("riddle", reading(self.card, self.seat))
        return Choose(seats=(self.seat,), card=face, options=plain_options("quiz.right", "quiz.wrong"))

    def run(self, game, answer):
        game.report(Dealt(self.card.text))
        game.tell(Line("quiz.next"))


class End(Step["Quiz"]):
    def run(self, game, answer):
        game.report(GameOver(game.winners))


class Quiz(Game, kw_only=True, tag="quiz"):
    name = "quiz"
    lesson = ("riddle",)
    settings = QuizSettings

    stack: list[CommonStep | Ask | End] = field(default_factory=list)

    @classmethod
    def cards_needed(cls, length, players):
        return {"quiz.riddle": 2}

    @classmethod
    def deal(cls, setup):
        game = cls(chance=setup.chance, players=sorted(setup.players))
        game.then(*map(Ask, game.players, setup.cards["quiz.riddle"]), End())
        return game

    def standing(self, seat):
        return Standing(0)

    def result(self):
        return Board(Line("quiz.pitch"), (Line("quiz.right"),), tuple(Entry(seat, (0,)) for seat in self.players), 8)
""",
    "stage.py": """
import sys

from partybox.screen.kit import Box, art, tabletop


def draw(scene, stage):
    tabletop(scene, stage)
""",
    "words/lines.toml": """
[titles]
quiz = "Quiz"
riddle = "Riddle"

[quiz]
pitch = "Riddles."
short = "Short"
medium = "Medium"
long = "Long"
lesson_1 = "Guess."
right = "Right"
wrong = "Wrong"
next = "Next!"
settings.hints = "How many hints."
""",
    "cards/riddles.toml": """
format = 1
kind = "quiz.riddle"
rating = "family"

[cards]
easy = ["What has a neck and no head?", "What gets wetter as it dries?", { text = "What is last?", rating = "adult" }]
""",
    "art/quiz.svg": '<svg viewBox="0 0 200 200"><circle cx="100" cy="100" r="90"/></svg>',
}


def package(name):
    """As the box spells it."""
    return f"{name}-package".replace("_", "-").lower()


def write(site, name, *edits, files=None, entry_point=None, target=None):
    """The quiz under another name. Each edit replaces a text that must be in just one of its files."""
    texts = dict(FILES)
    for old, new in edits:
        (path,) = [path for path, text in texts.items() if old in text]
        texts[path] = texts[path].replace(old, new)
    for path, text in (texts | (files or {})).items():
        file = site / f"{name}_package" / path.replace("quiz", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text.replace("quiz", name), "utf-8")
    register(site, f"{name}_package", entry_point or name, target or f"{name}_package.game:Quiz")
