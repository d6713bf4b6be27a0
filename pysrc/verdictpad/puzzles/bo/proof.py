"""A winning or drawing first move, or the reason that every move loses."""

from functools import partial

from verdictpad.proving.proof import Proof, Prover
from verdictpad.puzzles.bo.board import Board
from verdictpad.puzzles.bo.picture import scene
from verdictpad.puzzles.bo.play import HOME, Position, best_move
from verdictpad.puzzles.bo.solver import Outcome, Piece, outcome
from verdictpad.wording import brief


def prover() -> Prover:
    return _prove


def _prove(kind: int, n: int, m: int) -> Proof:
    board = Board(Piece(kind), n, m)
    piece, start = board.piece, board.start
    value = outcome(piece, *start)
    move = None if value is Outcome.LOSS else best_move(piece, start)
    if start == HOME:
        text = "The piece is already home, so Bo has no move to make. That counts as a win for G."
    elif value is Outcome.LOSS:
        text = f"Every move loses. The {board.piece_name} has {_to_go(start)}. {_why_lost(piece, start, 'Bo', 'G')}"
    elif move is None:
        text = f"The knight has {_to_go(start)}, and both of its jumps would leave the board. It is stuck: a draw."
    elif value is Outcome.DRAW:
        text = f"Bo keeps the draw by moving to {board.name(move)}. {_why_drawn(start)}"
    elif move == HOME:
        text = f"Bo wins at once by moving the {board.piece_name} to {board.name(move)}."
    else:
        opening = f"Bo wins by moving to {board.name(move)}, which leaves {_to_go(move)}."
        text = f"{opening} {_why_lost(piece, move, 'G', 'Bo')}"
    return Proof(text, {"move": None if move is None else list(board.square(move))}, partial(scene, board))


def _to_go(at: Position) -> str:
    return f"{brief(at[0])} down and {brief(at[1])} across to go"


def _why_lost(piece: Piece, at: Position, loser: str, winner: str) -> str:
    near, gap = min(at), abs(at[0] - at[1])
    match piece:
        case Piece.KING:
            return (
                f"Both are even. Any move by {loser} makes one or both odd, and {winner} repeats that move to make "
                "both even again, all the way to 0 and 0."
            )
        case Piece.ROOK:
            return (
                f"They are equal. Any move by {loser} shortens just one, and {winner} shortens the other to match, "
                "all the way to 0 and 0."
            )
        case Piece.KNIGHT:
            return (
                f"They are the same multiple of 3. Whichever jump {loser} makes, {winner} makes the other, and the two "
                "take 3 off both, all the way to 0 and 0."
            )
        case Piece.QUEEN:
            return (
                f"That is a losing pair of Wythoff's game: they differ by k = {brief(gap)}, and the smaller is "
                f"⌊k × φ⌋ = {brief(near)}, where φ = (1 + √5) / 2. No two such pairs share a row, a column or a "
                f"diagonal, so {loser} must leave them; and from any other square {winner} can move back to one, "
                "all the way to 0 and 0."
            )


def _why_drawn(at: Position) -> str:
    a, b = at
    steep, flat = (2 * a - b) // 3, (2 * b - a) // 3
    opening = f"The knight has {_to_go(at)}"
    if (a + b) % 3:
        return (
            f"{opening}. Each jump takes 3 off the sum, and {brief(a + b)} is no multiple of 3, so it never gets home."
        )
    if min(steep, flat) < 0:
        return f"{opening}. One is more than twice the other, which no mix of jumps can cover, so it never gets home."
    finisher, spoiler = ("Bo", "G") if (steep + flat) % 2 else ("G", "Bo")
    scarcer = "(2, 1)" if steep < flat else "(1, 2)"
    return (
        f"{opening}. Getting home takes exactly {brief(steep)} of the jump (2, 1) and {brief(flat)} of the jump "
        f"(1, 2), and {finisher} would make the last. So {spoiler} keeps choosing the scarcer jump, "
        f"{scarcer}, and has turns enough to make one too many. Then home is out of reach."
    )
