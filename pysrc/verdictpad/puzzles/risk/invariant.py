"""The simplest rule that every move keeps and an unreachable point breaks."""

from functools import lru_cache
from math import gcd

from verdictpad.puzzles.risk.rules import Rule
from verdictpad.puzzles.risk.solver import Lattice, Point
from verdictpad.puzzles.risk.vectors import cross, direction, length, moved, shortest_basis

_LARGEST_PRIME_TRIED = 100_000


def simplest_rule(lattice: Lattice, point: Point) -> Rule:
    """An equation if the point is off the moves' line; else the smallest modulus, with the smallest weights."""
    u, v = (lattice.a, lattice.b), (0, lattice.c)
    if lattice == Lattice():
        return Rule((1, 0) if point[0] else (0, 1), 0)
    if not cross(u, v):
        x, y = direction(max(u, v, key=length))
        if cross((x, y), point):
            return Rule(direction((y, -x)), 0)
    # Moves of (m, 0) and (0, m) keep every rule mod m. So such a rule exists just when the point is out of reach
    # even with those two added.
    size = gcd(*u, *v)
    for modulus in _moduli(cross(u, v) // size or size):
        coarser = lattice.with_move((modulus, 0)).with_move((0, modulus))
        if point not in coarser:
            break
    rules = (Rule(weights, modulus) for weights in _short_weights(coarser, modulus))
    (p, q), _ = min((rule for rule in rules if rule.is_broken_by(point)), key=_awkwardness)
    common = gcd(p, q, modulus)
    return Rule((p // common, q // common), modulus // common)


def _awkwardness(rule: Rule) -> tuple[int, bool, int]:
    p, q = rule.weights
    return length((p, q)), q < 0, abs(q)


@lru_cache(maxsize=1)
def _moduli(number: int) -> list[int]:
    """The prime powers that divide a number, in order. A part with no small factor is taken whole."""
    powers = []
    for prime in range(2, _LARGEST_PRIME_TRIED):
        power = 1
        while number % prime == 0:
            number, power = number // prime, power * prime
            powers.append(power)
        if number == 1 or (power == 1 and prime * prime > number):
            break
    return sorted([*powers, number])


def _short_weights(lattice: Lattice, modulus: int) -> list[Point]:
    """The weights of a lattice's rules mod m form a lattice too; these are its shortest."""
    a, b, c = lattice.a, lattice.b, lattice.c
    u, v = shortest_basis((modulus // a, 0), (-modulus * b // (a * c), modulus // c))
    short = u, v, moved(u, 1, v), moved(u, -1, v)
    return [max((p, q), (-p, -q)) for p, q in short]
