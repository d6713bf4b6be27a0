"""Perfect play, and a game between the visitor and a perfect opponent.

A position is (a, b): how many rows and columns the piece still has to go.
"""

from collections.abc import Iterator

from verdictpad.puzzles.bo.solver import Outcome, Piece, outcome, times_phi

Position = tuple[int, int]
HOME = (0, 0)

_STEPS = {
    Piece.KING: ((1, 1), (1, 0), (0, 1)),
    Piece.ROOK: ((1, 0), (0, 1)),
    Piece.KNIGHT: ((2, 1), (1, 2)),
    Piece.QUEEN: ((1, 1), (1, 0), (0, 1)),
}


def moves(piece: Piece, at: Position, furthest: int) -> Iterator[Position]:
    """Where the piece can go, if a rook or a queen slides at most `furthest` squares."""
    slide = furthest if piece in (Piece.ROOK, Piece.QUEEN) else 1
    for down, across in _STEPS[piece]:
        for distance in range(1, slide + 1):
            a, b = at[0] - distance * down, at[1] - distance * across
            if a < 0 or b < 0:
                break
            yield a, b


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
    """The move that leaves the other player worst off, or None if the piece is home or stuck."""
    return min((*_long_moves(piece, at), *moves(piece, at, 1)), key=lambda to: outcome(piece, *to), default=None)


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

    def move(self, to: Position) -> None:
        self.path.append(to)
        self.visitor_moved_last = True
        self.let_opponent_move()

    def let_opponent_move(self) -> None:
        if (answer := best_move(self.piece, self.at)) is not None:
            self.path.append(answer)
            self.visitor_moved_last = False
