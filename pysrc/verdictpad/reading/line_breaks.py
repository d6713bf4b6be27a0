"""A wrong count can still fit, if the numbers after it happen to. The input's own line breaks then give it away."""

from collections.abc import Sequence
from itertools import accumulate

from verdictpad.messages import Message
from verdictpad.puzzle import Puzzle
from verdictpad.reading.document import Document
from verdictpad.wording import plural

_LARGEST_CHECKED = 64 * 1024


def line_break_warnings(puzzle: Puzzle, document: Document, table_starts: Sequence[int]) -> list[Message]:
    """One for the first row that spans two lines, if the input otherwise has a count or a row on each line."""
    widest = max(table.width for table in puzzle.tables)
    if widest == 1 or document.source.size is None or document.source.size > _LARGEST_CHECKED:
        return []
    widths = list(document.numbers_per_line())
    if not 1 < max(widths, default=0) <= widest + 1:  # It has a number a line, or its line breaks were lost or moved.
        return []
    line_starts = set(accumulate(widths))
    for position, (start, stop) in enumerate(zip(table_starts, [*table_starts[1:], sum(widths)], strict=False)):
        case, table = position // len(puzzle.tables), puzzle.tables[position % len(puzzle.tables)]
        inside_rows = (line_starts.intersection(range(start + 1 + k, stop, table.width)) for k in range(1, table.width))
        if breaks := set().union(*inside_rows):
            row = (min(breaks) - start - 1) // table.width
            text = f"the counts fit only if {puzzle.name_row(table, row, case)} runs on into the next line"
            hint = (
                f"{puzzle.name_count(table, case)} on line {document.word(start).place.line} asks for "
                f"{plural(document.number(start), table.item)}. Is a count wrong, or a number missing?"
            )
            return [Message("warning", text, document.word(start + 1 + row * table.width).place, hint)]
    return []
