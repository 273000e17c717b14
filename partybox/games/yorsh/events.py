from msgspec import Struct

from partybox.messages.events import Dealt, Event, GameOver


class Starter(Event, frozen=True, tag="starter"):
    seat: int


class TaskDealt(Dealt, frozen=True, tag="dealt"):
    seat: int
    points: int
    passed_on: bool
    kind: str = "task"


class Verdict(Event, frozen=True, tag="verdict"):
    seat: int
    text: str
    done: bool


class Refused(Event, frozen=True, tag="refused"):
    seat: int
    text: str
    bonuses_lost: int


class BearCame(Event, frozen=True, tag="bear"):
    drawer: int
    racers: list[int]
    loser: int | None


class BonusDrawn(Event, frozen=True, tag="bonus_drawn"):
    secret = True

    seat: int
    effect: str
    text: str


class BonusPlayed(Event, frozen=True, tag="bonus"):
    seat: int
    effect: str
    text: str
    target: int | None


class Stolen(Event, frozen=True, tag="stolen"):
    secret = True

    seat: int
    victim: int
    text: str


class Trade(Event, frozen=True, tag="trade"):
    seat: int
    partner: int
    outcome: str


class TradeCards(Event, frozen=True, tag="trade_cards"):
    secret = True

    offered: str
    returned: str | None


class Score(Struct, frozen=True):
    seat: int
    tasks: list[int]
    bears: int
    bonuses: int
    extra: int
    score: int


class Counted(GameOver, frozen=True, tag="game_over"):
    seats: list[Score]
