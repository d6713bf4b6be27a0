"""Perfect play, and a game between the visitor and a perfect opponent.

A position is (a, b): how many rows and columns the piece still has to go.
"""

from collections.abc import Iterator
from math import gcd

from verdictpad.puzzles.bo.solver import Outcome, Piece, outcome, times_phi

Position = tuple[int, int]
HOME = (0, 0)
SLIDERS = (Piece.ROOK, Piece.QUEEN)

_STEPS = {
    Piece.KING: ((1, 1), (1, 0), (0, 1)),
    Piece.ROOK: ((1, 0), (0, 1)),
    Piece.KNIGHT: ((2, 1), (1, 2)),
    Piece.QUEEN: ((1, 1), (1, 0), (0, 1)),
}


def reaches(piece: Piece, at: Position) -> dict[Position, int]:
    """Each step (down, across) that the piece has room for, and how many of it one move can take."""
    room = {step: min(left // size for left, size in zip(at, step, strict=True) if size) for step in _STEPS[piece]}
    return {step: times if piece in SLIDERS else 1 for step, times in room.items() if times}


def is_move(piece: Piece, at: Position, to: Position) -> bool:
    down, across = at[0] - to[0], at[1] - to[1]
    times = gcd(down, across)
    return times > 0 and times <= reaches(piece, at).get((down // times, across // times), 0)


def partner(a: int) -> int:
    """The b that makes (a, b) a losing pair of Wythoff's game; every a has exactly one."""
    k = times_phi(a) - a  # ⌊a / φ⌋, since 1 / φ = φ − 1.
    return a + k + 1 if times_phi(k + 1) == a else k


def _long_moves(piece: Piece, at: Position) -> Iterator[Position]:
    """The slides that end on a losing square: at most one in each direction."""
    a, b = at
    if piece is Piece.ROOK and a != b:
        yield min(at), min(at)
    if piece is Piece.QUEEN:
        if (slide := min(at) - times_phi(abs(a - b))) > 0:
            yield a - slide, b - slide
        if partner(a) < b:
            yield a, partner(a)
        if partner(b) < a:
            yield partner(b), b


def best_move(piece: Piece, at: Position) -> Position | None:
    """The move that leaves the other player worst off, or None if the piece is home or stuck.

    Among equals it goes furthest from home's diagonal. For the knight, that is the jump that the proof calls scarcer.
    """
    steps = ((at[0] - down, at[1] - across) for down, across in reaches(piece, at))
    return min(
        (*_long_moves(piece, at), *steps),
        key=lambda to: (outcome(piece, *to), to != HOME, -abs(to[0] - to[1])),
        default=None,
    )


class Game:
    """It is always the visitor's turn, until the game is over: the opponent answers at once."""

    def __init__(self, piece: Piece, start: Position) -> None:
        self.piece = piece
        self.path = [start]
        self.visitor_moved_last = False

    @property
    def at(self) -> Position:
        return self.path[-1]

    @property
    def is_over(self) -> bool:
        return best_move(self.piece, self.at) is None

    @property
    def prospect(self) -> Outcome:
        """How it ends for the visitor, with perfect play from here on."""
        if self.visitor_moved_last and self.at == HOME:
            return Outcome.WIN
        return outcome(self.piece, *self.at)

    def best_line(self) -> list[Position]:
        """Where the piece is and a best move; and if that move loses, the answer to it."""
        line = [self.at]
        for _ in range(2 if self.prospect is Outcome.LOSS else 1):
            if (move := best_move(self.piece, line[-1])) is not None:
                line.append(move)
        return line

    def move(self, to: Position) -> None:
        self.path.append(to)
        self.visitor_moved_last = True
        self.let_opponent_move()

    def let_opponent_move(self) -> None:
        if (answer := best_move(self.piece, self.at)) is not None:
            self.path.append(answer)
            self.visitor_moved_last = False
