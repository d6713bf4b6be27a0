"""Random boards are nearly all wins for Bo, or draws for the knight. These inputs seek out the rest."""

from itertools import product

from verdictpad.generating.dice import Dice
from verdictpad.generating.joined import joined_by
from verdictpad.generating.kind import Kind
from verdictpad.puzzle import Case, Row
from verdictpad.puzzles.bo.definition import BOARDS, SIDE
from verdictpad.puzzles.bo.solver import Piece, times_phi

MOST = BOARDS.count.high
LOSING_PAIRS = [(times_phi(k), times_phi(k) + k) for k in range(1, SIDE.high) if times_phi(k) + k < SIDE.high]


def _input(boards: list[Row]) -> list[Case]:
    allowed: list[Row] = [(int(piece), n, m) for piece, n, m in boards if SIDE.holds(n) and SIDE.holds(m)]
    return [(allowed[:MOST],)]


def _both_ways(piece: Piece, a: int, b: int) -> list[Row]:
    return [(piece, a + 1, b + 1), (piece, b + 1, a + 1)]


def wythoff(dice: Dice) -> list[Case]:
    return _input([board for pair in dice.shuffled(LOSING_PAIRS) for board in _both_ways(Piece.QUEEN, *pair)])


def near_misses(dice: Dice) -> list[Case]:
    steps = dice.page([(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across], 1)
    return _input([board for a, b in LOSING_PAIRS for i, j in steps for board in _both_ways(Piece.QUEEN, a + i, b + j)])


def diagonal(dice: Dice) -> list[Case]:
    sides = (dice.log_uniform(SIDE.low, SIDE.high) for _ in range(MOST))
    return _input([(dice.pick([*Piece, Piece.KNIGHT]), n, n + dice.pick([0, 0, 1, -1, 2, -2, 3, -3])) for n in sides])


def thin(dice: Dice) -> list[Case]:
    lengths = [SIDE.high - 1, *(dice.log_uniform(1, SIDE.high - 1) for _ in range(15))]
    return _input([board for piece in Piece for a in (1, 2, 3) for b in lengths for board in _both_ways(piece, a, b)])


def one_matters(dice: Dice) -> list[Case]:
    """Rooks off the diagonal, and one on it."""
    boards: list[Row] = [(Piece.ROOK, n, n + 1) for n in dice.many(MOST - 1, SIDE.low, SIDE.high - 1)]
    side = dice.between(SIDE.low, SIDE.high)
    return _input(dice.planted(boards, (Piece.ROOK, side, side)))


def many_cases(dice: Dice) -> list[Case]:
    sides = [(n, n + dice.between(0, 2)) for n in (dice.log_uniform(SIDE.low, SIDE.high - 2) for _ in range(25))]
    return _input([(dice.pick(list(Piece)), *dice.pick(sides)) for _ in range(MOST)])


def joined(dice: Dice) -> list[Case]:
    """A rounded golden ratio fails on only a few losing pairs, so all of them are here, each one way round."""
    smallest: list[Row] = [(piece, n, m) for n, m in product(range(2, 9), repeat=2) for piece in Piece]
    largest: list[Row] = list(product(Piece, *[(SIDE.low, SIDE.high - 1, SIDE.high)] * 2))
    losing = [dice.pick(_both_ways(Piece.QUEEN, *pair)) for pair in LOSING_PAIRS]
    others = [board for make in (near_misses, diagonal, thin) for board in make(dice)[0][0]]
    return _input(list(dict.fromkeys([*smallest, *largest, *losing, *dice.shuffled(others)])))


KINDS = [
    Kind("wythoff", "every board that the queen loses: catches a rounded golden ratio", wythoff),
    Kind("near-misses", "queen boards one square from a losing one: catches rounding the wrong way", near_misses),
    Kind("diagonal", "square and nearly square boards: catches the knight's draws and off-by-ones", diagonal),
    Kind("thin", "boards 2 to 4 squares wide: catches a stuck knight counted as a loss", thin),
    Kind("one-matters", "one verdict, first, last or deep in the list, is unlike the rest", one_matters),
    Kind("many-cases", "the same few boards with different pieces: catches state kept between cases", many_cases),
    joined_by(joined),
]
