"""Whether some numbers fit a puzzle's counts. Their limits are left to the reader."""

from collections.abc import Sequence
from itertools import accumulate, compress
from typing import NamedTuple

from verdictpad.puzzle import Puzzle


class Shape(NamedTuple):
    widths: list[int]
    """How many numbers each line holds, when the judge writes them."""
    query_ends: list[int]
    """For each query, how many numbers have been read by its end."""

    @property
    def queries(self) -> int:
        return len(self.query_ends)


def _table_counts(puzzle: Puzzle, numbers: Sequence[int], index: int) -> list[int] | None:
    """The count of each table, if the numbers from `index` on make whole cases."""
    counts: list[int] = []
    while index < len(numbers) and numbers[index] >= 0:
        counts.append(numbers[index])
        index += 1 + counts[-1] * puzzle.tables[(len(counts) - 1) % len(puzzle.tables)].width
    return counts if index == len(numbers) and len(counts) % len(puzzle.tables) == 0 else None


def shape_of(puzzle: Puzzle, numbers: Sequence[int]) -> Shape | None:
    widths = [1] if puzzle.cases else []
    counts = _table_counts(puzzle, numbers, len(widths))
    if counts is None or len(counts) != (numbers[0] if puzzle.cases else 1) * len(puzzle.tables):
        return None
    is_query = [False] * len(widths)
    for position, count in enumerate(counts):
        table = puzzle.tables[position % len(puzzle.tables)]
        widths += [1] + [table.width] * count
        is_query += [False] + [(position + 1) % len(puzzle.tables) == 0] * count
    return Shape(widths, list(compress(accumulate(widths), is_query)))


def missing_count(puzzle: Puzzle, numbers: Sequence[int]) -> int | None:
    """The count that, put in front, would make the numbers fit."""
    if puzzle.cases:
        counts = _table_counts(puzzle, numbers, 0)
        return None if counts is None else len(counts) // len(puzzle.tables)
    rows, left_over = divmod(len(numbers), puzzle.queries.width)
    return rows if len(puzzle.tables) == 1 and not left_over else None
