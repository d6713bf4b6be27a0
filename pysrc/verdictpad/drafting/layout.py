"""A layout says how an input divides into lines and values. Its variables are numbers, which stand for columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from verdictpad.drafting.formulas import Node, value_of, written

Line = list[str]
Values = dict[str, int]
"""The latest value of each variable that holds a single integer, by its number as text."""
Record = Callable[[int, str, Values], None]
"""Is told each variable's word as it is read, with the values before it."""

ROW = "row_number"
"""The format's name for the place of a row in its repeat, from 1."""
PLACE = Node("value", text=ROW)

NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,29})(?:\.\d{1,18})?")
_INTEGER = re.compile(r"-?\d{1,9}")


class Stated(NamedTuple):
    """What the statement says of a variable."""

    key: str = ""
    """Its name there, or "" if it has none."""
    sentence: int = -1
    """The sentence that introduces it, if it is described in prose."""
    first: int = 1
    """The subscript of its first value."""
    letters: Node | None = None
    """Its length, if it is a word that is written out letter by letter."""


def variable(number: int) -> Node:
    return Node("value", text=str(number))


def count_text(count: Node, names: Sequence[str]) -> str:
    def named(node: Node) -> Node:
        if node.kind == "value" and node != PLACE:
            return node._replace(text=names[int(node.text)])
        return node._replace(parts=tuple(map(named, node.parts)))

    return written(named(count))


class Row(NamedTuple):
    """One line: a fixed word if there is a `tag`, and then the variables. With a `length`, the last is an array."""

    variables: range
    length: Node | None = None
    tag: str = ""

    def text(self, names: Sequence[str]) -> list[str]:
        words = [f'"{self.tag}"'] * bool(self.tag) + [names[number] for number in self.variables]
        return [" ".join(words) + (f"[{count_text(self.length, names)}]" if self.length else "")]

    def read(self, lines: list[Line], start: int, values: Values, record: Record | None = None) -> int | None:
        """The number of the line after it, or None if it does not fit."""
        singles = len(self.variables) - bool(self.length)
        if self.length and not singles and value_of(self.length, values) == 0:
            return start  # An empty array has no line.
        if start == len(lines) or self.tag not in ("", lines[start][0]):
            return None
        words = lines[start][bool(self.tag) :]
        for number, word in zip(self.variables[:singles], words, strict=False):
            values.pop(str(number), None)
            if _INTEGER.fullmatch(word):
                values[str(number)] = int(word)
        length = value_of(self.length, values) if self.length else 0
        if length is None or length < 0 or len(words) != singles + length:
            return None
        for position, word in enumerate(words if record else ()):
            assert record
            record(self.variables[min(position, singles)], word, values)
        return start + 1


class Choice(NamedTuple):
    """Alternatives, told apart by their tags."""

    rows: tuple[Row, ...]

    def text(self, names: Sequence[str]) -> list[str]:
        return ["one of:", *_indented(self.rows, names)]

    def read(self, lines: list[Line], start: int, values: Values, record: Record | None = None) -> int | None:
        return next(filter(None, (row.read(lines, start, values, record) for row in self.rows)), None)


class Repeat(NamedTuple):
    """With no `times`, it goes on until the `closing` line, or else until the input ends."""

    body: "tuple[Part, ...]"
    times: Node | None = None
    closing: str = ""

    def text(self, names: Sequence[str]) -> list[str]:
        until = f'until "{self.closing}"' if self.closing else "until end"
        times = count_text(self.times, names) if self.times else until
        return [f"repeat {times}:", *_indented(self.body, names)]

    def read(self, lines: list[Line], start: int, values: Values, record: Record | None = None) -> int | None:
        times = value_of(self.times, values) if self.times else len(lines) - start
        if times is None or not 0 <= times <= len(lines) - start:
            return None
        for place in range(1, times + 1):
            values[ROW] = place
            if not self.times and self.closing.split() == (lines[start] if start < len(lines) else []):
                return start + bool(self.closing)
            if (stop := read(self.body, lines, start, values, record)) is None:
                return None
            start = stop
        return None if self.closing else start


Part = Row | Choice | Repeat


class Layout(NamedTuple):
    parts: tuple[Part, ...]
    stated: tuple[Stated, ...]
    """For each variable."""
    guessed: tuple[Node, ...] = ()
    """The counts that the statement does not give."""
    idle: tuple[str, ...] = ()
    """The names that count lines in the statement, but nothing here."""

    def read(self, lines: list[Line], record: Record | None = None) -> int | None:
        """How many of the lines it takes, or None if it does not fit."""
        return read(self.parts, lines, 0, {}, record)

    def fits(self, samples: "Samples") -> bool:
        is_whole = all(self.read(lines) == len(lines) for lines in samples.whole)
        return is_whole and all(0 < (self.read(lines) or 0) < len(lines) for lines in samples.undivided)


class Samples(NamedTuple):
    whole: list[list[Line]]
    undivided: list[list[Line]]
    """These have their output after their input, so some of their lines must be left over."""


def read(parts: Sequence[Part], lines: list[Line], start: int, values: Values, record: Record | None) -> int | None:
    for part in parts:
        if (stop := part.read(lines, start, values, record)) is None:
            return None
        start = stop
    return start


def rows_of(parts: Sequence[Part], around: tuple[Repeat, ...] = ()) -> Iterator[tuple[Row, tuple[Repeat, ...]]]:
    """Each row, with the repeats that it is in, from the outermost."""
    for part in parts:
        if isinstance(part, Repeat):
            yield from rows_of(part.body, (*around, part))
        else:
            yield from ((row, around) for row in (part.rows if isinstance(part, Choice) else (part,)))


def _indented(parts: Sequence[Part], names: Sequence[str]) -> list[str]:
    return [f"    {line}" for part in parts for line in part.text(names)]


def lines_of(text: str) -> list[Line]:
    return [words for line in text.splitlines() if (words := line.split())]
