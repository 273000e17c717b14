"""What all games share: who is playing, the stack of steps, drinks, and Not OK."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct, field

from partybox.cards.card import Card
from partybox.extensions import LAST_PLACE
from partybox.messages.cues import Sound
from partybox.messages.events import Drink, Event, Joined, Left, NotOk, Place, RoundOver, event_named
from partybox.messages.seats import SEATS
from partybox.rules.bot import Bot
from partybox.rules.chance import Chance
from partybox.rules.moves import Away, Expose, IllegalMove, Interrupt, Join, Leave, Move
from partybox.rules.placing import losers
from partybox.rules.prompts import Answer, Choose, Option, Placed, Prompt
from partybox.rules.sips import Pour
from partybox.rules.steps import Drinks, SecondNotOk, Step, Told
from partybox.rules.words import Board, Face, Line, Standing
from partybox.settings import GameSettings, Settings

Length = Literal["short", "medium", "long"]
MOST_STEPS_UNASKED = 10_000
"""More in one move must be a loop, which would hang the box."""


@dataclass(frozen=True)
class Setup:
    players: Sequence[int]
    length: Length
    choices: Mapping[str, str]
    """The table's answers to the game's own `questions`."""
    cards: Mapping[str, Sequence[Card]]
    """The cards that may be dealt, those that are most due first."""
    settings: Settings
    chance: Chance
    face_up: Sequence[int] = ()
    """The seats whose cards need be no secret."""


class Offer(Struct, frozen=True):
    """A game that the table has yet to choose."""

    players: int
    length: Length
    stock: Mapping[str, int]
    """How many cards there are of each kind in `cards_needed`, which may be too few."""
    settings: Settings
    face_up: bool
    """Whether nobody's cards would be secret."""


class Game(Struct, kw_only=True, tag_field="game", omit_defaults=True):
    name: ClassVar[str]
    lesson: ClassVar[tuple[str, ...]] = ()
    """The pictures of its how-to-play panels."""
    teaches_in_play: ClassVar[bool] = False
    """Whether its `_first` lines teach it well enough to leave the lesson out at a brisk pace."""
    questions: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What the table decides besides the length, and the choices for each."""
    settings: ClassVar[type[GameSettings] | None] = None
    bot: ClassVar[Bot] = Bot()
    place: ClassVar[int] = LAST_PLACE
    """Where it comes in the lobby. Games with the same place go by their names."""
    least_players: ClassVar[int] = 2
    advert: ClassVar[str] = ""
    """The picture of its slide on the attract screen, if it has one."""
    suits: ClassVar[Mapping[str, str]] = {}
    """The colour of the cards with each picture, by its name in `partybox.look.SUITS`."""
    dry_drawings: ClassVar[Mapping[str, str]] = {}
    """What stands in on a dry night for each of its cards' drawings that shows a drink."""
    sounds: ClassVar[Mapping[Sound, Collection[str]]] = {}
    """Its lines, less its name, that go with each sound."""
    far_behind: ClassVar[int] = 10
    """Taking the lead from this far back is a comeback."""

    chance: Chance
    players: list[int]
    away: list[int] = field(default_factory=list)
    newcomers: list[int] = field(default_factory=list)
    face_up: list[int] = field(default_factory=list)
    """The seats whose cards need be no secret, newcomers included. The table keeps it up to date."""
    stack: list[Any] = field(default_factory=list)
    steps_made: int = 0
    tabs: dict[int, int] = field(default_factory=dict)
    nicknames: dict[int, str] = field(default_factory=dict)
    waves_in_a_row: int = 0
    """Cards waved off since the game last set this to 0, for one that replaces only so many."""
    reveals: int = 0
    """Goes up whenever something hidden is drawn or shown, after which there is no taking back."""
    rounds_played: list[str] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Empty between moves, and so never saved."""

    # What each game supplies.

    @classmethod
    def deal(cls, setup: Setup) -> Self:
        """A new game, with its first steps on the stack."""
        raise NotImplementedError

    def standing(self, seat: int) -> Standing:
        raise NotImplementedError

    def result(self) -> Board:
        raise NotImplementedError

    def scores(self) -> Board:
        """What news that is told `with_scores` shows."""
        return self.result()

    @classmethod
    def cards_needed(cls, length: Length, players: int) -> Mapping[str, int]:
        return {}

    @classmethod
    def minutes(cls, offer: Offer) -> float:
        """The `{n}` of a length in the lobby."""
        return 0

    def piles(self) -> Sequence[tuple[Line, int]]:
        return ()

    def hand(self, seat: int) -> tuple[Option, ...]:
        """A seat's secret cards."""
        return ()

    def shows(self, seat: int) -> tuple[Face, ...]:
        """Those of a seat's cards that lie face up by it, for everyone to see."""
        return ()

    def exposed(self) -> None:
        """`face_up` has changed."""

    @property
    def with_cards(self) -> bool:
        return type(self).hand is not Game.hand or any(self.standing(seat).cards for seat in self.players)

    def hand_summary(self, seat: int) -> Line:
        """What a phone says above the hand."""
        held = sum(card.copies for card in self.hand(seat))
        return Line("hand.count" if held else "hand.empty", n=held)

    def uses(self, card: Option) -> tuple[Option, ...]:
        """The `actions` that a phone offers on a card of the hand."""
        return ()

    def likeliest_action(self, seat: int) -> str | None:
        """The player's menu opens on this, if it is among their `actions`. It never depends on a secret."""
        return None

    def on_show(self) -> Any:
        """Plain, frozen data for the game's own stage and bot. Everyone may see it."""
        return None

    def coming(self) -> Iterable[Line]:
        """Lines that may soon be read out, for a slow voice to prepare."""
        return ()

    def bravery(self) -> Mapping[int, int]:
        return {}

    def seat(self, seat: int) -> None:
        """A newcomer has entered."""

    def unseat(self, seat: int) -> None:
        """A player has left, and their cards must go somewhere."""

    def withdraw(self, cards: Collection[Card]) -> None:
        """These cards may no longer be dealt or played, and there are none to replace them."""

    def tighten(self, settings: Settings) -> None:
        """The settings have changed in mid-game. Whatever they now forbid must stop at once."""

    # What the table calls.

    @classmethod
    def first_choices(cls) -> dict[str, str]:
        """For a deal with no table to answer its `questions`."""
        return {question: choices[0] for question, choices in cls.questions.items()}

    @classmethod
    def start(cls, setup: Setup, pour: Pour) -> tuple[Self, list[Event]]:
        game = cls.deal(setup)
        game.face_up = sorted(setup.face_up)
        return game, game._settle(pour)

    @property
    def over(self) -> bool:
        return not self.stack

    @property
    def present(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.players if seat not in self.away] if self.away else self.players)

    @property
    def step(self) -> int:
        """The id that an answer must carry."""
        top: Step[Self] = self.stack[-1]
        return top.id

    def prompt(self) -> Prompt | None:
        """What is being asked. Nothing is, once the game is over or while too few players are present."""
        if self.over or len(self.present) < self.least_players:
            return None
        top: Step[Game] = self.stack[-1]
        return top.ask(self)

    def actions(self, seat: int) -> tuple[str, ...]:
        """What a player may do out of turn. It never depends on a secret."""
        return ("not_ok",) if self.open_to(seat) and self._aimed_at(seat) else ()

    def apply(self, move: Move, pour: Pour) -> list[Event]:
        match move:
            case _ if self.over:
                raise IllegalMove(move)
            case Answer() if (prompt := self.prompt()) and move.step == self.step and prompt.accepts(move):
                self.stack.pop().run(self, move)
            case Interrupt(seat, action) if action in self.actions(seat):
                self.interrupt(seat, action)
            case Join(seat) if seat in SEATS and seat not in self.players + self.newcomers:
                self.newcomers.append(seat)
            case Leave(seat) if seat in self.newcomers:
                self.newcomers.remove(seat)
            case Leave(seat) if seat in self.players:
                self._leave(seat)
            case Away(seat, away) if seat in self.players:
                self.away = [other for other in self.away if other != seat] + [seat] * away
            case Expose(seats):
                self.face_up = sorted(seats)
                self.exposed()
            case _:
                raise IllegalMove(move)
        return self._settle(pour)

    # What steps call.

    def then(self, *steps: Step[Any]) -> None:
        """These steps come next, in this order, before all that is waiting."""
        for step in reversed(steps):
            self.renew(step)
            self.stack.append(step)

    def renew(self, step: Step[Any]) -> None:
        """Makes a step a new question, with a fresh timer, to which no earlier answer applies."""
        self.steps_made += 1
        step.id = self.steps_made

    def tell(self, *lines: Line, to: Iterable[int] = (), card: Face | None = None) -> None:
        self.then(Told(lines, tuple(to), card))

    def report(self, type: Event | str, *, secret: bool = False, **details: Any) -> None:
        """An event, or the name and details of one."""
        self.events.append(event_named(type, secret, details) if isinstance(type, str) else type)

    def report_round(self, placed: Placed) -> dict[int, int]:
        """Returns each seat's place."""
        places = placed.places
        self.reveals += 1
        self.rounds_played.append(placed.round)
        self.report(RoundOver(placed.round, list(losers(places)), [Place(*entry) for entry in places.items()]))
        return places

    def here(self, seats: Iterable[int]) -> tuple[int, ...]:
        return tuple(filter(self.present.__contains__, seats))

    def others(self, seat: int) -> tuple[int, ...]:
        """Everyone else who is present, clockwise from `seat`."""
        present = self.present
        return present[bisect_right(present, seat) :] + present[: bisect_left(present, seat)]

    def admit_newcomers(self) -> None:
        for seat in self.newcomers:
            self.players = sorted([*self.players, seat])
            self.seat(seat)
            self.report(Joined(seat))
        self.newcomers = []

    def open_to(self, seat: int) -> bool:
        """Whether a player may interrupt: they are here, and it isn't a race, a vote or a Not OK under way."""
        prompt = self.prompt()
        calm = prompt is not None and prompt.interruptible
        return calm and seat in self.present and not isinstance(self.stack[-1], SecondNotOk)

    def interrupt(self, seat: int, action: str) -> None:
        self.wave_off(seat)

    def steps_in_play(self) -> Sequence[list[Any]]:
        return (self.stack,)

    def wave_off(self, seat: int) -> None:
        if found := self._aimed_at(seat):
            steps, index = found
            # The replacement takes the card's own place, under whatever has interrupted it.
            above = self.stack[index + 1 :] if steps is self.stack else []
            del self.stack[len(self.stack) - len(above) :]
            self.waves_in_a_row += 1
            text = steps.pop(index).wave_off(self)
            self.stack += above
            self.reveals += 1
            self.report(NotOk(seat, text))
            self.tell(Line("not_ok", seat), to=[seat])

    def _aimed_at(self, seat: int) -> tuple[list[Any], int] | None:
        for steps in self.steps_in_play():
            for index in reversed(range(len(steps))):
                if seat in steps[index].aimed_at(self):
                    return steps, index
        return None

    def _leave(self, seat: int) -> None:
        self.players.remove(seat)
        self.away = [other for other in self.away if other != seat]
        self.tabs.pop(seat, None)
        self.nicknames.pop(seat, None)
        self.unseat(seat)
        self.stack = [kept for step in self.stack if (kept := step.without(self, seat))]
        self.report(Left(seat))

    def _settle(self, pour: Pour) -> list[Event]:
        """Runs steps until one has a real question for somebody who is here."""
        if len(self.present) < self.least_players:
            self.admit_newcomers()
        for _ in range(MOST_STEPS_UNASKED):
            if not self.stack or len(self.present) < self.least_players:
                break
            step = self.stack[-1]
            if isinstance(step, Drinks):
                self._pour(self.stack.pop(), pour)
            elif (answer := self._foregone(step)) is not None:
                self.stack.pop().run(self, answer)
            else:
                break
        else:
            raise RuntimeError(f"its step {type(step).__name__} goes round for ever without asking anything")
        events, self.events = self.events, []
        return events

    def _foregone(self, step: Step[Self]) -> Answer | None:
        match step.ask(self):
            case None:
                return Answer(step.id)
            case Prompt(seats=seats) if self.here(seats) != seats:
                return Answer(step.id)
            case Choose(options=[only], kinds=()):
                return Answer(step.id, only.key)
            case _:
                return None

    def _pour(self, drinks: Drinks, pour: Pour) -> None:
        amounts: dict[tuple[str, int], list[int]] = {}
        for seat in self.here(drinks.owed):
            sips = pour(seat, drinks.owed[seat])
            tab = drinks.owed[seat] - sips
            self.tabs[seat] = self.tabs.get(seat, 0) + tab
            self.report(Drink(seat, sips, tab))
            amounts.setdefault(("sips", sips), []).append(seat)
            amounts.setdefault(("tab", tab), []).append(seat)
        orders = [
            Line(key if len(seats) == 1 else f"{key}_each", seats=tuple(seats), n=n)
            for (key, n), seats in sorted(amounts.items())
            if n
        ]
        if amounts:
            self.then(Told((*drinks.lines, *orders), tuple(drinks.owed), drinks.card, drinks.with_scores))
