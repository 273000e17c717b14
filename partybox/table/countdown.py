"""A prompt's timer, which stands still while something interrupts."""

from msgspec import Struct, field

from partybox.table import timing


class Countdown(Struct):
    length: int = 0
    ends_at: int | None = None
    frozen_with: int | None = None
    alarms: list[int] = field(default_factory=list)
    """Times left at which there is a nudge or a tick, soonest first."""

    def start(self, now: int, length: int) -> None:
        self.length, self.ends_at, self.frozen_with = length, now + length, None

    def freeze(self, now: int) -> None:
        if self.ends_at is not None:
            self.frozen_with, self.ends_at = max(self.ends_at - now, 0), None

    def thaw(self, now: int) -> None:
        if self.frozen_with is not None:
            # The guard is given back, or an interruption could leave no time in which a press counts.
            self.ends_at, self.frozen_with = now + min(self.frozen_with + timing.GUARD, self.length), None

    def leave_at_least(self, now: int, time: int) -> None:
        if self.ends_at is not None:
            self.ends_at = max(self.ends_at, now + min(time, self.length))

    def deadline(self) -> int | None:
        return self.ends_at - self.alarms[0] if self.ends_at is not None and self.alarms else self.ends_at

    def take_alarm(self, now: int) -> bool:
        """Whether the deadline that has come was only an alarm."""
        if not self.alarms or (self.ends_at is not None and self.ends_at <= now):
            return False
        del self.alarms[0]
        return True
