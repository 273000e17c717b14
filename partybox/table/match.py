"""One game from its deal to its finale, and who is playing it."""

import msgspec
from msgspec import Struct, field

from partybox.messages.events import Event
from partybox.rules.game import Game, Length
from partybox.rules.moves import Move
from partybox.rules.prompts import Answer, Choose, Tell
from partybox.rules.sips import Pour


class Plan(Struct):
    """What the table has chosen to play."""

    game: str
    length: Length = "short"
    choices: dict[str, str] = field(default_factory=dict)


class Match:
    def __init__(self, id: str, plan: Plan, game: Game, players: dict[int, str]) -> None:
        self.id, self.plan, self.game = id, plan, game
        self.players = players
        """The rules know only seats. This says whose each seat's score and cards are, by the player's id."""
        self.undone = 0
        """After an Oops the game's step ids come again, and this tells them apart."""
        self._before: Game | None = None
        self._excused = 0

    def apply(self, move: Move, pour: Pour) -> list[Event]:
        prompt = self.game.prompt() if isinstance(move, Answer) else None
        if prompt is None or prompt.oops == "stops":
            self._before = None
        elif prompt.oops == "undoes":
            self._before = msgspec.json.decode(msgspec.json.encode(self.game), type=type(self.game))
            self._excused = 0
        return self.game.apply(move, pour)

    def pass_news(self, pour: Pour) -> list[Event]:
        """The next card is out before the last verdict has been heard, and that must not make the verdict final."""
        reveals = self.game.reveals
        events = self.apply(Answer(self.game.step), pour)
        if isinstance(self.game.prompt(), Choose | Tell):
            self._excused += self.game.reveals - reveals
        return events

    def note_news_heard(self) -> None:
        self._excused = 0

    @property
    def can_undo(self) -> bool:
        """Nothing hidden has been seen since the last choice or vote."""
        return self._before is not None and self._before.reveals + self._excused == self.game.reveals

    def undo(self) -> bool:
        if self._before is None:
            return False
        self.game, self._before, self.undone = self._before, None, self.undone + 1
        return True

    def forbid_undo(self) -> None:
        self._before = None
