"""The chance that a knock wins at an open table, from no more than everybody sees."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import prod

from partybox.games.beer.deck import COPIES, DRINKS, HAND_SIZE, Name, total

Spread = dict[int, float]
"""The chance of each total."""
Cards = tuple[Name, ...]


@lru_cache(maxsize=8)
def of_winning(own: Cards, rivals: tuple[Cards, ...], sleepers: tuple[Cards, ...], played: Cards) -> float:
    """Each hand is its face-up cards. `rivals` still have a last turn, and `sleepers` will miss theirs.

    A rival is taken to rob the knocker if they can, and otherwise to swap their worst card. The unseen cards are
    treated as independent, which is near enough with thirty or more of them.
    """
    unseen = _unseen([*own, *played, *(name for hand in rivals + sleepers for name in hand)])
    kept = (1 - 1 / HAND_SIZE) ** sum("steal" in hand for hand in rivals)
    mine = unseen
    for name in own:
        mine = _sum(mine, _either({total([name]): 1}, unseen, kept))
    loot = _either(_spread(Counter(own)), unseen, 1 - 1 / HAND_SIZE)
    swapped, robbed = _sum(unseen, unseen), _sum(unseen, loot)
    theirs = [(total(hand), unseen) for hand in sleepers]
    theirs += [(total(hand) - _worst(hand), robbed if "steal" in hand else swapped) for hand in rivals]
    return sum(
        chance * prod(_at_most(more, sum_ - shown) for shown, more in theirs) for sum_, chance in mine.items() if chance
    )


def _worst(hand: Cards) -> int:
    return min(DRINKS.get(name, 0) for name in hand)


def _unseen(seen: Iterable[Name]) -> Spread:
    return _spread(Counter(COPIES) - Counter(seen) or Counter(COPIES))


def _spread(cards: Counter[Name]) -> Spread:
    spread: Spread = defaultdict(float)
    count = cards.total()
    for name, copies in cards.items():
        spread[DRINKS.get(name, 0)] += copies / count
    return spread


def _either(first: Spread, second: Spread, chance: float) -> Spread:
    return {n: chance * first.get(n, 0) + (1 - chance) * second.get(n, 0) for n in sorted({*first, *second})}


def _sum(first: Spread, second: Spread) -> Spread:
    spread: Spread = defaultdict(float)
    for a, chance in first.items():
        for b, other in second.items():
            spread[a + b] += chance * other
    return spread


def _at_most(spread: Spread, most: int) -> float:
    return sum(chance for n, chance in spread.items() if n <= most)
