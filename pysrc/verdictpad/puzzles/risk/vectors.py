"""Whole-number vectors in the plane."""

from math import gcd

from verdictpad.puzzles.risk.solver import Lattice, Point

ORIGIN: Point = (0, 0)


def length(point: Point) -> int:
    return abs(point[0]) + abs(point[1])


def dot(u: Point, v: Point) -> int:
    return u[0] * v[0] + u[1] * v[1]


def cross(u: Point, v: Point) -> int:
    return u[0] * v[1] - u[1] * v[0]


def moved(start: Point, times: int, move: Point) -> Point:
    return start[0] + times * move[0], start[1] + times * move[1]


def direction(point: Point) -> Point:
    """The shortest whole vector along a point's line through the origin, pointing right or else up."""
    x, y = point
    size = gcd(x, y) if point > ORIGIN else -gcd(x, y)
    return x // size, y // size


def basis(lattice: Lattice) -> list[Point]:
    """Those of (a, b) and (0, c) that are not zero: two for a plane, one for a line, none for the origin alone."""
    return [vector for vector in ((lattice.a, lattice.b), (0, lattice.c)) if vector != ORIGIN]


def shortest_basis(u: Point, v: Point) -> tuple[Point, Point]:
    """The two shortest vectors that span what u and v do, by Gauss's reduction: Euclid's algorithm on lengths."""
    while True:
        u, v = sorted((u, v), key=lambda each: dot(each, each))
        times = (2 * dot(u, v) + dot(u, u)) // (2 * dot(u, u))  # The whole number nearest to u·v / u·u.
        if not times:
            return u, v
        v = moved(v, -times, u)
