"""The order in which one turn of the loop takes what has arrived."""

from collections.abc import Callable, Iterable

from partybox.messages.inputs import Edge, Input

Errand = Callable[[], None]
"""Work that another thread hands to the loop."""


def edges_in_their_place(mail: Iterable[Input | Errand]) -> list[Input | Errand]:
    """Moves each edge ahead of all that was stamped after it.

    Every input moves the table's clock on. After a slow frame, one that overtook a release would make a tap a hold.
    """
    ordered: list[Input | Errand] = []
    for item in mail:
        place = len(ordered)
        while isinstance(item, Edge) and place and (callable(ahead := ordered[place - 1]) or ahead.at > item.at):
            place -= 1
        ordered.insert(place, item)
    return ordered
