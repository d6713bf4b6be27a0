"""Finds a row that has lost or gained a number. The reader ignores line breaks, so it notices only much later."""

from itertools import accumulate
from typing import NamedTuple

from verdictpad.messages import Place
from verdictpad.puzzle import Puzzle
from verdictpad.reading.document import Document
from verdictpad.reading.reader import NumbersError, Reader
from verdictpad.wording import listed, plural


class _BadRow(NamedTuple):
    name: str
    fields: list[str]
    start: int
    """The index of its first number."""
    width: int


def row_error(reader: Reader, error: NumbersError) -> NumbersError | None:
    """A better error than `error`, if a row has the wrong length and every count agrees with the lines below it."""
    puzzle, document = reader.puzzle, reader.document
    widths = document.numbers_per_line()
    # A row of one number leaves a blank line when it loses it.
    row = _bad_row(puzzle, document, list(filter(None, widths))) or _bad_row(puzzle, document, widths)
    if not row:
        return None
    last = document.word(row.start + row.width - 1).place
    if row.width > len(row.fields) and error.place and error.place.line == last.line:
        return None  # The error already points at the extra number.
    if row.width:
        first = document.word(row.start).place
        place = Place(first.line, first.column, last.column + last.length - first.column)
    else:
        place = Place(last.line + 1, 1)
    text = f"{row.name} has {plural(row.width, 'number')}, but needs {len(row.fields)}: {listed(row.fields)}"
    return NumbersError(text, place, "The counts agree with the number of lines, so check this line first.")


def _bad_row(puzzle: Puzzle, document: Document, widths: list[int]) -> _BadRow | None:
    """Reads the input with a line for each count and each row. `widths` says how many numbers each line holds."""
    starts = list(accumulate(widths, initial=0))
    bad = None

    def count_on(line: int) -> int:
        """Negative if the line holds no count."""
        return document.number(starts[line]) if widths[line : line + 1] == [1] else -1

    cases, line = (count_on(0), 1) if puzzle.cases else (1, 0)
    for case in range(cases):
        for table in puzzle.tables:
            count, first = count_on(line), line + 1
            if count < 0 or (line := first + count) > len(widths):
                return None
            wrong = next((row for row in range(first, line) if widths[row] != table.width), None)
            if wrong is not None and not bad:
                name = puzzle.name_row(table, wrong - first, case)
                bad = _BadRow(name, list(table.fields), starts[wrong], widths[wrong])
    return bad if line == len(widths) else None
