"""Risk: the points that the piece can reach form a lattice, and two vectors span any lattice in the plane.

Subtracting one move from another changes nothing about where the piece can go. So Euclid's algorithm can be run
on the moves' x coordinates, until one vector (a, b) has the gcd of them all and every other is vertical. The
vertical ones boil down to their own gcd, (0, c). Now (x, y) is reachable just when x is k times a, and what is
left, y - k * b, is a multiple of c.

A move that is already reachable adds nothing. Any other gives the lattice a new dimension or at least halves its
cell, so only a few dozen ever need merging. The cost is O(N + Q) for a case, in constant memory.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass
from math import gcd
from typing import Iterable, Iterator, Tuple

REACHABLE, UNREACHABLE = "kerkerknight rules", "kerbowen rules"

Point = Tuple[int, ...]


def is_multiple(number: int, of: int) -> bool:
    """The only multiple of 0 is 0. With that, moves that all lie on one line need no special care."""
    return number % of == 0 if of else number == 0


@dataclass(frozen=True)
class Lattice:
    """All whole-number combinations of (a, b) and (0, c). If a is 0, so is b."""

    a: int = 0
    b: int = 0
    c: int = 0

    def __contains__(self, point: Point) -> bool:
        x, y = point
        k = x // self.a if self.a else 0  # Only (a, b) changes x, so it must be used k times.
        return x == k * self.a and is_multiple(y - k * self.b, self.c)

    def with_move(self, move: Point) -> Lattice:
        a, b = self.a, self.b
        x, y = move
        while x:  # (a, b), (x, y) and (0, c) span the same lattice throughout.
            times = a // x
            a, b, x, y = x, y, a - times * x, b - times * y
        c = gcd(self.c, y)
        if a < 0:
            a, b = -a, -b
        return Lattice(a, b % c if c else b, c)  # Taking (0, c) off (a, b) keeps b small.


def span(moves: Iterable[Point]) -> Lattice:
    lattice = Lattice()
    for move in moves:
        if move not in lattice:
            lattice = lattice.with_move(move)
    return lattice


def read_points(numbers: Iterator[int]) -> Iterator[Point]:
    """A count, and then that many points."""
    for _ in range(next(numbers)):
        yield next(numbers), next(numbers)


def main() -> None:
    numbers = (int(word) for line in sys.stdin for word in line.split())
    for _ in range(next(numbers)):
        lattice = span(read_points(numbers))
        for destination in read_points(numbers):
            print(REACHABLE if destination in lattice else UNREACHABLE)


if __name__ == "__main__":
    main()
