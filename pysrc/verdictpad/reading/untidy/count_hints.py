"""Hints for numbers that do not fit the puzzle: which count is probably wrong, and how to correct it."""

from collections.abc import Sequence
from typing import NamedTuple

from verdictpad.messages import Fix, Place
from verdictpad.reading.document import Document
from verdictpad.reading.reader import CountError, NumbersError, Reader, accepts
from verdictpad.reading.source import Source
from verdictpad.reading.untidy.shape import missing_count
from verdictpad.wording import brief, plural

_LARGEST_STUDIED = 2 * 1024**2
"""In bytes. Trying another first count holds all the numbers in memory, so that is not done for a larger input."""


class Hint(NamedTuple):
    text: str
    fixes: Sequence[Fix] = ()


def count_hint(reader: Reader, error: NumbersError) -> Hint:
    """A hint for the error that stopped `reader`. Its text is empty if no count seems to be at fault."""
    size = reader.document.source.size
    is_small = size is not None and size <= _LARGEST_STUDIED
    by_lines, by_first = _count_against_lines(reader), _first_count(reader) if is_small else Hint("")
    if by_lines or by_first.text:
        return Hint((by_lines or by_first).text, [*(by_lines.fixes if by_lines else ()), *by_first.fixes])
    hint = _last_counts(reader) if isinstance(error, CountError) else ""
    return Hint(hint if is_small else f"{hint} A number lost or added anywhere earlier could cause this too.".lstrip())


def _stated(reader: Reader, name: str, index: int) -> str:
    document = reader.document
    return f"{name} on line {document.word(index).place.line} is {brief(document.number(index))}"


def _wrong_count(reader: Reader, name: str, index: int, found: int, item: str) -> Hint:
    fault = "too small" if reader.document.number(index) < found else "too large, or is the input cut short"
    follow = "follows" if found == 1 else "follow"
    fix = Fix(f"Change {name} to {found}", reader.document.word(index).place, str(found))
    return Hint(f"{_stated(reader, name, index)}, but {plural(found, item)} {follow}. Is it {fault}?", [fix])


def _insertion(reader: Reader, name: str, index: int, count: int) -> Fix:
    """Puts a count before number `index`: on a line of its own, unless a label stands there."""
    place = reader.document.word(index).place
    lines = reader.document.text.read(_LARGEST_STUDIED).split("\n")  # A longer text is offered no fix.
    before = lines[place.line - 1][: place.column - 1] if place.line <= len(lines) else ""
    column, gap = (place.column, " ") if any(map(str.isalnum, before)) else (1, "\n")
    return Fix(f"Insert {name} = {count}", Place(place.line, column), f"{count}{gap}")


def _first_count(reader: Reader) -> Hint:
    """Would everything fit if the very first count were different, or if one were put in front?"""
    puzzle = reader.puzzle
    numbers = [number for block in reader.document.blocks() for number in block.scan.numbers]

    def count_for(rest: list[int]) -> int | None:
        count = missing_count(puzzle, rest)
        is_valid = count is not None and accepts(puzzle, Document(Source.of(" ".join(map(str, [count, *rest])))))
        return count if is_valid else None

    limit, item = (puzzle.cases, "case") if puzzle.cases else (puzzle.queries.count, puzzle.queries.item)
    found = count_for(numbers[1:])
    hint = Hint("") if found is None else _wrong_count(reader, limit.subject, 0, found, item)
    if not (found := count_for(numbers)):
        return hint
    opening = f"{hint.text} Or was" if hint.text else "Was"
    text = f"{opening} {limit.subject} left out? With {found} in front, the numbers make {plural(found, item)}."
    return Hint(text, [*hint.fixes, _insertion(reader, limit.subject, 0, found)])


def _count_against_lines(reader: Reader) -> Hint | None:
    """Finds the first count that disagrees with the number of rows below it, if each row is on its own line."""
    puzzle, tables = reader.puzzle, reader.puzzle.tables
    widths = filter(None, reader.document.numbers_per_line())
    if puzzle.cases and next(widths, 0) != 1:
        return None
    width = next(widths, 0)
    for position, index in enumerate(reader.table_starts):
        case, table = position // len(tables), tables[position % len(tables)]
        if width != 1 or table.width == 1:
            break
        name, stated = puzzle.name_count(table, case), reader.document.number(index)
        found = 0
        while (width := next(widths, 0)) == table.width:
            found += 1
        if found == stated:
            continue
        if width > 1:
            place = reader.document.word(index + 1 + found * table.width).place
            holds = f"line {place.line} holds {plural(width, 'number')}"
            return Hint(
                f"{_stated(reader, name, index)}, and each {table.item} takes {table.width} numbers, but {holds}."
            )
        hint = _wrong_count(reader, name, index, found, table.item)
        if 0 <= stated < found and (puzzle.cases or len(tables) > 1):
            next_name = tables[(position + 1) % len(tables)].count.subject
            insertion = _insertion(reader, next_name, index + 1 + stated * table.width, found - stated)
            return Hint(f"{hint.text} Or was the {next_name} after it left out?", [*hint.fixes, insertion])
        return hint
    return None


def _last_counts(reader: Reader) -> str:
    puzzle = reader.puzzle
    counts = [_stated(reader, puzzle.cases.subject, 0)] if puzzle.cases else []
    if reader.table_starts:
        case, position = divmod(len(reader.table_starts) - 1, len(puzzle.tables))
        counts.append(_stated(reader, puzzle.name_count(puzzle.tables[position], case), reader.table_starts[-1]))
    fault = "too small, or left out" if reader.cursor.ready() else "too large, or is the input cut short"
    return f"{', and '.join(counts)}. Is a count {fault}?"
