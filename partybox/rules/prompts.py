"""The ways in which a game may ask something, and the one shape that every answer has."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Literal

from msgspec import Struct

from partybox.rules.placing import places
from partybox.rules.words import Board, Face, Line


class Answer(Struct, frozen=True):
    """An answer to the step with the id `step`. With no choice and no seats it means that nobody acted."""

    step: int
    choice: str | None = None
    seats: tuple[int, ...] = ()


class Option(Struct, frozen=True):
    key: str
    label: Line
    seat: int | None = None
    face: Face | None = None
    copies: int = 1
    enabled: bool = True
    picture: str = ""
    """For an option that is neither a player nor a card."""
    note: Line | None = None
    """What such an option does. It is shown while the cursor is on it."""


@cache
def plain_options(*keys: str) -> tuple[Option, ...]:
    """Options whose labels are the lines with these keys."""
    return tuple(Option(key.rpartition(".")[2], Line(key)) for key in keys)


def seat_options(seats: Iterable[int]) -> tuple[Option, ...]:
    return tuple(Option(str(seat), Line("name", seat), seat=seat) for seat in seats)


class Prompt(Struct, frozen=True, kw_only=True):
    kind: ClassVar[str]
    interruptible: ClassVar[bool] = True
    """Whether a player's `Game.actions` are open meanwhile."""
    oops: ClassVar[Literal["undoes", "stops", "passes"]] = "passes"
    """Whether Oops can undo its answer, can go back no further than it, or passes over it to an earlier one."""

    seats: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    card: Face | None = None
    board: Board | None = None
    seconds: float | None = None
    """In place of the usual time for its kind."""
    is_turn: bool = False
    """For a choice or a round. Missing two turns in a row makes a player away."""

    @property
    def hand_of(self) -> int | None:
        """Whose secret cards are being chosen from, if any are."""
        return None

    def accepts(self, answer: Answer) -> bool:
        return answer.choice is None and not answer.seats

    def _are_asked(self, seats: tuple[int, ...]) -> bool:
        return len(set(seats) & set(self.seats)) == len(seats)


class Tell(Prompt, frozen=True, kw_only=True):
    """Something happened. The seats that it concerns may hurry it along."""

    kind = "tell"
    hurry: Line = Line("phones.tell")
    """What a phone calls that."""
    brief: bool = False
    """It lasts just its `seconds`, however long it takes to say."""
    passing: bool = False
    """At a brisk pace the game goes on while it is told."""


class KindGroup(Struct, frozen=True):
    """Kinds of secret card that are one stop for the cursor. It opens whether or not any of them is held."""

    face: Face
    pictures: tuple[str, ...]


class Choose(Prompt, frozen=True, kw_only=True):
    """One seat picks an option.

    Where the options with a face are secret cards, `kinds` lists every kind of card that there could be, by picture.
    """

    kind = "choose"
    oops = "undoes"
    options: tuple[Option, ...]
    cursor: int = 0
    kinds: tuple[Face, ...] = ()
    groups: tuple[KindGroup, ...] = ()
    summary: Line | None = None
    """Of the secret cards, such as their total. It is shown only where they are, and never said."""

    @property
    def hand_of(self) -> int | None:
        return self.seats[0] if self.kinds else None

    def accepts(self, answer: Answer) -> bool:
        keys = [option.key for option in self.options if option.enabled]
        return not answer.seats and (answer.choice is None or answer.choice in keys)


class Agree(Prompt, frozen=True, kw_only=True):
    """Seats are asked in confidence. It is settled by `enough` yeses from those `able`, which is itself a secret."""

    kind = "agree"
    oops = "stops"
    able: tuple[int, ...]
    enough: int = 1
    meaning: Line = Line("hold_yes")

    def accepts(self, answer: Answer) -> bool:
        return answer.choice is None and self._are_asked(answer.seats) and set(answer.seats) <= set(self.able)


class Perform(Prompt, frozen=True, kw_only=True):
    kind = "perform"


class Vote(Prompt, frozen=True, kw_only=True):
    """The seats may vote against. More than half of them, or any three, carry it."""

    kind = "vote"
    interruptible = False
    oops = "undoes"
    on: int | None = None
    """Whose performance is judged, and gets the applause."""

    def accepts(self, answer: Answer) -> bool:
        return answer.choice is None and self._are_asked(answer.seats)


class Vouch(Vote, frozen=True, kw_only=True):
    """A vote on something that may never have happened. If nobody applauds, every seat counts as against."""


def carries(votes: int, judges: int) -> bool:
    return votes >= 3 or 2 * votes > judges


class Relay(Prompt, frozen=True, kw_only=True):
    """It is the go of the one seat asked. The choices are "pass" by that seat, and "challenge" of a seat's answer."""

    kind = "relay"
    last: int | None
    """Who gave the latest answer."""
    players: tuple[int, ...]

    def accepts(self, answer: Answer) -> bool:
        if answer.choice == "challenge":
            return len(answer.seats) == 1 and answer.seats[0] in self.players
        return (answer.choice, answer.seats) in (("pass", self.seats), (None, ()))


class Race(Prompt, frozen=True, kw_only=True):
    """The answer is the one seat that came first, or last. Its lines are shown and not said, so as to leave silence."""

    kind = "race"
    interruptible = False
    oops = "stops"
    looks_for: Literal["first", "last"]
    head_starts: tuple[int, ...] = ()
    """A seat stands here once for each head start that it has."""

    def accepts(self, answer: Answer) -> bool:
        return answer.choice is None and len(answer.seats) == 1 and self._are_asked(answer.seats)


class Placed(Answer, frozen=True, kw_only=True):
    """How a round went."""

    round: str
    scores: dict[int, float]
    """For every seat that was asked: 0 to 100, or -1 for one that never pressed."""

    @property
    def places(self) -> dict[int, int]:
        return places(self.scores)


class AllPress(Prompt, frozen=True, kw_only=True):
    """The seats play a round, which the table picks. The answer is `Placed`, or silence if nobody took part."""

    kind = "round"
    interruptible = False
    oops = "stops"
    played: tuple[str, ...] = ()
    """The game's rounds so far. None comes again before the others have."""
    may_race: bool = False
    """Whether the classic race is among them."""

    def accepts(self, answer: Answer) -> bool:
        return super().accepts(answer) and (not isinstance(answer, Placed) or answer.scores.keys() == set(self.seats))
