"""Random moves nearly always reach every point, which tests nothing. These inputs pick the lattice first."""

from itertools import product

from verdictpad.generating.dice import Dice
from verdictpad.generating.kind import Kind, Size
from verdictpad.puzzle import Case
from verdictpad.puzzles.risk.definition import COORDINATE, DESTINATIONS, MOVES, PUZZLE
from verdictpad.puzzles.risk.solver import Lattice, Point

FAR = COORDINATE.high
assert PUZZLE.cases
MOST_CASES = PUZZLE.cases.high


def _allowed(points: list[Point]) -> list[Point]:
    return [point for point in points if all(map(COORDINATE.holds, point))]


def _vector(dice: Dice, reach: int) -> Point:
    return dice.between(-reach, reach), dice.between(-reach, reach)


def _combination(dice: Dice, moves: list[Point], reach: int) -> Point:
    steps = [(dice.between(-reach, reach), move) for move in moves]
    return sum(k * x for k, (x, _) in steps), sum(k * y for k, (_, y) in steps)


def _probing(dice: Dice, moves: list[Point], count: int = 6) -> Case:
    """The moves, with destinations that they reach and others that they very nearly do."""
    destinations: list[Point] = [(0, 0), dice.pick(moves)]
    for _ in range(count):
        x, y = _combination(dice, dice.shuffled(moves)[:3], dice.pick([1, 1, 3, dice.log_uniform(1, FAR)]))
        dx, dy = _vector(dice, 1)
        part = dice.pick([2, 2, 3, 5])
        near = [(x + dx, y + dy), (x // part, y // part), (y, x), (x, -y), (x, 0), (0, y), (x, dice.pick(moves)[1])]
        destinations += [(x, y), *dice.shuffled(near)[:3]]
    return moves, dice.shuffled(_allowed(destinations))


def _lattice(dice: Dice, coarseness: int) -> Lattice:
    c = dice.log_uniform(2, coarseness)
    return Lattice(dice.log_uniform(1, coarseness), dice.between(0, c - 1), c)


def _points_of(dice: Dice, lattice: Lattice, count: int, reach: int = FAR) -> list[Point]:
    a, b, c = lattice.a, lattice.b, lattice.c
    ks, ys = dice.many(count, -(reach // a), reach // a), dice.many(count, c - reach, reach)
    return [(k * a, y - (y - k * b) % c) for k, y in zip(ks, ys, strict=True)]


def tiny(dice: Dice) -> list[Case]:
    vectors = sorted(product(range(-2, 3), repeat=2), key=lambda v: abs(v[0]) + abs(v[1]))
    move_lists = [list(moves) for count in (1, 2) for moves in product(vectors, repeat=count)]
    return [(moves, [*product(range(-3, 4), repeat=2)]) for moves in dice.page(move_lists, MOST_CASES)]


def near_misses(dice: Dice) -> list[Case]:
    return [_probing(dice, [_vector(dice, reach) for _ in range(dice.between(2, 4))]) for reach in [4, 9, 30] * 10]


def degenerate(dice: Dice) -> list[Case]:
    cases: list[Case] = []
    for _ in range(40):
        x, y = dice.pick([(0, 0), (1, 0), (0, 1), (1, 1), (1, -1), _vector(dice, 5), _vector(dice, 3000)])
        size = dice.between(1, 6)
        moves: list[Point] = [(k * size * x, k * size * y) for k in dice.many(dice.between(1, 4), -15, 15)]
        extras: list[Point] = [(0, 0), moves[0], _vector(dice, 6)]
        cases.append(_probing(dice, dice.shuffled(moves + dice.shuffled(extras)[: dice.between(0, 1)])))
    return cases


def sparse(dice: Dice) -> list[Case]:
    cases: list[Case] = []
    for _ in range(30):
        lattice = _lattice(dice, dice.pick([10, 1000, FAR // 4]))
        moves, destinations = _probing(dice, _points_of(dice, lattice, dice.between(2, 12)))
        cases.append((moves, destinations + _points_of(dice, lattice, 8)))
    return cases


def overflow(dice: Dice) -> list[Case]:
    cases: list[Case] = []
    for _ in range(10):
        cases.append(_probing(dice, [_vector(dice, FAR) for _ in range(dice.between(1, 3))]))
        # Cross products that are multiples of 2^32, which wrap round to zero.
        u, v, w = ((x << 16, y << 16) for x, y in (_vector(dice, 9) for _ in range(3)))
        moves, destinations = _probing(dice, [u, v] if dice.between(0, 1) else [u])
        cases.append((moves, [*destinations, w]))
        # Nearly parallel and far out: floating point cannot tell their slopes apart.
        x, y, k = dice.between(FAR // 2, FAR - 9), dice.between(FAR // 2, FAR - 9), dice.between(1, 3)
        cases.append(([(x, x + 1), (x + k, x + k + 1)], [(1, 1), (0, 1), (y, y + 1), (y, y), (y, -y)]))
        cases.append(([(x, x + 1)], [(x + 1, x + 2), (x, x), (-x, -x - 1), (x - 1, x)]))
    return cases


def _with_key_move(dice: Dice, count: int, position: int, queries: int) -> Case:
    """All moves but one lie in a sparser lattice, so that one decides many of the verdicts."""
    fine = _lattice(dice, 30)
    moves = _points_of(dice, Lattice(2 * fine.a, 2 * fine.b, fine.c), count - 1)
    moves.insert(position, (fine.a, fine.b))
    return moves, _mixed(dice, fine, queries)


def _mixed(dice: Dice, lattice: Lattice, count: int) -> list[Point]:
    """Points of the lattice, about half of them nudged off it."""
    nudges = dice.many(count, 0, 1)
    points = _points_of(dice, lattice, count, FAR - 1)
    return [(x, y + nudge) for (x, y), nudge in zip(points, nudges, strict=True)]


def one_matters(dice: Dice) -> list[Case]:
    return [_with_key_move(dice, count, at, 20) for count in (8, 1100) for at in (0, count - 1, dice.deep(count))]


def many_cases(dice: Dice) -> list[Case]:
    reaches = [1, 12, 0, 5] * (MOST_CASES // 4)
    return [_probing(dice, [_vector(dice, reach) for _ in range(dice.between(1, 3))], 2) for reach in reaches]


def largest(dice: Dice) -> list[Case]:
    return [_with_key_move(dice, MOVES.count.high, MOVES.count.high - 1, DESTINATIONS.count.high)]


def full_size(dice: Dice) -> list[Case]:
    lattice = _lattice(dice, 1000)
    return [(_points_of(dice, lattice, MOVES.count.high), _mixed(dice, lattice, DESTINATIONS.count.high))]


KINDS = [
    Kind("tiny", "every choice of one or two moves within 2 of the origin, a hundred to a seed", tiny),
    Kind("near-misses", "points a step off the lattice: catches a gcd taken per axis", near_misses),
    Kind("degenerate", "zero, repeated and collinear moves: catches division by zero", degenerate),
    Kind("sparse", "many long moves that still miss most points: catches growing intermediate values", sparse),
    Kind("overflow", "products beyond 32 bits, and slopes too close for floating point", overflow),
    Kind("one-matters", "one move, first, last or deep in the list, decides: catches stopping early", one_matters),
    Kind("many-cases", "dense and sparse cases in turn: catches state left from the last case", many_cases),
    Kind("largest", "one case of the largest size: catches slow code and short arrays", largest, Size.LARGE),
    Kind("full-size", "every count at its limit, about 330 MB", full_size, Size.ON_REQUEST, draws=MOST_CASES),
]
