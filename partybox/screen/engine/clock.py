"""What a scene may know of time, and how it asks to be composed again."""

from collections.abc import Hashable
from typing import NamedTuple

from partybox.messages.units import MS

FRAME_NS = 20 * MS
COUNT_STEP_NS = 60 * MS
MOST_COUNT_STEPS = 10


class Count(NamedTuple):
    start: int
    first: int = 0
    last: int = 0

    @property
    def steps(self) -> int:
        return min(abs(self.last - self.first), MOST_COUNT_STEPS)

    def value(self, now: int) -> int:
        step = (now - self.start) // COUNT_STEP_NS
        return self.last if step >= self.steps else self.first + round((self.last - self.first) * step / self.steps)


class Clock:
    """It remembers a key for as long as every composition asks about it."""

    def __init__(self, reduced_motion: bool, frame_ns: int = FRAME_NS) -> None:
        self.reduced_motion = reduced_motion
        self.frame_ns = frame_ns
        self.now = 0
        self.wake_at: int | None = None
        self._before: dict[Hashable, Count] = {}
        self._known: dict[Hashable, Count] = {}

    def begin(self, now: int) -> None:
        self.now, self.wake_at = now, None
        self._before, self._known = self._known, {}

    def wake(self, at: int) -> None:
        self.wake_at = at if self.wake_at is None else min(self.wake_at, at)

    def keep(self, *keys: Hashable) -> None:
        self._known |= {key: self._before[key] for key in keys if key in self._before}

    def age(self, key: Hashable) -> int:
        return self.now - self._known.setdefault(key, self._before.get(key, Count(self.now))).start

    def beat(self, key: Hashable, period: int) -> int:
        """How many whole periods the key has been known for."""
        beats, into = divmod(self.age(key), period)
        self.wake(self.now + period - into)
        return beats

    def progress(self, key: Hashable, length: int) -> float:
        """From 0 to 1, over `length` from when the key was new."""
        share = 1 if self.reduced_motion else min(self.age(key) / length, 1)
        if share < 1:
            self.wake(self.now + self.frame_ns)
        return share

    def count(self, key: Hashable, value: int, first: int | None = None) -> int:
        """A number on its way to `value`. One that is new starts from `first`, if that is given."""
        if self.reduced_motion:
            return value
        count = self._before.get(key, Count(self.now, value if first is None else first, value))
        if count.last != value:
            count = Count(self.now, count.value(self.now), value)
        self._known[key] = count
        if (shown := count.value(self.now)) != value:
            self.wake(self.now + COUNT_STEP_NS - (self.now - count.start) % COUNT_STEP_NS)
        return shown

    def change(self, key: Hashable, value: int, length: int) -> int:
        """By how much a number has just changed, for `length` after it does."""
        count = self._before.get(key, Count(self.now, value, value))
        if count.last != value:
            count = Count(self.now, count.last, value)
        self._known[key] = count
        if self.reduced_motion or count.first == value or self.now >= count.start + length:
            return 0
        self.wake(count.start + length)
        return value - count.first
