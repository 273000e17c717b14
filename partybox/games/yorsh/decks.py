"""Making the two decks. The top of a deck is the start of its list."""

from collections.abc import Sequence
from itertools import cycle, islice, pairwise
from typing import Literal, NamedTuple

from partybox.cards.card import Card
from partybox.rules.chance import Chance
from partybox.rules.game import Length

TaskOrBear = Card | Literal["bear"]
BEAR: TaskOrBear = "bear"


class Size(NamedTuple):
    tasks: int
    bears: int
    bonuses: int


SIZES: dict[Length, Size] = {"short": Size(12, 3, 24), "medium": Size(24, 4, 40), "long": Size(40, 6, 56)}


def task_count(length: Length, players: int) -> int:
    return -(-SIZES[length].tasks // players) * players


def task_deck(tasks: Sequence[Card], bears: int, spread: bool, chance: Chance) -> list[TaskOrBear]:
    if not spread:
        cards: list[TaskOrBear] = [*tasks, *[BEAR] * (bears - 1)]
        return [*chance.shuffled(cards), BEAR]
    mixed = chance.shuffled(tasks)
    deck: list[TaskOrBear] = []
    for start, end in pairwise(len(mixed) * stretch // bears for stretch in range(bears + 1)):
        # The bottom Bear is the last stretch's own. The others come after at least one task, never two in a row.
        place = end if end == len(mixed) else chance.pick(range(min(start + 1, end), end + 1))
        deck += [*mixed[start:place], BEAR, *mixed[place:end]]
    return deck


def bonus_deck(bonuses: Sequence[Card], size: int, chance: Chance) -> list[Card]:
    """One in six is a Cancel, every other effect is there, and texts repeat only when there are too few."""
    mixed = chance.shuffled(bonuses)
    cancels = list(islice(cycle(card for card in mixed if card.effect == "cancel"), round(size / 6)))
    one_of_each = list({card.effect: card for card in mixed if card.effect != "cancel"}.values())
    rest = [card for card in mixed if card.effect != "cancel" and card not in one_of_each]
    return chance.shuffled([*cancels, *islice(cycle(one_of_each + rest), size - len(cancels))])
