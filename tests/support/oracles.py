"""Each puzzle worked out from its rules, by methods that share nothing with the solvers."""

from functools import cache
from math import gcd

from hypothesis import strategies as st

PUZZLES = ("risk", "bo", "smooth")
"""Those that have an oracle here. A puzzle that is added later need have no proofs, lesson or standalone solver."""

LOSS, DRAW, WIN = range(3)
KING, ROOK, KNIGHT, QUEEN = 1, 2, 3, 4


@cache
def bo_outcomes(piece, size):
    """Backward induction: table[a][b] is the mover's outcome with a rows and b columns to go."""
    table = [[LOSS] * size for _ in range(size)]
    lines_with_a_loss = set()
    for a in range(size):
        for b in range(size):
            if piece in (KING, KNIGHT):
                steps = ((0, 1), (1, 0), (1, 1)) if piece == KING else ((1, 2), (2, 1))
                replies = [table[a - i][b - j] for i, j in steps if a >= i and b >= j]
                table[a][b] = WIN - min(replies) if replies else DRAW if a or b else LOSS
                continue
            lines = [("row", a), ("column", b), ("diagonal", a - b)][: 3 if piece == QUEEN else 2]
            if lines_with_a_loss.isdisjoint(lines):
                lines_with_a_loss.update(lines)
            else:
                table[a][b] = WIN
    return table


def is_chess_move(piece, down, across):
    if min(down, across) < 0 or down == across == 0:
        return False
    straight = not (down and across)
    return {
        KING: max(down, across) == 1,
        ROOK: straight,
        KNIGHT: sorted((down, across)) == [1, 2],
        QUEEN: straight or down == across,
    }[piece]


def risk_by_minors(moves, point):
    """A point is in a lattice just when adding it changes neither the gcd of the entries nor that of the minors."""

    def divisors(vectors):
        return gcd(*(n for v in vectors for n in v)), gcd(*(x * w - y * z for x, y in vectors for z, w in vectors))

    return divisors(moves) == divisors([*moves, point])


def risk_by_sympy(moves, point):
    from sympy import Matrix  # It takes seconds to import, and the quick tests do without it.
    from sympy.matrices.normalforms import invariant_factors

    def factors(vectors):
        return [abs(factor) for factor in invariant_factors(Matrix([(0, 0), *vectors])) if factor]

    return factors(moves) == factors([*moves, point])


@st.composite
def risk_cases(draw, reaches=(2, 30, 10**7, 10**40)):
    """Zero, repeated, collinear and huge moves, with destinations on their lattice and beside it."""
    reach = draw(st.sampled_from(reaches))
    vectors = st.tuples(st.integers(-reach, reach), st.integers(-reach, reach))
    small = st.integers(-3, 3)
    basis = draw(st.lists(vectors | st.tuples(small, small), min_size=1, max_size=4))

    def combination(of):
        times = [draw(small) for _ in of]
        return tuple(sum(k * vector[axis] for k, vector in zip(times, of, strict=True)) for axis in (0, 1))

    moves = basis if draw(st.booleans()) else [combination(basis[:2]) for _ in range(draw(st.integers(0, 6)))]
    near = [combination(moves), combination(basis), combination([*moves, (1, 0), (0, 1)])]
    return moves, [*near, draw(vectors), (0, 0)]


def smooth_numbers(below):
    numbers = [1]
    for prime in (2, 3, 5):
        numbers = [n * prime**k for n in numbers for k in range(below.bit_length()) if n * prime**k < below]
    return sorted(numbers)
