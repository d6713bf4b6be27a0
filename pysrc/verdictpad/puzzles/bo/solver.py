"""Life Winner Bo: all that matters is how far the piece still has to go, a squares down and b across.

The player to move loses from a set of squares if home is in the set, no move stays inside it, and every other
square has a move into it. For the king, that set is "a and b both even". For the rook it is the diagonal, a = b.

A knight's jump can be answered with the other jump, which makes three steps along the diagonal. So the mover
loses where a = b is a multiple of 3, and wins one jump before such a square. Anywhere else, whoever stands to
lose can steer the knight into an edge and draw.

The queen plays Wythoff's game. Its k-th losing pair is floor(k * phi) and floor(k * phi) + k, where phi is the
golden ratio: those pairs use each row, column and diagonal exactly once.

Each board takes O(1) arithmetic operations.
"""

import sys
from enum import IntEnum
from math import isqrt


class Piece(IntEnum):
    KING = 1
    ROOK = 2
    KNIGHT = 3
    QUEEN = 4


class Outcome(IntEnum):
    """For the player about to move, from worst to best."""

    LOSS = -1
    DRAW = 0
    WIN = 1


VERDICTS = {Outcome.LOSS: "G", Outcome.DRAW: "D", Outcome.WIN: "B"}  # Bo moves first.


def times_phi(k: int) -> int:
    """floor(k * phi), exactly: phi = (1 + sqrt(5)) / 2, so k * phi = (k + sqrt(5 * k * k)) / 2."""
    return (k + isqrt(5 * k * k)) // 2


def outcome(piece: int, a: int, b: int) -> Outcome:
    """How the game ends for the player to move, with a squares down and b across to go."""
    near, gap = min(a, b), abs(a - b)
    if piece == Piece.KING:
        return Outcome.LOSS if a % 2 == 0 and b % 2 == 0 else Outcome.WIN
    if piece == Piece.ROOK:
        return Outcome.LOSS if gap == 0 else Outcome.WIN
    if piece == Piece.KNIGHT:
        if gap == 0 and near % 3 == 0:
            return Outcome.LOSS
        return Outcome.WIN if gap == 1 and near % 3 == 1 else Outcome.DRAW
    return Outcome.LOSS if near == times_phi(gap) else Outcome.WIN


def verdict(piece: int, n: int, m: int) -> str:
    return VERDICTS[outcome(piece, n - 1, m - 1)]


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        piece, n, m = next(numbers), next(numbers), next(numbers)
        print(verdict(piece, n, m))


if __name__ == "__main__":
    main()
