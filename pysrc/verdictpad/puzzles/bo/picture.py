"""The board with each square's outcome, on which the visitor can play the game out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from verdictpad.proving.figure import Arrows, Choice, Direction, Figure, Marks, Scene
from verdictpad.puzzles.bo.board import Axis, Board, View
from verdictpad.puzzles.bo.play import HOME, SLIDERS, Game, Position, best_move, is_move, partner, reaches
from verdictpad.puzzles.bo.solver import Outcome, Piece, outcome

_LARGEST_WHOLE = 20
"""A board with a longer side is folded, so that its squares stay large enough to see and to pick."""
_LARGEST_OVERVIEW = 1000
_THINNEST_OVERVIEW = 5
"""The most that an overview's long side may be, in short sides."""
_SWAP = "swap"

_SYMBOLS = {Piece.KING: "♚", Piece.ROOK: "♜", Piece.KNIGHT: "♞", Piece.QUEEN: "♛"}
_STEP_NAMES = {
    (1, 0): "↓ down",
    (0, 1): "→ right",
    (1, 1): "↘ diagonal",
    (2, 1): "2 down, 1 right",
    (1, 2): "1 down, 2 right",
}
_PATTERNS = {
    Piece.KING: "The player to move loses on every second square of every second row, counting back from home.",
    Piece.ROOK: "The player to move loses on the diagonal through home, and wins elsewhere.",
    Piece.KNIGHT: "The player to move loses on every third square of home's diagonal, and wins a jump before those.",
    Piece.QUEEN: "The player to move loses on two rays of squares that fan out from home, and wins elsewhere.",
}
_PROSPECTS = {
    Outcome.LOSS: "Every move now loses.",
    Outcome.DRAW: "You can still draw.",
    Outcome.WIN: "You can still win.",
}
_ENDINGS = {Outcome.LOSS: "You lose.", Outcome.DRAW: "The knight is stuck: a draw.", Outcome.WIN: "You win!"}


def scene(board: Board, actions: Sequence[str]) -> Scene:
    """An action is "swap", or a move as a step and how often to take it: "1 0 5" is five squares down."""
    game = Game(board.piece, board.start)
    for action in actions:
        if action == _SWAP:
            game.let_opponent_move()
        else:
            down, across, times = map(int, action.split())
            game.move((game.at[0] - times * down, game.at[1] - times * across))
    choices = []
    if (best := best_move(board.piece, game.at)) is not None:
        choices.append(Choice("Play a best move", _action(game.at, best)))
        if not actions:
            choices.append(Choice("Play as G", _SWAP))
    directions = [
        Direction(_STEP_NAMES[step], f"{step[0]} {step[1]}", str(furthest))
        for step, furthest in reaches(board.piece, game.at).items()
    ]
    return Scene(_figures(board, game), _status(board, game, "Bo" if _SWAP in actions else "G"), choices, directions)


def _action(at: Position, to: Position) -> str:
    return f"{at[0] - to[0]} {at[1] - to[1]} 1"


def _status(board: Board, game: Game, opponent: str) -> str:
    if len(game.path) == 1:
        return "" if game.is_over else "Play it out as Bo: pick a square."
    moved = f"{'You' if game.visitor_moved_last else opponent} moved to {board.name(game.at)}."
    return f"{moved} {_ENDINGS[game.prospect]}" if game.is_over else f"{moved} Your turn. {_PROSPECTS[game.prospect]}"


def _figures(board: Board, game: Game) -> list[Figure]:
    short, long = sorted((board.n, board.m))
    if long <= _LARGEST_WHOLE:
        return [_playable("The board", board, game, View.whole(board))]
    _, *targets = game.best_line()
    rows = Axis.folded(board.n, game.at[0], [a for a, _ in targets])
    columns = Axis.folded(board.m, game.at[1], [b for _, b in targets])
    folded = _playable("The squares that matter", board, game, View(rows, columns))
    # From afar only the lines that a rook and a queen lose on can be seen. The other pieces' patterns would blur.
    if board.piece in SLIDERS and long <= min(_LARGEST_OVERVIEW, _THINNEST_OVERVIEW * short):
        lost = ((a, a if board.piece is Piece.ROOK else partner(a)) for a in range(board.n))
        return [_figure("The whole board", board, game, View.whole(board), lost), folded]
    return [folded]


def _playable(caption: str, board: Board, game: Game, view: View) -> Figure:
    squares = list(product(view.rows.places, view.columns.places))
    allowed = [to for to in squares if is_move(board.piece, game.at, to)]
    picks = [Choice(board.name(to), _action(game.at, to), view.cell(to)) for to in allowed]
    return replace(_figure(caption, board, game, view, squares), picks=picks)


def _figure(caption: str, board: Board, game: Game, view: View, squares: Iterable[Position]) -> Figure:
    """`squares` must include each in view whose outcome is not the piece's usual one."""
    is_knight = board.piece is Piece.KNIGHT
    outcomes = {at: outcome(board.piece, *at) for at in squares}
    lost = [at for at, value in outcomes.items() if value is Outcome.LOSS]
    won = [at for at, value in outcomes.items() if value is Outcome.WIN and is_knight]
    where = f"The {board.piece_name} is on {board.name(game.at)} and home is {board.name(HOME)}."
    return Figure(
        caption,
        f"{caption}. {where} {_PATTERNS[board.piece]}",
        len(view.columns),
        len(view.rows),
        [
            Marks("the player to move loses", "square", view.runs(lost), "soft"),
            Marks("the player to move wins", "dot", view.runs(won), "soft"),
            Marks("home", "ring", view.runs([HOME])),
            Marks("", "symbol", view.runs([game.at]), symbol=_SYMBOLS[board.piece]),
        ],
        _arrows(game, view),
        column_labels=view.columns.labels,
        row_labels=view.rows.labels,
        blank_label=f"the player to move {'draws' if is_knight else 'wins'}",
        column_gaps=view.columns.gaps,
        row_gaps=view.rows.gaps,
    )


def _arrows(game: Game, view: View) -> list[Arrows]:
    """The moves so far; or before the first, those that the proof speaks of."""
    if len(game.path) > 1:
        return [Arrows("played", view.legs(game.path))]
    legs = view.legs(game.best_line())
    if game.prospect is Outcome.LOSS:
        return [Arrows("a try by Bo", legs[:1]), Arrows("G's answer", legs[1:], "accent")]
    return [Arrows("Bo's best move", legs, "accent")]
