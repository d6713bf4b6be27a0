"""Columns that get copied with an input: line numbers on its left, verdicts on its right, commas between cells."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from verdictpad.reading.scanner import NUMBER
from verdictpad.reading.untidy.outline import NumberRun, Outline, Span
from verdictpad.reading.untidy.sample_output import SampleOutput, Verdicts

_LINE_NUMBER = re.compile(r"(\d{1,7})(?::|\.?(?!\S))")
_QUOTE_MARK = re.compile(r"^ *+>", re.MULTILINE)
_CSV_CELL = r"[-+]?(?:0|[1-9]\d*+)"


def has_judges_lines(outline: Outline, run: NumberRun) -> bool:
    """Whether each count and each row is on its own line. If a count is wrong, the lines' lengths must suggest it."""
    widths, tables = outline.widths(run), outline.puzzle.tables
    if run.shape:
        return widths == run.shape.widths
    return widths[0] == 1 and len(widths) > 2 and set(widths) == {1, *(table.width for table in tables)}


def is_csv(outline: Outline, run: NumberRun) -> bool:
    """Whether the run's commas separate cells. No cell starts with a zero, so "1,024" is not taken as two."""
    lines = outline.plain[run.start : run.stop].split("\n")
    cells = (cell.strip() for line in lines for cell in line.split(","))
    widths = outline.widths(run)
    lacks_count = not run.shape and len(widths) > 1 and set(widths) == {outline.puzzle.queries.width}
    is_table = lacks_count or has_judges_lines(outline, run)
    return is_table and all(re.fullmatch(_CSV_CELL, cell) for cell in cells if cell)


class Gutter(NamedTuple):
    spans: list[Span]
    name: str = "line numbers"
    could_be_rows: bool = False
    """Whether these numbers could also be rows of an input whose count is wrong."""


def gutters(outline: Outline, run: NumberRun) -> Iterator[Gutter]:
    """The possible columns of line numbers or quote marks in and around a run that does not fit."""
    first, last = outline.line_index(run.start), outline.line_index(run.stop - 1)
    if numbers := _line_numbers(outline, first, last):
        yield Gutter(numbers)
    # Blogs show the numbers in a box of their own, which is copied before the text or after it.
    lines = outline.all_lines[first : last + 1]
    half = len(lines) // 2
    for part in (lines[half:], lines[:half], lines[::2]) if half > 1 and len(lines) % 2 == 0 else ():
        if all(line.of(outline.words) == str(number) for number, line in enumerate(part, 1)):
            yield Gutter(part, could_be_rows=outline.puzzle.queries.width == 1)
    if lines[0].of(outline.words).startswith(">"):
        yield Gutter([Span(*mark.span()) for mark in _QUOTE_MARK.finditer(outline.words)], "quote marks")


def _line_numbers(outline: Outline, first: int, last: int) -> list[Span]:
    """The numbers at the start of lines `first` to `last` and of nearby lines, if they go up by one each line."""
    lines = outline.all_lines
    if not (anchor := _LINE_NUMBER.match(outline.words, *lines[first])):
        return []

    def numbers(indexes: range) -> Iterator[Span]:
        for index in indexes:
            number = _LINE_NUMBER.match(outline.words, *lines[index])
            if not number or int(number[1]) != int(anchor[1]) + index - first:
                return
            yield Span(*number.span())

    onwards = list(numbers(range(first, len(lines))))
    spans = [*reversed(list(numbers(range(first - 1, -1, -1)))), *onwards]
    is_beside_text = len(spans) > 1 and onwards[0].stop < lines[first].stop
    return spans if is_beside_text and len(onwards) > last - first else []


def verdicts_among_numbers(outline: Outline) -> list[Span]:
    """The verdicts on lines that hold nothing else but numbers."""
    pattern = Verdicts(outline).pattern
    spans: list[Span] = []
    for index, found in groupby(pattern.finditer(outline.words), key=lambda each: outline.line_index(each.start())):
        others = pattern.sub("", outline.all_lines[index].of(outline.words)).split()
        if all(re.fullmatch(NUMBER, word) for word in others):
            spans += [Span(*verdict.span()) for verdict in found]
    return spans


def interleaved_output(outline: Outline, run: NumberRun, verdicts: list[Span], text: str) -> SampleOutput | None:
    """The output made of verdicts that are mixed in with the input, if there is one for each query.

    A PDF's two columns put them beside the input's first lines. A terminal puts each on a line after its query.
    `verdicts` are spans of the original `text`. In `outline` they have been blanked out.
    """
    if not run.shape or len(verdicts) != run.queries or verdicts[0].start < run.start:
        return None
    if outline.words[run.stop : verdicts[-1].start].strip():
        return None
    input_lines = [outline.line_start(line.start) for line in outline.lines(run.start, run.stop)]
    verdict_lines = list(dict.fromkeys(outline.line_start(verdict.start) for verdict in verdicts))
    ends_line = all(not outline.words[each.stop : each.stop + 99].partition("\n")[0].strip() for each in verdicts)
    is_column = ends_line and verdict_lines == input_lines[: len(verdict_lines)]
    numbers = [number.start() for number in re.compile(r"\S+").finditer(outline.words, run.start, run.stop)]
    is_session = set(verdict_lines).isdisjoint(input_lines) and all(
        bisect_left(numbers, verdict.start) >= end for verdict, end in zip(verdicts, run.shape.query_ends, strict=True)
    )
    items = [" ".join(verdict.of(text).split()) for verdict in verdicts]
    return SampleOutput(Span(run.stop, run.stop), items) if is_column or is_session else None
