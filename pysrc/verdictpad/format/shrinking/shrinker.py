"""Makes a failing input smaller, one valid guess at a time: fewer items, then simpler values.

To add a way of shrinking, write a pass that calls `_attempt`, and list it in `_Shrinker.guesses`. It need not mend
counts or keep conditions: `changed` does the one and checks the other.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import combinations, permutations
from math import gcd
from typing import NamedTuple, TypeVar

from verdictpad.format.expressions import names_in, simplest
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Name
from verdictpad.format.shrinking.cutting import Changes, Cut, Pointers, changed, dimensions, pointers_to
from verdictpad.format.validating.reader import read
from verdictpad.format.values import Values
from verdictpad.format.writer import write

T = TypeVar("T")
Guesses = Generator[str, bool, T]
"""Yields inputs, and is told of each whether it still fails."""
Cell = tuple[Name, int]

_MOST_WORDS_TUNED = 60
_PARTS_BEFORE_VALUES = 8
"""In a long input, whole columns are simplified before the many guesses that smaller cuts take."""
_MOST_ITEMS_PAIRED = 10
_MOST_IDLE_WORDS = 300_000
"""Limits the work on invalid guesses in a row, since the caller can check its budget only when it gets a valid one."""


class Size(NamedTuple):
    """The order of "smaller". Only a smaller input is ever tried, so shrinking ends."""

    words: int
    letters: int
    decimals: int
    magnitude: int

    @staticmethod
    def of(form: Format, values: Values) -> "Size":
        words = letters = decimals = magnitude = 0
        for name in form.names:
            column = values[name]
            words += len(column)
            if name.letters:
                text = "".join(column)
                letters += len(text)
                magnitude += sum(rank * text.count(letter) for rank, letter in enumerate(name.letters))
            else:
                decimals += sum(value % 10**place > 0 for place in range(1, name.decimals + 1) for value in column)
                magnitude += 2 * sum(map(abs, column)) + sum(value < 0 for value in column)
        return Size(words, letters, decimals, magnitude)

    def is_clearly_below(self, before: "Size") -> bool:
        """A gain under 2% does not count: numbers that depend on each other would shrink one step at a time."""
        return self[:3] < before[:3] or 50 * self.magnitude < 49 * before.magnitude


def shrink(form: Format, text: str) -> Guesses[None]:
    """Each guess is valid and new, and is smaller than the last that failed."""
    return _Shrinker(form, read(form, text)).guesses()


class _Shrinker:
    def __init__(self, form: Format, values: Values) -> None:
        self._form = form
        self._best = values
        self._size = Size.of(form, values)
        self._tried: set[int] = set()
        self._idle = 0
        counts = {name for scope in form.scopes for name in names_in(scope.count) if name.scope is scope.parent}
        self._numbers = [name for name in form.names if name.is_written and not name.letters and name not in counts]

    def guesses(self) -> Guesses[None]:
        before = None
        while not before or self._size.is_clearly_below(before):
            before = self._size
            yield from self._thin()
            yield from self._simplify_columns()
            yield from self._merge_letters()
            if self._is_small:
                yield from self._lower_letters()
                yield from self._divide_together()
                for cell in self._cells():
                    yield from self._lower_one(cell)
            if self._is_small and not self._size.is_clearly_below(before):
                for dimension, row in self._lists():
                    yield from self._drop_pairs(dimension, row)
                    yield from self._drop_and_make_up(dimension, row)
                yield from self._lower_in_step()

    @property
    def _is_small(self) -> bool:
        return self._size.words <= _MOST_WORDS_TUNED

    def _attempt(self, changes: Changes, cut: Cut | None = None) -> Guesses[bool]:
        values = changed(self._form, self._best, changes, cut)
        self._idle += self._size.words + self._size.letters // 10
        if values is None or (size := Size.of(self._form, values)) >= self._size:
            return False
        text = write(self._form, values)
        if hash(text) in self._tried:
            return False
        self._tried.add(hash(text))
        self._idle = 0
        if not (yield text):
            return False
        self._best, self._size = values, size
        return True

    def _lists(self) -> Iterator[Cell]:
        """Each dimension in each of its rows. One that far exceeds the input's size is only a bound, and is skipped."""
        for dimension in dimensions(self._form):
            self._idle, row = 0, 0
            while row < len(self._best[dimension]) and not self._is_idle:
                if 0 < self._best[dimension][row] <= 2 * (self._size.words + self._size.letters):
                    yield dimension, row
                row += 1

    @property
    def _is_idle(self) -> bool:
        return self._idle > max(_MOST_IDLE_WORDS, 8 * self._size.words)

    def _drop(self, dimension: Name, row: int, items: Sequence[int], changes: Changes | None = None) -> Guesses[bool]:
        count = self._count(dimension, row)
        kept = [item for item in range(count) if item not in items]
        for pointers in Pointers if pointers_to(self._form, dimension) else [Pointers.KEEP]:
            if len(kept) < count and (yield from self._attempt(changes or {}, Cut(dimension, row, kept, pointers))):
                return True
        return False

    def _count(self, dimension: Name, row: int) -> int:
        column = self._best[dimension]
        return column[row] if row < len(column) else 0

    def _thin(self) -> Guesses[None]:
        """Drops halves of every list, then quarters, and so on. A list that must stay long thus holds up no other."""
        parts, is_left = 2, True
        while is_left:
            is_left = False
            for dimension, row in self._lists():
                while 2 * self._count(dimension, row) > parts or parts == 2:
                    before = self._count(dimension, row)
                    yield from self._drop_parts(dimension, row, parts)
                    if self._count(dimension, row) == before or before <= parts:
                        break
                is_left = is_left or (self._count(dimension, row) > parts and not self._is_idle)
            if parts == _PARTS_BEFORE_VALUES and not self._is_small:
                yield from self._simplify_columns()
            parts *= 2

    def _drop_parts(self, dimension: Name, row: int, parts: int) -> Guesses[None]:
        """From the end, as early items tend to be the small ones."""
        count = self._count(dimension, row)
        chunk = max(1, -(-count // parts))
        for start in reversed(range(0, count, chunk)):
            if not self._is_idle:
                yield from self._drop(dimension, row, range(start, start + chunk))

    def _drop_pairs(self, dimension: Name, row: int) -> Guesses[None]:
        """Some items only go together: a bracket and its partner, or any two where the count must stay even."""
        count = self._count(dimension, row)
        for pair in combinations(range(count), 2):
            if (count <= _MOST_ITEMS_PAIRED or pair[1] == pair[0] + 1) and (
                yield from self._drop(dimension, row, pair)
            ):
                return
            if self._is_idle:
                return

    def _drop_and_make_up(self, dimension: Name, row: int) -> Guesses[None]:
        """Where a failure needs a large total, an item can go if its neighbour takes its value, or if all grow."""
        best, plan = self._best, plan_of(self._form)
        amounts = [name for name in self._numbers if name.scope.parent and not plan.is_pointer(name)]
        extreme = {name: [self._form.ranges[name][v > 0] if v else 0 for v in best[name]] for name in amounts}
        own = [name for name in amounts if name.scope.count is dimension and name.scope.parent is dimension.scope]
        for item in range(self._count(dimension, row) if amounts else 0):
            merged = {name: list(best[name]) for name in own}
            for name, column in merged.items():
                rows = best.groups(name.scope, dimension.scope)[row]
                column[rows[item - 1]] += column[rows[item]]
            for changes in (merged, extreme):
                if (yield from self._drop(dimension, row, [item], changes)):
                    return

    def _simplify_columns(self) -> Guesses[None]:
        """Makes a whole list its simplest value, or replaces numbers by their ranks, which keeps only their order."""
        lists = [name for name in self._numbers if len(self._best[name]) > 1]
        for name in lists:
            yield from self._attempt({name: [simplest(self._form.ranges[name])] * len(self._best[name])})
        by_scope = [[name for name in lists if name.scope is scope] for scope in self._form.scopes]
        for names in filter(None, [self._numbers * bool(lists), *by_scope, *([name] for name in lists)]):
            ordered = sorted({value for name in names for value in self._best[name]})
            unit, low = 10 ** names[0].decimals, simplest(self._form.ranges[names[0]])
            ranks = {value: low + rank * unit for rank, value in enumerate(ordered)}
            yield from self._attempt({name: [ranks[value] for value in self._best[name]] for name in names})

    def _merge_letters(self) -> Guesses[None]:
        """Turns a letter into an earlier one in all words at once, so that what matched still matches."""
        for letters in dict.fromkeys(name.letters for name in self._form.names if name.letters):
            names = [name for name in self._form.names if name.letters == letters]
            for rank, letter in enumerate(letters):
                used = set("".join(word for name in names for word in self._best[name]))
                unused = [each for each in letters[:rank] if each not in used]
                for earlier in [*letters[: min(rank, 2)], *unused[:1]] if letter in used else ():
                    changes = {name: [word.replace(letter, earlier) for word in self._best[name]] for name in names}
                    if (yield from self._attempt(changes)):
                        break

    def _lower_letters(self) -> Guesses[None]:
        for name in self._form.names if self._size.letters <= 2 * _MOST_WORDS_TUNED else ():
            for row, word in enumerate(self._best[name] if name.letters else ()):
                for place, letter in enumerate(word):
                    for earlier in name.letters[: min(name.letters.index(letter), 2)]:
                        now = self._best[name][row]
                        if (yield from self._set([(name, row)], [now[:place] + earlier + now[place + 1 :]])):
                            break

    def _rows(self) -> list[list[Cell]]:
        """The numbers that belong together, such as a point's coordinates."""
        rows: dict[object, list[Cell]] = {}
        for name in self._numbers:
            for row in range(len(self._best[name])):
                rows.setdefault((name.scope, row), []).append((name, row))
        return list(rows.values())

    def _cells(self) -> list[Cell]:
        return [cell for row in self._rows() for cell in row]

    def _values(self, cells: list[Cell]) -> list[int]:
        """A cell reads as 0 once it has gone, as it may when a number that bounds a count is lowered."""
        return [self._count(*cell) for cell in cells]

    def _set(self, cells: list[Cell], values: Sequence[int | str]) -> Guesses[bool]:
        changes = {name: list(self._best[name]) for name, _ in cells}
        for (name, row), value in zip(cells, values, strict=True):
            if row < len(changes[name]):
                changes[name][row] = value
        return (yield from self._attempt(changes))

    def _lower_one(self, cell: Cell) -> Guesses[None]:
        unit = 10 ** cell[0].decimals
        for small in range(4):
            if (yield from self._set([cell], [small * unit])):
                return
        for place in range(cell[0].decimals, 0, -1):
            (value,) = self._values([cell])
            for rounded in (value - value % 10**place, value + -value % 10**place):
                yield from self._set([cell], [rounded])
        yield from self._lower([cell])

    def _lower(self, cells: list[Cell]) -> Guesses[None]:
        """Moves some numbers towards zero in step, by each of a series of strides."""
        yield from self._set(cells, [abs(value) for value in self._values(cells)])
        unit = gcd(10 ** cells[0][0].decimals, *self._values(cells))
        for stride in _strides(min(map(abs, self._values(cells))) // unit):
            step = stride * unit
            yield from self._set(cells, [v - step if v > 0 else v + step for v in self._values(cells)])

    def _divide_together(self) -> Guesses[None]:
        """Divides related numbers alike, which keeps their ratios: all of them, a column, a row, or just one."""
        rows, cells = self._rows(), self._cells()
        places = range(max(map(len, rows), default=0))
        columns = [[row[place] for row in rows if place < len(row)] for place in places]
        by_name = [[cell for cell in cells if cell[0] is name] for name in self._numbers]
        for group in filter(None, (cells, *columns, *by_name, *rows, *([cell] for cell in cells))):
            for divisor in (gcd(*self._values(group)) or 1, 1000, 10, 2, 3, 5):
                while (yield from self._set(group, [_towards_zero(value, divisor) for value in self._values(group)])):
                    pass

    def _lower_in_step(self) -> Guesses[None]:
        """The last resort: lowers equal numbers, two of a row, or all together, and subtracts one row from another."""
        rows, cells = self._rows(), self._cells()
        equal: dict[int, list[Cell]] = {}
        for cell, value in zip(cells, self._values(cells), strict=True):
            equal.setdefault(value, []).append(cell)
        pairs = [list(pair) for row in rows for pair in combinations(row, 2)]
        by_name = [[cell for cell in cells if cell[0] is name] for name in self._numbers]
        for group in (*equal.values(), *pairs, *by_name, cells):
            if len(group) > 1:
                yield from self._lower(group)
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
    if value and value % 10 == 0:  # A round number may fail because it is round, so it should stay so.
        yield 10 ** (len(str(value)) - 1)
