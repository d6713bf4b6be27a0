"""Randomness that a seed fixes on every version of Python and in the browser.

The algorithms behind `randrange`, `choice` and `shuffle` may change between versions, so only raw bits are drawn.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


class Dice:
    def __init__(self, name: str, seed: int) -> None:
        self.seed = seed
        self._bits = Random(crc32(name.encode()) + (abs(seed) << 33) + ((seed < 0) << 32)).getrandbits

    def many(self, count: int, low: int, high: int) -> list[int]:
        """Evenly from low to high, ends included. The spare bits make the remainder's bias negligible."""
        span = high - low + 1
        bits, draw = span.bit_length() + 8, self._bits
        return [low + draw(bits) % span for _ in range(count)]

    def between(self, low: int, high: int) -> int:
        return self.many(1, low, high)[0]

    def log_uniform(self, low: int, high: int) -> int:
        """From low to high, with every bit length about as likely as any other."""
        nearest = max(low, min(0, high))
        reach = 1 << self.between(0, max(high - nearest, nearest - low).bit_length())
        return self.between(max(low, nearest - reach), min(high, nearest + reach))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._bits(48))

    def deep(self, length: int) -> int:
        """A position far into a list."""
        return self.between(length * 9 // 10, length - 1)

    def page(self, items: Sequence[T], size: int) -> list[T]:
        """Up to `size` consecutive items; successive seeds go through them all."""
        start = self.seed % -(-len(items) // size) * size
        return list(items[start : start + size])

    def planted(self, items: list[T], odd: T) -> list[T]:
        """The items with `odd` put among them. Successive seeds put it last, first, and far into the list."""
        (position,) = self.page([len(items), 0, self.deep(len(items))], 1)
        return [*items[:position], odd, *items[position:]]
