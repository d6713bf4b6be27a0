"""A layout says how an input divides into lines and values. Its variables are numbers; names are chosen separately."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

Line = list[str]
Values = dict[int, int]
"""The latest value of each variable that holds a single integer."""
Record = Callable[[int, str, Values], None]
"""Is told each variable's word as it is read, with the values before it."""

FORMS_OF_COUNT = ((1, 0), (1, -1), (1, 1), (2, 0), (3, 0))
"""The `times` and `plus` that are tried: n, n - 1, n + 1, 2n and 3n."""

_INTEGER = re.compile(r"-?\d+")


class Count(NamedTuple):
    """`times` * the variable + `plus`. Without a variable it is a constant."""

    variable: int | None
    times: int = 1
    plus: int = 0

    def value(self, values: Values) -> int:
        """Negative if the variable does not hold an integer."""
        if self.variable is None:
            return self.plus
        return self.times * values[self.variable] + self.plus if self.variable in values else -1

    def text(self, names: Sequence[str]) -> str:
        if self.variable is None:
            return str(self.plus)
        times = f"{self.times} * " if self.times > 1 else ""
        plus = f" {'+' if self.plus > 0 else '-'} {abs(self.plus)}" if self.plus else ""
        return times + names[self.variable] + plus


class Row(NamedTuple):
    """One line: a fixed word if there is a `tag`, and then the variables. With a `length`, the last is an array."""

    variables: range
    length: Count | None = None
    tag: str = ""

    def text(self, names: Sequence[str]) -> str:
        words = [f'"{self.tag}"'] * bool(self.tag) + [names[variable] for variable in self.variables]
        return " ".join(words) + (f"[{self.length.text(names)}]" if self.length else "")

    def read(self, line: Line, values: Values, record: Record | None) -> bool:
        words = line[bool(self.tag) :]
        singles = len(self.variables) - bool(self.length)
        for variable, word in zip(self.variables[:singles], words, strict=False):
            values.pop(variable, None)
            if len(word) < 10 and _INTEGER.fullmatch(word):
                values[variable] = int(word)
        length = self.length.value(values) if self.length else 0
        if length < 0 or len(words) != singles + length:
            return False
        if record:
            for position, word in enumerate(words):
                record(self.variables[min(position, singles)], word, values)
        return True


class Part(NamedTuple):
    """A row, which may be repeated. Several rows are alternatives, told apart by their tags."""

    rows: tuple[Row, ...]
    repeat: Count | None = None

    def text(self, names: Sequence[str]) -> list[str]:
        lines = [row.text(names) for row in self.rows]
        if len(lines) > 1:
            lines = ["one of:", *_indented(lines)]
        return [f"repeat {self.repeat.text(names)}:", *_indented(lines)] if self.repeat else lines

    def read(self, lines: list[Line], start: int, values: Values, record: Record | None = None) -> int | None:
        """The number of the line after this part, or None if it does not fit."""
        first = self.rows[0]
        if first.length and len(first.variables) == 1 and first.length.value(values) == 0:
            return start  # An empty array has no line.
        stop = start + (self.repeat.value(values) if self.repeat else 1)
        if not start <= stop <= len(lines):
            return None
        for line in map(lines.__getitem__, range(start, stop)):
            row = next((row for row in self.rows if row.tag in ("", line[0])), None)
            if not (row and row.read(line, values, record)):
                return None
        return stop


class Layout(NamedTuple):
    """The parts from `first_of_case` on make one test case. It is repeated `cases` times, or else until the end."""

    parts: tuple[Part, ...] = ()
    first_of_case: int | None = None
    cases: Count | None = None

    @property
    def size(self) -> int:
        """How many variables it has."""
        return self.parts[-1].rows[-1].variables.stop if self.parts else 0

    @property
    def counting(self) -> set[int | None]:
        """The variables that its counts use."""
        counts = [self.cases, *(count for part in self.parts for count in (part.repeat, part.rows[0].length))]
        return {count.variable for count in counts if count}

    def text(self, names: Sequence[str]) -> list[str]:
        head, case = ([line for part in parts for line in part.text(names)] for parts in self._head_and_case())
        times = self.cases.text(names) if self.cases else "until end"
        return [*head, f"repeat {times}:", *_indented(case)] if case else head

    def read(self, lines: list[Line], record: Record | None = None) -> int | None:
        """How many of the lines it takes, or None if it does not fit."""
        values: Values = {}

        def read_parts(parts: Sequence[Part], start: int | None) -> int | None:
            for part in parts:
                start = None if start is None else part.read(lines, start, values, record)
            return start

        head, case = self._head_and_case()
        stop = read_parts(head, 0)
        for _ in range(min(self.cases.value(values), len(lines) + 1) if self.cases else len(lines) * bool(case)):
            if stop is None or (not self.cases and stop == len(lines)):
                break
            stop = read_parts(case, stop)
        return stop

    def _head_and_case(self) -> tuple[Sequence[Part], Sequence[Part]]:
        first = len(self.parts) if self.first_of_case is None else self.first_of_case
        return self.parts[:first], self.parts[first:]


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def lines_of(text: str) -> list[Line]:
    return [words for line in text.splitlines() if (words := line.split())]
