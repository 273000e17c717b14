from msgspec import Struct

from partybox.messages.events import Dealt, Event, GameOver


class RoundBegan(Event, frozen=True, tag="round"):
    round: int
    dealer: int


class HandDealt(Event, frozen=True, tag="hand"):
    secret = True

    seat: int
    cards: list[str]


class Drawn(Event, frozen=True, tag="drawn"):
    secret = True

    seat: int
    card: str


class Played(Event, frozen=True, tag="played"):
    seat: int
    card: str


class Aimed(Event, frozen=True, tag="aimed"):
    seat: int
    card: str
    target: int


class Stolen(Event, frozen=True, tag="stolen"):
    secret = True

    seat: int
    victim: int
    card: str


class Skipped(Event, frozen=True, tag="skipped"):
    seat: int


class Knocked(Event, frozen=True, tag="knock"):
    seat: int


class HookupSettled(Event, frozen=True, tag="hookup"):
    seats: list[int]
    agreed: bool


class CategoryDealt(Dealt, frozen=True, tag="dealt"):
    kind: str = "category"


class CategoryEnded(Event, frozen=True, tag="category"):
    text: str
    loser: int | None


class Shown(Struct, frozen=True):
    seat: int
    hand: list[str]
    total: int


class Showdown(Event, frozen=True, tag="showdown"):
    knocker: int | None
    winners: list[int]
    seats: list[Shown]


class Score(Struct, frozen=True):
    seat: int
    rounds: int
    totals: int


class MatchOver(GameOver, frozen=True, tag="game_over"):
    seats: list[Score]
