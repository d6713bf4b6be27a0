"""Finds a row that has lost or gained a number. The reader ignores line breaks, so it notices only much later."""

import sys
from collections.abc import Iterator
from itertools import groupby, islice
from operator import countOf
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
    widths = document.numbers_per_line
    # A row of one number leaves a blank line when it loses it.
    row = _bad_row(puzzle, document, filter(None, widths())) or _bad_row(puzzle, document, widths())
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


def _bad_row(puzzle: Puzzle, document: Document, widths: Iterator[int]) -> _BadRow | None:
    """Reads the input with a line for each count and each row. `widths` says how many numbers each line holds."""
    index, bad = 0, None

    def next_count() -> int:
        """Negative if the next line holds no count."""
        nonlocal index
        index += 1
        return document.number(index - 1) if next(widths, 0) == 1 else -1

    for case in range(next_count() if puzzle.cases else 1):
        for table in puzzle.tables:
            if not 0 <= (count := next_count()) < sys.maxsize:
                return None
            rows = 0
            for width, alike in groupby(islice(widths, count)):
                if width != table.width and not bad:
                    bad = _BadRow(puzzle.name_row(table, rows, case), list(table.fields), index, width)
                lines = countOf(alike, width)
                rows, index = rows + lines, index + lines * width
            if rows < count:
                return None
    return bad if next(widths, None) is None else None
