"""What an all-press round is made of. See docs/adding-a-round.md. Times are milliseconds from the round's start."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, NamedTuple, Self

from msgspec import Struct

from partybox.messages.presses import Press, Presses, is_down, until
from partybox.rules.hands import AVERAGE, Hand, taps
from partybox.rules.words import Line

__all__ = [
    "Beat", "Hand", "Line", "Mark", "Press", "Presses", "Round",
    "is_down", "score_for", "taps", "tv_delay", "tv_delay_from_reactions", "until",
]  # fmt: skip

DELAYS = -150, 300
"""The least and the most by which a table's presses are taken to be late as a whole."""


class Beat(NamedTuple):
    """A moment at which there is a sound, or the lamps change. `quiz/ding` is the round's own, and `roar` the box's."""

    at: float
    sound: str = ""


class Mark(NamedTuple):
    score: float
    """From 0 to 100, and higher is better. Equal scores share a place."""
    why: Line
    """A few characters that the result shows by the player, such as their time."""


class Round(Struct, frozen=True, kw_only=True, cache_hash=True):
    """One deal of a round: all that chance has decided. All else follows from that and the presses.

    No method may depend on a press that comes after the moment that it speaks of.
    """

    name: ClassVar[str]
    gesture: ClassVar[Literal["tap", "hold"]] = "tap"
    least_players: ClassVar[int] = 1
    smashing: ClassVar[bool] = False
    """Whether pressing fast is the point. Such a round is left out while a one-press seat plays."""
    press_sound: ClassVar[str | None] = None
    """None is each seat's own note, and an empty name is silence."""
    discreet: ClassVar[bool] = False
    """Whether a name stays unlit while its button is down, so that the others have nothing to copy."""

    seats: tuple[int, ...]

    @classmethod
    def deal(cls, seats: tuple[int, ...], rng: Random) -> Self:
        raise NotImplementedError

    def ends_at(self, presses: Presses) -> float:
        """If nobody presses again. It is asked anew after each press, and may come sooner or later for it."""
        raise NotImplementedError

    def marks(self, presses: Presses) -> Mapping[int, Mark]:
        """For every seat. It is given the presses up to the end."""
        raise NotImplementedError

    def beats(self, presses: Presses) -> Iterable[Beat]:
        """Those so far, and those to come if nobody presses again."""
        raise NotImplementedError

    def lit(self, presses: Presses, t: float) -> Collection[int]:
        """The seats whose lamps are on. That may change only at a beat or a press."""
        raise NotImplementedError

    def model(self, seat: int, hand: Hand) -> Sequence[Press]:
        """How a person would play it, who knows only what the TV and their lamp have shown them."""
        raise NotImplementedError

    def model_table(self, hands: Mapping[int, Hand], others: Presses) -> Presses:
        """The presses of those with `hands`. A round in which players answer each other has this, and no `model`."""
        return {seat: self.model(seat, hand) for seat, hand in hands.items()}

    def excerpt(self, presses: Presses) -> float:
        """The start of the three seconds that teach it best, given a model's presses."""
        raise NotImplementedError


def score_for(cost: float, par: float) -> float:
    """100 for no cost at all, 50 at par, and less and less from there."""
    return 100 * par / (par + max(cost, 0))


def tv_delay(lateness: Iterable[float]) -> float:
    """How late the TV seems to be, from how late the table's presses were for moments that all could see coming."""
    from statistics import median  # The start needn't wait for it.

    seen = [late for late in lateness if 2 * DELAYS[0] <= late <= 2 * DELAYS[1]]
    return min(max(median(seen), DELAYS[0]), DELAYS[1]) if seen else 0


def tv_delay_from_reactions(reactions: Iterable[float]) -> float:
    """The same, from how long the table took to answer a surprise."""
    return tv_delay(reaction - AVERAGE.reaction for reaction in reactions)
