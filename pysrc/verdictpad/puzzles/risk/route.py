"""A short route to a reachable point, from the case's own moves."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from itertools import accumulate, combinations
from math import gcd

from verdictpad.puzzles.risk.batch import rules_of
from verdictpad.puzzles.risk.solver import Lattice, Point, span
from verdictpad.puzzles.risk.vectors import ORIGIN, basis, cross, direction, length, moved

Route = list[tuple[int, Point]]
"""How many times to make each move."""

_SHORTEST_TRIED = 24
_MOST_DIRECTIONS = 200_000


def growing(moves: Iterable[Point]) -> list[Lattice]:
    """The lattice of no moves, then of the first, of the first two, and so on."""
    return list(accumulate(moves, Lattice.with_move, initial=Lattice()))


def needed(moves: Sequence[Point], targets: Sequence[Point]) -> list[Point]:
    """Moves that reach all the targets, none of which can be spared; earlier ones are preferred."""
    kept: list[Point] = []
    of_kept = Lattice()
    for move, of_earlier in reversed(list(zip(moves, growing(moves), strict=False))):
        without = span([*basis(of_earlier), *basis(of_kept)])
        if not all(target in without for target in targets):
            kept.insert(0, move)
            of_kept = of_kept.with_move(move)
    return kept


def _fewest_times(move: Point, target: Point, others: Lattice) -> int:
    """The k nearest to 0 that puts target − k·move in the lattice of the other moves. There must be one."""
    k, period = 0, 1  # The values that keep the rules so far are k plus any multiple of period.
    for rule in rules_of(others):
        stride, gap = rule.total(move) * period, rule.total(target) - k * rule.total(move)
        if rule.modulus:
            common = gcd(stride, rule.modulus)
            cycle = rule.modulus // common
            k, period = k + period * (gap // common * pow(stride // common, -1, cycle) % cycle), period * cycle
        elif stride:
            return k + period * (gap // stride)
    return (k + period // 2) % period - period // 2


def _combine(moves: list[Point], target: Point) -> Route:
    """How often to make each move. The counts are chosen one by one, each as small as the remaining moves allow.

    The two moves that span the most area are left to the end, to cover whatever is still missing. Any other move is
    at most one of each of those two, so no count grows much beyond that area.
    """
    widest = max(combinations(moves, 2), key=lambda pair: abs(cross(*pair)), default=())
    ordered = sorted(moves, key=lambda move: (move not in widest, -length(move)))
    times = {}
    for move, of_earlier in reversed(list(zip(ordered, growing(ordered), strict=False))):
        times[move] = k = _fewest_times(move, target, of_earlier)
        target = moved(target, -k, move)
    return [(times[move], move) for move in moves if times[move]]


class Moves:
    """The few of a case's moves that proofs call on, picked out in one pass over them."""

    def __init__(self, moves: Iterable[Point]) -> None:
        self.lattice = Lattice()
        self.first: Point | None = None
        self._along: dict[Point, Point] = {}
        enlarging = []
        for move in moves:
            self.first = self.first or move
            if move not in self.lattice:
                enlarging.append(move)
                self.lattice = self.lattice.with_move(move)
            if move != ORIGIN and len(self._along) < _MOST_DIRECTIONS:
                line = direction(move)
                self._along[line] = min(self._along.get(line, move), move, key=length)
        self._shortest = nsmallest(_SHORTEST_TRIED, self._along.values(), key=length)
        self._useful = sorted(dict.fromkeys(self._shortest + enlarging), key=length)
        self.spanning = needed(self._useful, basis(self.lattice))

    def route_to(self, target: Point) -> Route:
        if target == ORIGIN:
            return []
        return min(self._routes(target), key=lambda route: (len(route), max(abs(times) for times, _ in route)))

    def _routes(self, target: Point) -> Iterator[Route]:
        yield _combine(needed(self._useful, [target]), target)
        if (move := self._along.get(direction(target))) and length(target) % length(move) == 0:
            yield _combine([move], target)
        for u, v in combinations(self._shortest, 2):
            area = cross(u, v)  # Cramer's rule.
            if cross(target, v) % area == 0 == cross(u, target) % area:
                steps = (cross(target, v) // area, u), (cross(u, target) // area, v)
                yield [(times, move) for times, move in steps if times]
