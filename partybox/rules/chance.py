from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct):
    """A random source whose whole state is a seed and a count, so that it is saved with the game."""

    seed: str
    used: int = 0

    def random(self) -> Random:
        self.used += 1
        return Random(f"{self.seed}/{self.used}")

    def pick(self, items: Sequence[T]) -> T:
        return self.random().choice(items)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        mixed = list(items)
        self.random().shuffle(mixed)
        return mixed

    def token(self) -> str:
        """An id that nothing else will have."""
        return f"{self.random().getrandbits(48):012x}"

    def fork(self) -> "Chance":
        return Chance(f"{self.random().getrandbits(128):x}")
