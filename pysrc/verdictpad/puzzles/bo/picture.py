"""The board with each square's outcome, on which the visitor can play the game out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from verdictpad.proving.figure import Arrows, Cell, Choice, Figure, Marks, Run, Scene, axis_labels
from verdictpad.puzzles.bo.play import HOME, Game, Position, best_move, moves, partner
from verdictpad.puzzles.bo.solver import Outcome, Piece, outcome
from verdictpad.wording import brief

_LARGEST_VIEW = 1000
_LARGEST_SINGLE_VIEW = 20
_CLOSE_UP = 10
_SYMBOLS = {Piece.KING: "♚", Piece.ROOK: "♜", Piece.KNIGHT: "♞", Piece.QUEEN: "♛"}
_SWAP = "swap"


@dataclass(frozen=True)
class Board:
    piece: Piece
    n: int
    m: int

    @property
    def piece_name(self) -> str:
        return self.piece.name.lower()

    @property
    def start(self) -> Position:
        return self.n - 1, self.m - 1

    def square(self, at: Position) -> tuple[int, int]:
        return self.n - at[0], self.m - at[1]

    def name(self, at: Position) -> str:
        return f"({', '.join(map(brief, self.square(at)))})"


@dataclass(frozen=True)
class _View:
    """Part of a board: the values of a from the top down, and of b from the left."""

    downs: range
    acrosses: range

    @staticmethod
    def of(board: Board, near: Position, size: int) -> "_View":
        """At most `size` squares a side, with `near` at the top left unless the board ends first."""
        tops = (min(far, max(at, size - 1)) for far, at in zip(board.start, near, strict=True))
        return _View(*(range(top, max(top - size, -1), -1) for top in tops))

    def __contains__(self, at: Position) -> bool:
        return at[0] in self.downs and at[1] in self.acrosses

    def cell(self, at: Position) -> Cell:
        return self.acrosses[0] - at[1], self.downs[0] - at[0]

    def runs(self, positions: Sequence[Position]) -> list[Run]:
        return [(*self.cell(at), 1) for at in positions if at in self]

    def legs(self, path: Sequence[Position]) -> list[tuple[Cell, Cell]]:
        return [(self.cell(start), self.cell(end)) for start, end in pairwise(path) if start in self and end in self]


def scene(board: Board, actions: Sequence[str]) -> Scene:
    game = Game(board.piece, board.start)
    for action in actions:
        if action == _SWAP:
            game.let_opponent_move()
        else:
            a, b = map(int, action.split())
            game.move((a, b))
    side = max(board.n, board.m)
    overview = "The board" if side <= _LARGEST_VIEW else "The corner of the board around home"
    figures = [_figure(overview, board, game, _View.of(board, HOME, _LARGEST_VIEW))]
    if side > _LARGEST_SINGLE_VIEW:
        figures.append(_figure(f"Around the {board.piece_name}", board, game, _View.of(board, game.at, _CLOSE_UP)))
    choices = []
    if (best := best_move(board.piece, game.at)) is not None:
        choices.append(Choice("Play a best move", _action(best)))
        if not actions:
            choices.append(Choice("Play as G", _SWAP))
    return Scene(figures, _status(board, game, "G" if _SWAP in actions else "Bo"), choices)


def _action(to: Position) -> str:
    return f"{to[0]} {to[1]}"


def _status(board: Board, game: Game, visitor: str) -> str:
    if len(game.path) == 1:
        return "" if game.is_over else "Play it out as Bo against a perfect opponent: pick a square."
    mover = "You" if game.visitor_moved_last else "G" if visitor == "Bo" else "Bo"
    moved = f"{mover} moved to {board.name(game.at)}."
    if game.is_over:
        endings = {Outcome.LOSS: "You lose.", Outcome.DRAW: "The knight is stuck: a draw.", Outcome.WIN: "You win!"}
        return f"{moved} {endings[game.prospect]}"
    prospects = {
        Outcome.LOSS: "Every move now loses.",
        Outcome.DRAW: "You can still draw.",
        Outcome.WIN: "You can still win.",
    }
    return f"{moved} Your turn. {prospects[game.prospect]}"


def _opening(game: Game) -> list[Position]:
    """The move that the proof names, until the game has begun."""
    best = best_move(game.piece, game.at)
    return [game.at, best] if best and len(game.path) == 1 and game.prospect is not Outcome.LOSS else []


def _figure(caption: str, board: Board, game: Game, view: _View) -> Figure:
    piece = board.piece
    usual = "draws" if piece is Piece.KNIGHT else "wins"
    rows = range(board.n - view.downs[0], board.n - view.downs[-1] + 1)
    columns = range(board.m - view.acrosses[0], board.m - view.acrosses[-1] + 1)
    reach = (to for to in moves(piece, game.at, _LARGEST_VIEW) if to in view)
    return Figure(
        caption,
        f"{len(rows)} rows by {len(columns)} columns. The {board.piece_name} is on {board.name(game.at)} and home is "
        f"{board.name(HOME)}. {_PATTERNS[piece]}",
        len(columns),
        len(rows),
        [
            *_outcome_marks(piece, view),
            Marks("home", "ring", view.runs([HOME]), "accent"),
            Marks(board.piece_name, "symbol", view.runs([game.at]), symbol=_SYMBOLS[piece]),
        ],
        [Arrows("played", view.legs(game.path)), Arrows("Bo's best move", view.legs(_opening(game)), "accent")],
        [Choice(board.name(to), _action(to), view.cell(to)) for to in reach],
        axis_labels(columns),
        axis_labels(rows),
        f"the player to move {usual}",
    )


_PATTERNS = {
    Piece.KING: "The player to move loses on every second square of every second row, counting back from home.",
    Piece.ROOK: "The player to move loses on the diagonal through home, and wins elsewhere.",
    Piece.KNIGHT: "The player to move loses on every third square of home's diagonal, and wins a jump before those.",
    Piece.QUEEN: "The player to move loses on two rays of squares that fan out from home, and wins elsewhere.",
}


def _outcome_marks(piece: Piece, view: _View) -> list[Marks]:
    """Only the squares with an unusual outcome are visited, so a million squares take a thousand steps."""
    loses = "the player to move loses"
    if piece is Piece.KING:
        first = view.acrosses[0] % 2
        count = len(view.acrosses[first::2])
        runs = [(first, row, count) for row, a in enumerate(view.downs) if a % 2 == 0 and count]
        return [Marks(loses, "square", runs, "soft", step=2)]
    near = [(a, b) for a in view.downs for b in ([partner(a)] if piece is Piece.QUEEN else range(max(a - 1, 0), a + 2))]
    lost = [at for at in near if outcome(piece, *at) is Outcome.LOSS]
    won = [at for at in near if piece is Piece.KNIGHT and outcome(piece, *at) is Outcome.WIN]
    return [
        Marks(loses, "square", view.runs(lost), "soft"),
        Marks("the player to move wins", "dot", view.runs(won), "soft"),
    ]
