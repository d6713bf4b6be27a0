"""Reads an input word by word, and says where it departs from its format."""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice, repeat, takewhile
from typing import Any

from verdictpad.format.expressions import compiled, compute, leaves, names_in
from verdictpad.format.model import (
    MOST_INPUT_CHARACTERS,
    MOST_WORDS,
    Choice,
    Expression,
    Format,
    Leaf,
    Line,
    Name,
    Part,
    Repeat,
    Scope,
    Total,
)
from verdictpad.format.validating.validity import Breach, first_breach
from verdictpad.format.values import Column, Values
from verdictpad.format.writer import INTEGER, REAL, value_of, write
from verdictpad.messages import InputError, Place
from verdictpad.wording import listed, plural, quoted, visible

_REST_OF_LINE = re.compile(r"[^\r\n]*\S")


class BrokenCondition(InputError):  # noqa: N818
    """The words fit the layout, so a program can still be run on `laid_out`, but they break `line` of the format."""

    line: int
    laid_out: str


def read(form: Format, text: str) -> Values:
    """The values of a valid input. Raises `InputError`, with its place in the input."""
    return _Reader(form, text).read()


def validate(form: Format, text: str) -> str:
    """A valid input, in the format's own layout. Raises `InputError`, with its place in the input."""
    reader = _Reader(form, text)
    return reader.laid_out(reader.read())


class _Reader:
    """First finds which words belong to each name, parsing only what a count needs. Then parses them by columns."""

    def __init__(self, form: Format, text: str) -> None:
        self._form = form
        self._text = text.removeprefix("\ufeff")
        # Millions of words would take several times more memory than where they start and end.
        found = islice(re.finditer(r"\S+", self._text[:MOST_INPUT_CHARACTERS]), MOST_WORDS + 1)
        spans = array("i", chain.from_iterable(map(re.Match.span, found)))
        self._starts, self._ends, self._words = spans[::2], spans[1::2], len(spans) // 2
        if len(self._text) > MOST_INPUT_CHARACTERS or self._words > MOST_WORDS:
            raise InputError(f"an input can have at most {MOST_WORDS:,} words and {MOST_INPUT_CHARACTERS >> 20} MiB")
        self._next = 0
        self._positions: dict[Name | str, array[int]] = defaultdict(lambda: array("i"))
        """Which of the words each name and each fixed word has."""
        self._unwritten: dict[Name, list[int]] = defaultdict(list)
        self._word_of = {name.length: name for name in form.names if name.length}
        self._parents: dict[Scope, array[int]] = defaultdict(lambda: array("i"))
        """For each row so far, its parent's row."""
        self._rows_read: dict[Repeat | Name, int] = defaultdict(int)
        self._totals: dict[tuple[Total, int], int] = {}
        self._spare_rows = 2 * MOST_WORDS

    def read(self) -> Values:
        try:
            self._block(self._form.layout, 0)
            if self._next < self._words:
                text = f"the format ends before this, with {plural(self._words - self._next, 'word')} left over"
                raise self._error(text, self._next, "A count may be too small, or the format may lack a line.")
        except InputError as error:
            raise self._earlier_cause() or error from None
        values = self._values()
        if breach := first_breach(self._form, values):
            broken = BrokenCondition(*self._describe(breach))
            broken.line, broken.laid_out = breach.origin.line, self.laid_out(values)
            raise broken
        return values

    def laid_out(self, values: Values) -> str:
        return write(self._form, values, self._typed)

    def _block(self, parts: list[Part], row: int) -> None:
        for part in parts:
            if isinstance(part, Line):
                self._line(part, row)
            elif isinstance(part, Choice):
                self._choice(part, row)
            else:
                self._repeat(part, row)

    def _line(self, line: Line, row: int) -> None:
        for item in line.items:
            count = 1
            if isinstance(item, Name) and item.scope is not line.scope:
                count = len(self._open(item, self._count(item.scope, row), row))
            start, self._next = self._next, self._next + count
            self._positions[item].extend(range(start, min(self._next, self._words)))
            if self._next > self._words:
                missing = quoted(item) if isinstance(item, str) else item.text
                which = f" (value {self._words - start + 1:,} of {count:,})" if count > 1 else ""
                raise self._ended(missing + which)
            if isinstance(item, Name) and " " in item.letters:
                self._take_rest_of_line(start)

    def _take_rest_of_line(self, position: int) -> None:
        """Makes the word reach to the end of its line."""
        self._ends[position] = next(_REST_OF_LINE.finditer(self._text, self._starts[position])).end()
        self._next = bisect_left(self._starts, self._ends[position])

    def _choice(self, choice: Choice, row: int) -> None:
        word = self._word(self._next)
        if not (alternative := choice.alternatives.get(word)):
            expected = listed(list(map(quoted, choice.alternatives)), "or")
            if not word:
                raise self._ended(expected)
            raise self._error(f"expected {expected}, but found {quoted(word)}", self._next)
        self._unwritten[choice.chosen].append(choice.chosen.choices.index(word))
        parents = self._parents[alternative.scope]
        parents.append(row)
        self._block(alternative.body, len(parents) - 1)

    def _repeat(self, part: Repeat, row: int) -> None:
        scope = part.scope
        if part.until is not None:
            self._repeat_until(part, part.until, row)
            return
        rows = self._open(part, self._count(scope, row), row)
        items = [item for line in part.body for item in (line.items if isinstance(line, Line) else [None])]
        if all(isinstance(item, str) or (item and item.scope is scope and " " not in item.letters) for item in items):
            # Rows of one width are taken all at once, as far as the input has them.
            whole = min(len(rows), (self._words - self._next) // len(items))
            end = self._next + whole * len(items)
            for start, item in enumerate(filter(None, items), self._next):
                self._positions[item].extend(range(start, end, len(items)))
            self._next, rows = end, rows[whole:]
        for inner in rows:
            self._block(part.body, inner)

    def _repeat_until(self, part: Repeat, closing: tuple[str, ...], row: int) -> None:
        def is_over() -> bool:
            if not closing:
                return count > 0 and self._next == self._words
            if self._next == self._words:
                raise self._ended(quoted(" ".join(closing)))
            return all(self._word(position) == word for position, word in enumerate(closing, self._next))

        count, start = 0, -1
        while start < self._next and not is_over():
            count, start = count + 1, self._next
            self._block(part.body, self._open(part, 1, row)[0])
        self._unwritten[names_in(part.scope.count)[0]].append(count)

    def _open(self, part: Repeat | Name, count: int, parent: int) -> range:
        """The next rows of a repeat or an array. Twins go through the same rows, each at its own time."""
        self._spare_rows -= count
        if count < 0 or self._spare_rows < 0:
            text = f"{part.scope.origin} would have {visible(str(count))} items here"
            raise self._error(text, self._next - 1, f"An input can have from 0 to {MOST_WORDS:,} in all.")
        rows = range(self._rows_read[part], self._rows_read[part] + count)
        self._rows_read[part] = rows.stop
        parents = self._parents[part.scope]
        parents.extend(repeat(parent, rows.stop - len(parents)))
        return rows

    def _count(self, scope: Scope, parent: int) -> int:
        return int(self._compile(scope.count, scope.outer)(parent))

    def _compile(self, expression: Expression, scope: Scope) -> Callable[[int], Any]:
        return compiled(expression, lambda leaf: partial(self._leaf, leaf, scope))

    def _leaf(self, leaf: Leaf, scope: Scope, row: int) -> Any:
        while scope is not leaf.scope:
            scope, row = scope.outer, self._parents[scope][row]
        if isinstance(leaf, Total):
            return self._total(leaf, row)
        if not isinstance(leaf, Name):  # An index, as a count has no subscripts.
            return row - bisect_left(self._parents[scope], self._parents[scope][row]) + 1
        if leaf in self._word_of:
            return len(self._leaf(self._word_of[leaf], scope, row))
        return self._parse(leaf, self._positions[leaf][row]) if leaf.is_written else self._unwritten[leaf][row]

    def _total(self, total: Total, row: int) -> int:
        if (total, row) not in self._totals:
            start, end = row, row + 1
            for inner in reversed(total.rows.path[: total.rows.path.index(total.scope)]):
                start, end = bisect_left(self._parents[inner], start), bisect_left(self._parents[inner], end)
            self._totals[total, row] = sum(map(self._compile(total.term, total.rows), range(start, end)))
        return self._totals[total, row]

    def _word(self, position: int) -> str:
        """Empty after the last."""
        return self._text[self._starts[position] : self._ends[position]] if position < self._words else ""

    def _typed(self, name: Name) -> Iterator[str]:
        text, starts, ends = self._text, self._starts, self._ends
        return (text[starts[position] : ends[position]] for position in self._positions[name])

    def _values(self) -> Values:
        """Of the words read so far. Raises for the first word that is not of its type."""
        values, errors = Values(), []
        for name in self._form.names:
            values.columns[name] = self._unwritten[name]
        for item, positions in self._positions.items():
            try:
                if isinstance(item, Name):
                    values[item] = self._column(item)
                elif (wrong := next((at for at in positions if self._word(at) != item), None)) is not None:
                    raise self._error(f"expected {quoted(item)}, but found {quoted(self._word(wrong))}", wrong)
            except InputError as error:
                errors.append(error)
        if errors:
            raise min(errors, key=lambda error: error.place or Place(1, 1))
        return values

    def _column(self, name: Name) -> Column:
        if not (name.letters or name.decimals or name.choices):
            column = list(map(int, takewhile(INTEGER.fullmatch, self._typed(name))))
            if len(column) == len(self._positions[name]):
                return column
        return [self._parse(name, position) for position in self._positions[name]]

    def _parse(self, name: Name, position: int) -> int | str:
        word = self._word(position)
        if (value := value_of(name, word)) is not None:
            return value
        if name.decimals or name.choices:
            raise self._error(f"{name.text} is {quoted(word)}, which breaks {name.origin}", position)
        kind = "real with 2 decimals" if REAL.fullmatch(word) and "." in word else "[a-z0-9]{1,100}"
        hint = f"If the input is right, add a line to the format such as {name.text} is {kind}."
        raise self._error(f"{name.text} must be a plain integer, but is {quoted(word)}", position, hint)

    def _earlier_cause(self) -> InputError | None:
        """When the layout does not fit, the likely cause is an earlier word of the wrong type or out of its bounds."""
        values, causes = self._values(), []
        for condition in self._form.conditions:
            match leaves(condition.test):
                case [Name() as name] if name.scope is condition.scope:
                    holds = list(compute(condition.test, lambda _: values[name]))
                    if not all(holds):
                        causes.append(InputError(*self._describe(Breach(condition.origin, [(name, holds.index(0))]))))
        return min(causes, key=lambda error: error.place or Place(1, 1), default=None)

    def _describe(self, breach: Breach) -> tuple[str, Place, str]:
        facts, positions = [], []
        for name, row in breach.cells:
            if name.is_written or name in self._word_of:
                positions.append(self._positions[self._word_of.get(name, name)][row])
                word = self._word(positions[-1])
                facts.append(f"{name.text} = {visible(word) if name.is_written else len(word)}")
        text = f"{listed(facts) if facts else 'this'} {'break' if len(facts) > 1 else 'breaks'} {breach.origin}"
        hint = "If the input is right, change that line of the format."
        return text + f": {breach.reason}" * bool(breach.reason), self._place(max(positions, default=0)), hint

    def _ended(self, expected: str) -> InputError:
        text = f"the input ends where {expected} should come" if self._words else "the input is empty"
        return self._error(text, self._words, "A count may be too large, or a value may be missing.")

    def _error(self, text: str, position: int, hint: str = "") -> InputError:
        return InputError(text, self._place(position), hint)

    def _place(self, position: int) -> Place:
        """Of a word, or of the end of the last."""
        word = self._word(max(position, 0))
        start = Place(1, 1).after(self._text[: self._starts[max(position, 0)]] if word else self._text.rstrip())
        return Place(start.line, start.column, len(word))
