"""When the numbers do not fit the puzzle: which count is to blame, and what probably happened to it."""

from itertools import accumulate, takewhile

from verdictpad.messages import InputError
from verdictpad.reading.reader import CountError, MisfitError, Reader
from verdictpad.rows import Rows
from verdictpad.wording import brief, plural

_LARGEST_STUDIED = 2 * 1024**2
"""A closer look reads the input several times more, so larger ones get the general hint."""


def likely_slip(reader: Reader, error: MisfitError) -> str:
    """A hint for the error that stopped `reader`, or "" if no count seems to be at fault."""
    size = reader.document.source.size
    closer_look = size is not None and size <= _LARGEST_STUDIED and (_misfit_lines(reader) or _misfit_first(reader))
    return closer_look or (_last_counts(reader) if isinstance(error, CountError) else "")


def _stated(reader: Reader, name: str, index: int) -> str:
    document = reader.document
    return f"{name} on line {document.word(index).place.line} is {brief(document.number(index))}"


def _mismatch(reader: Reader, name: str, index: int, found: int, item: str) -> str:
    slip = "too small" if reader.document.number(index) < found else "too large, or is the input cut short"
    follow = "follows" if found == 1 else "follow"
    return f"{_stated(reader, name, index)}, but {plural(found, item)} {follow}. Is it {slip}?"


def _items_from(failed: Reader, start: int) -> int | None:
    """How many cases (or rows, in a puzzle without cases) the numbers from `start` on make, if they fit exactly."""
    puzzle, reader = failed.puzzle, Reader(failed.puzzle, failed.document, start)
    items = 0
    try:
        while ready := reader.cursor.ready():
            rows = max(1, ready // puzzle.queries.width)
            (reader.case(items)[-1] if _has_cases(failed) else Rows(reader.rows(puzzle.queries, rows, 0))).skip_rest()
            items += 1 if _has_cases(failed) else rows
    except InputError:
        return None
    return items


def _has_cases(reader: Reader) -> bool:
    return bool(reader.puzzle.cases) or len(reader.puzzle.tables) > 1


def _misfit_first(reader: Reader) -> str:
    """Would everything fit if the very first count were different, or if one were put in front?"""
    puzzle = reader.puzzle
    if _has_cases(reader) and not puzzle.cases:
        return ""
    limit, item = (puzzle.cases, "case") if puzzle.cases else (puzzle.queries.count, puzzle.queries.item)
    hints = []
    if (found := _items_from(reader, 1)) is not None:
        hints.append(_mismatch(reader, limit.subject, 0, found, item))
    if found := _items_from(reader, 0):
        opening = "Or was" if hints else "Was"
        hints.append(
            f"{opening} {limit.subject} left out? With {found} in front, the numbers make {plural(found, item)}."
        )
    return " ".join(hints)


def _misfit_lines(reader: Reader) -> str:
    """Where counts and rows have lines to themselves, the first table whose lines disagree with its count."""
    widths = _numbers_per_line(reader)
    line_starting_at = {index: line for line, index in enumerate(accumulate(widths, initial=0))}
    tables = reader.puzzle.tables
    for position, index in enumerate(reader.table_starts):
        case, table = position // len(tables), tables[position % len(tables)]
        line = line_starting_at.get(index)
        if line is None or widths[line] != 1 or table.width == 1:
            break
        name, stated = reader.puzzle.name_count(table, case), reader.document.number(index)
        found = len(list(takewhile(table.width.__eq__, map(widths.__getitem__, range(line + 1, len(widths))))))
        if found == stated:
            continue
        following = line + 1 + found
        if following < len(widths) and widths[following] != 1:
            place = reader.document.word(index + 1 + found * table.width).place
            holds = f"line {place.line} holds {plural(widths[following], 'number')}"
            return f"{_stated(reader, name, index)}, and each {table.item} takes {table.width} numbers, but {holds}."
        hint = _mismatch(reader, name, index, found, table.item)
        if found > stated and _has_cases(reader):
            hint += f" Or was the {tables[(position + 1) % len(tables)].count.subject} after it left out?"
        return hint
    return ""


def _numbers_per_line(reader: Reader) -> list[int]:
    clean = "".join(block.scan.clean for block in reader.document.blocks(0))
    return [width for line in clean.split("\n") if (width := len(line.split()))]


def _last_counts(reader: Reader) -> str:
    puzzle = reader.puzzle
    counts = [_stated(reader, puzzle.cases.subject, 0)] if puzzle.cases else []
    if reader.table_starts:
        case, position = divmod(len(reader.table_starts) - 1, len(puzzle.tables))
        counts.append(_stated(reader, puzzle.name_count(puzzle.tables[position], case), reader.table_starts[-1]))
    slip = "too small, or left out" if reader.cursor.ready() else "too large, or is the input cut short"
    return f"{', and '.join(counts)}. Is a count {slip}?"
