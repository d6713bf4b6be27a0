"""A board, and the part of it that a picture shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from verdictpad.proving.figure import Cell, Streak, axis_labels, short_label
from verdictpad.puzzles.bo.play import Position
from verdictpad.puzzles.bo.solver import Piece
from verdictpad.wording import brief

_LONGEST_UNFOLDED = 14
_AHEAD, _BEHIND, _NEAR_HOME = 3, 2, 4
"""How many lines a folded axis keeps ahead of the piece, behind it, and at home."""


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


class Axis:
    """The rows that are drawn, or the columns. Each is known by its distance from home.

    Of a side of 1000, a folded axis might draw 999 998 997 996 ⋯ 3 2 1 0, with one gap for all the rest.
    """

    def __init__(self, side: int, distances: Iterable[int], labelled: Sequence[int] = ()) -> None:
        self.places: dict[int, int] = {}
        self.gaps: list[int] = []
        for previous, distance in pairwise([side, *sorted(set(distances), reverse=True)]):
            if previous - distance == 2:  # A gap would take as much room as the one line that it hid.
                self.places[distance + 1] = len(self)
            elif previous - distance > 2:
                self.gaps.append(len(self))
            self.places[distance] = len(self)
        if self.gaps:
            self.labels = [(self.places[each], short_label(side - each)) for each in dict.fromkeys(labelled)]
        else:
            self.labels = axis_labels(range(1, side + 1))

    @staticmethod
    def folded(side: int, piece: int, targets: Sequence[int]) -> "Axis":
        """The lines near the piece, near the squares that it should move to, and near home."""
        if side <= _LONGEST_UNFOLDED:
            return Axis(side, range(side))
        kept = [*range(piece - _AHEAD, piece + _BEHIND + 1), *range(_NEAR_HOME)]
        kept += [target + step for target in targets for step in (-1, 0, 1)]
        return Axis(side, (distance for distance in kept if 0 <= distance < side), [piece, 0, *targets[-1:]])

    def __len__(self) -> int:
        return len(self.places) + len(self.gaps)


@dataclass(frozen=True)
class View:
    rows: Axis
    columns: Axis

    @staticmethod
    def whole(board: Board) -> "View":
        return View(Axis(board.n, range(board.n)), Axis(board.m, range(board.m)))

    def __contains__(self, at: Position) -> bool:
        return at[0] in self.rows.places and at[1] in self.columns.places

    def cell(self, at: Position) -> Cell:
        return self.columns.places[at[1]], self.rows.places[at[0]]

    def runs(self, positions: Iterable[Position]) -> list[Streak]:
        return [(*self.cell(at), 1) for at in positions if at in self]

    def legs(self, path: Sequence[Position]) -> list[tuple[Cell, Cell]]:
        return [(self.cell(start), self.cell(end)) for start, end in pairwise(path) if start in self and end in self]
