"""All that matters is how far the piece still has to go: a squares down and b across.

The player to move loses from a set of squares if home is in the set, no move stays inside it, and every other
square has a move into it. For the king, that set is "a and b both even". For the rook it is the diagonal, a = b.

The knight can be answered with the mirror of its move, which makes three steps along the diagonal. So the mover
loses where a = b is a multiple of 3, and wins one jump before such a square. Anywhere else, whoever stands to
lose can steer the knight into an edge and draw.

The queen plays Wythoff's game. Its k-th losing pair is ⌊k·φ⌋ and ⌊k·φ⌋ + k, with φ the golden ratio: those pairs
use each row, column and diagonal exactly once. A floating-point φ goes wrong on large boards, so ⌊k·φ⌋ is found
as (k + √(5k²)) / 2 with an integer square root.

Each board takes O(1) arithmetic operations.
"""

from enum import IntEnum
from math import isqrt

from verdictpad.rows import Rows


class Piece(IntEnum):
    KING = 1
    ROOK = 2
    KNIGHT = 3
    QUEEN = 4


class Outcome(IntEnum):
    """For the player about to move, from worst to best."""

    LOSS = 0
    DRAW = 1
    WIN = 2


def times_phi(k: int) -> int:
    """⌊k·φ⌋, exactly."""
    return (k + isqrt(5 * k * k)) // 2


def outcome(piece: Piece, a: int, b: int) -> Outcome:
    near, gap = min(a, b), abs(a - b)
    match piece:
        case Piece.KING:
            lost = a % 2 == b % 2 == 0
        case Piece.ROOK:
            lost = gap == 0
        case Piece.QUEEN:
            lost = near == times_phi(gap)
        case Piece.KNIGHT:
            lost = gap == 0 and near % 3 == 0
            won = gap == 1 and near % 3 == 1
            if not (lost or won):
                return Outcome.DRAW
    return Outcome.LOSS if lost else Outcome.WIN


def solve(boards: Rows) -> bytes:
    """Bo moves first, so each verdict is the outcome for the mover."""
    return bytes(outcome(Piece(piece), n - 1, m - 1) for piece, n, m in boards)
