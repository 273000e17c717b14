"""From edges to presses. Live buttons and the race judge both use this.

Edges closer together than the debounce time are one burst. A burst that changes the contact is a press or a release,
timed at its first edge, so a bouncy switch is neither slower nor faster than a clean one. Any other burst is noise.

A worn switch also opens or closes for a moment by itself. Everywhere but in a race, `Steady` takes such glitches out.
"""

from typing import NamedTuple

from msgspec import Struct, field

from partybox.messages.presses import BRIEFEST


class Change(NamedTuple):
    at: int
    closed: bool
    bounces: int


class Heard(NamedTuple):
    """What the end of a burst came to."""

    change: Change | None = None
    """The contact's, glitch or not."""
    sure: Change | None = None
    """An earlier change, which has now lasted long enough to count."""
    glitch: bool = False


class Contact(Struct):
    closed: bool = False
    """As of the last burst that has ended."""
    level: bool = False
    """As of the last edge."""
    burst_began: int | None = None
    last_edge: int = 0
    edges: int = 0

    def edge(self, at: int, closed: bool, debounce: int) -> Change | None:
        """Takes an edge, and returns what the burst before it came to, if this edge starts a new one."""
        change = self.settle() if at - self.last_edge >= debounce else None
        if self.burst_began is None:
            self.burst_began, self.edges = at, 0
        self.level, self.last_edge = closed, at
        self.edges += 1
        return change

    def settle(self) -> Change | None:
        """Ends the burst."""
        began, self.burst_began = self.burst_began, None
        if began is None or self.level == self.closed:
            return None
        self.closed = self.level
        return Change(began, self.closed, self.edges - 1)


class Steady(Struct):
    """A contact without its glitches: a change counts once it has lasted `BRIEFEST`, and keeps its own time."""

    contact: Contact = field(default_factory=Contact)
    doubted: Change | None = None
    """The contact's last change, while it may yet be undone."""

    def edge(self, at: int, closed: bool, debounce: int) -> Heard:
        heard = self.settle() if at - self.contact.last_edge >= debounce else Heard()
        self.contact.edge(at, closed, debounce)
        return heard

    def settle(self) -> Heard:
        """Ends the burst."""
        bursting, change = self.contact.burst_began is not None, self.contact.settle()
        if change is None:
            return Heard(glitch=bursting)
        earlier, self.doubted = self.doubted, change
        if earlier and change.at - earlier.at < BRIEFEST:
            self.doubted = None
            return Heard(change, glitch=True)
        return Heard(change, earlier)

    def sure_at(self) -> int | None:
        """When the doubted change counts, unless a burst that may undo it is under way."""
        began = self.contact.burst_began
        if self.doubted is None or (began is not None and began < self.doubted.at + BRIEFEST):
            return None
        return self.doubted.at + BRIEFEST

    def believe(self) -> Change | None:
        change, self.doubted = self.doubted, None
        return change
