"""The points that the piece can reach form a lattice, and two vectors are enough to span any lattice in the plane.

Subtracting one move from another changes nothing about where the piece can go. So Euclid's algorithm can be run
on the moves' x coordinates, until one vector (a, b) has the gcd of them all and every other is vertical. The
vertical ones boil down to their own gcd, (0, c). Now (x, y) is reachable just when x is k times a, and what is
left, y − k·b, is a multiple of c. That makes two rules, each "this sum is a multiple of that number".

A move that keeps both rules adds nothing. A move that breaks one gives the lattice a new dimension or at least
halves its cell, so only a few dozen ever need merging. The cost is O(N + Q) for a case, in constant memory.
"""

from dataclasses import dataclass
from functools import cached_property
from math import gcd

from verdictpad.rows import Rows, Rule

Point = tuple[int, ...]


@dataclass(frozen=True)
class Lattice:
    """All whole-number combinations of (a, b) and (0, c). If a is 0, so is b."""

    a: int = 0
    b: int = 0
    c: int = 0

    @property
    def basis(self) -> tuple[Point, Point]:
        return (self.a, self.b), (0, self.c)

    @cached_property
    def rules(self) -> list[Rule]:
        """What a point must keep to be in the lattice. A "multiple of 0" is 0, so lines need no special care."""
        a, b, c = self.a, self.b, self.c
        across = Rule((1, 0), a)
        along = Rule((-b, a), a * c) if a else Rule((0, 1), c)  # y − (x / a)·b, times a.
        rules = [along] if gcd(a, b) == 1 else [across, along]  # If a divides b·x and has no factor of b, it divides x.
        return [rule for rule in rules if rule.modulus != 1]

    def __contains__(self, point: Point) -> bool:
        return not any(rule.is_broken_by(point) for rule in self.rules)

    def with_move(self, move: Point) -> "Lattice":
        a, b = self.a, self.b
        x, y = move
        while x:  # (a, b), (x, y) and (0, c) span the same lattice throughout.
            times = a // x
            a, b, x, y = x, y, a - times * x, b - times * y
        c = gcd(self.c, y)
        if a < 0:
            a, b = -a, -b
        return Lattice(a, b % c if c else b, c)


def span(moves: Rows) -> Lattice:
    lattice = Lattice()
    for batch in moves.batches:
        while (outsider := batch.breaking(lattice.rules).find(1)) >= 0:
            move, batch = batch.row(outsider), batch.after(outsider)
            lattice = lattice.with_move(move)
    return lattice


def solve(moves: Rows, destinations: Rows) -> bytes:
    """0 for each destination that keeps the lattice's rules, and 1 for each that breaks one."""
    rules = span(moves).rules
    return b"".join(batch.breaking(rules) for batch in destinations.batches)
