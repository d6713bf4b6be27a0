"""Makes a failing input smaller, one guess at a time: fewer cases, fewer rows, smaller numbers."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations
from math import gcd
from typing import TypeVar

from verdictpad.puzzle import Case, Puzzle, Row

T = TypeVar("T")
Guesses = Generator[list[Case], bool, T]
"""Yields inputs, and is told of each whether it still fails."""
Slot = tuple[int, int, int, int]
"""Where a number is: its case, table, row and field."""

_MOST_NUMBERS_TUNED = 60


def _row_size(row: Row) -> int:
    return sum(2 * abs(value) + (value < 0) for value in row)


def size(cases: list[Case]) -> tuple[int, int]:
    """How many numbers there are, and then how large. Only a smaller input is ever tried, so shrinking ends."""
    rows = [row for case in cases for table in case for row in table]
    return sum(map(len, cases)) + sum(map(len, rows)), sum(map(_row_size, rows))


def _is_worth_another_pass(before: tuple[int, int], after: tuple[int, int]) -> bool:
    """Large numbers that hold each other up can creep down by a little for ever."""
    return after[0] < before[0] or after[1] < 0.98 * before[1]


class Shrinker:
    def __init__(self, puzzle: Puzzle, cases: list[Case]) -> None:
        self.best = cases
        self._puzzle = puzzle
        self._tried: set[int] = set()

    def guesses(self) -> Guesses[None]:
        previous = None
        while not previous or _is_worth_another_pass(previous, size(self.best)):
            previous = size(self.best)
            yield from self._thin(self.best, lambda cases: cases)
            for case in range(len(self.best)):
                for table in reversed(range(len(self._puzzle.tables))):
                    yield from self._thin(self.best[case][table], partial(self._with_table, case, table))
            if size(self.best)[0] <= _MOST_NUMBERS_TUNED:
                yield from self._tune_together()
                for slot in self._slots():
                    yield from self._lower([slot])
            if not _is_worth_another_pass(previous, size(self.best)):
                yield from self._tune_in_step()

    def _attempt(self, cases: list[Case]) -> Guesses[bool]:
        key = hash(repr(cases))
        if key in self._tried or size(cases) >= size(self.best) or not self._puzzle.allows(cases):
            return False
        self._tried.add(key)
        if not (yield cases):
            return False
        self.best = cases
        return True

    def _thin(self, items: Sequence[T], rebuild: Callable[[list[T]], list[Case]]) -> Guesses[None]:
        """Drops halves, then quarters, and so on, from the end: early items tend to be the small ones."""
        kept, chunk = list(items), len(items)
        while chunk > 1:
            chunk = (min(chunk, len(kept)) + 1) // 2
            for start in reversed(range(0, len(kept), chunk)):
                fewer = kept[:start] + kept[start + chunk :]
                if (yield from self._attempt(rebuild(fewer))):
                    kept = fewer

    def _with_table(self, case: int, table: int, rows: list[Row]) -> list[Case]:
        tables = self.best[case]
        return [*self.best[:case], (*tables[:table], rows, *tables[table + 1 :]), *self.best[case + 1 :]]

    def _rows(self) -> list[list[Slot]]:
        return [
            [(case, table, position, field) for field in range(len(row))]
            for case, tables in enumerate(self.best)
            for table, rows in enumerate(tables)
            for position, row in enumerate(rows)
        ]

    def _slots(self) -> list[Slot]:
        return [slot for row in self._rows() for slot in row]

    def _values(self, slots: list[Slot]) -> list[int]:
        return [self.best[case][table][row][field] for case, table, row, field in slots]

    def _set(self, slots: list[Slot], values: Sequence[int]) -> Guesses[bool]:
        cases = [tuple(list(rows) for rows in tables) for tables in self.best]
        for (case, table, position, field), value in zip(slots, values, strict=True):
            row = cases[case][table][position]
            cases[case][table][position] = (*row[:field], value, *row[field + 1 :])
        return (yield from self._attempt(cases))

    def _lower(self, slots: list[Slot]) -> Guesses[None]:
        """Moves some numbers towards zero in step, by each of a series of strides."""
        for small in range(4) if len(slots) == 1 else ():
            if (yield from self._set(slots, [small])):
                return
        yield from self._set(slots, [abs(value) for value in self._values(slots)])
        for stride in _strides(min(map(abs, self._values(slots)))):
            yield from self._set(slots, [v - stride if v > 0 else v + stride for v in self._values(slots)])

    def _tune_together(self) -> Guesses[None]:
        """Divides related numbers alike, which keeps their ratios: all of them, a column, a row, or just one."""
        slots = self._slots()
        columns = [[slot for slot in slots if slot[3] == field] for field in sorted({slot[3] for slot in slots})]
        for group in (slots, *columns, *self._rows(), *([slot] for slot in slots)):
            for divisor in (gcd(*self._values(group)) or 1, 1000, 10, 2, 3, 5):
                while (yield from self._set(group, [_towards_zero(value, divisor) for value in self._values(group)])):
                    pass

    def _tune_in_step(self) -> Guesses[None]:
        """The dearer guesses, for when all else fails: two fields of a row at once, and one row less another."""
        rows = self._rows() if size(self.best)[0] <= _MOST_NUMBERS_TUNED else []
        for row in rows:
            for pair in combinations(row, 2):
                yield from self._lower(list(pair))
        for row, other in permutations(rows, 2):
            if len(row) == len(other) and any(by := self._values(other)):
                values = self._values(row)
                times = round(sum(a * b for a, b in zip(values, by, strict=True)) / sum(b * b for b in by))
                yield from self._set(row, [a - times * b for a, b in zip(values, by, strict=True)])


def _towards_zero(value: int, divisor: int) -> int:
    return value // divisor if value >= 0 else -(-value // divisor)


def _strides(value: int) -> Iterator[int]:
    """Powers of two, for a binary search; and 6 and 3, which keep the remainders that puzzles like to ask about."""
    yield from (1 << bit for bit in reversed(range(value.bit_length())))
    yield from (6 << bit for bit in reversed(range(min(value // 6, 255).bit_length())))
    yield 3
