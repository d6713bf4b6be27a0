"""The simplest rule that every move keeps and an unreachable point breaks."""

from functools import lru_cache
from math import gcd

from verdictpad.puzzles.risk.route import basis, cross, direction, length
from verdictpad.puzzles.risk.solver import Lattice, Point
from verdictpad.rows import Rule

_LARGEST_PRIME_TRIED = 100_000


def simplest_rule(lattice: Lattice, point: Point) -> Rule:
    """An equation if the point is off the moves' line; else the smallest modulus, with the smallest weights."""
    u, v = basis(lattice)
    if lattice == Lattice():
        return Rule((1, 0) if point[0] else (0, 1), 0)
    if not cross(u, v):
        x, y = direction(max(u, v, key=length))
        if cross((x, y), point):
            return Rule(direction((y, -x)), 0)
    # A rule mod m cannot see steps of m along the axes, so one exists just when such steps would not help.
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
    """The weights of a lattice's rules mod m form a lattice too; these are its shortest, by Gauss's reduction."""
    a, b, c = lattice.a, lattice.b, lattice.c
    u, v = (modulus // a, 0), (-modulus * b // (a * c), modulus // c)
    while True:
        u, v = sorted((u, v), key=lambda each: _dot(each, each))
        times = (2 * _dot(u, v) + _dot(u, u)) // (2 * _dot(u, u))
        if not times:
            break
        v = v[0] - times * u[0], v[1] - times * u[1]
    short = u, v, (u[0] + v[0], u[1] + v[1]), (u[0] - v[0], u[1] - v[1])
    return [max((p, q), (-p, -q)) for p, q in short]


def _dot(u: Point, v: Point) -> int:
    return u[0] * v[0] + u[1] * v[1]
