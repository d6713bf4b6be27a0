"""Columns that get copied with an input: line numbers on its left, verdicts on its right, commas between cells."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from verdictpad.reading.characters import blank
from verdictpad.reading.scanner import NUMBER
from verdictpad.reading.untidy.outline import Outline, Run, Span
from verdictpad.reading.untidy.sample_output import SampleOutput, Verdicts

_LINE_NUMBER = re.compile(r"(\d{1,7})(?::|\.?(?!\S))")
_QUOTE_MARK = re.compile(r"^ *+>", re.MULTILINE)
_CSV_CELL = r"[-+]?(?:0|[1-9]\d*+)"


def blanked(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, stop in spans:
        parts += [text[done:start], re.sub(".+", blank, text[start:stop])]
        done = stop
    return "".join([*parts, text[done:]])


def has_judges_lines(outline: Outline, run: Run) -> bool:
    """Whether each count and each row has a line to itself."""
    return run.shape is not None and outline.widths(run) == run.shape.widths


def is_csv(outline: Outline, run: Run) -> bool:
    """Whether its commas surely divide cells. A cell has no leading zero, so "1,024" is still in doubt."""
    # Lines of the right widths that do not fit the counts are taken as cells too, so that the count gets the blame.
    widths = {1, *(table.width for table in outline.puzzle.tables)}
    has_rows = has_judges_lines(outline, run) if run.shape else widths.issuperset(outline.widths(run))
    lines = outline.plain[run.start : run.stop].split("\n")
    cells = (cell.strip() for line in lines for cell in line.split(","))
    return has_rows and all(re.fullmatch(_CSV_CELL, cell) for cell in cells if cell)


class Gutter(NamedTuple):
    spans: list[Span]
    name: str = "line numbers"
    could_be_rows: bool = False
    """Whether the text would look the same with these as data, and a wrong count."""


def gutters(outline: Outline, run: Run) -> Iterator[Gutter]:
    """What may be one, in or around a run that does not fit as it stands."""
    if numbers := _numbered_lines(outline):
        yield Gutter(numbers)
    # Blogs show the numbers in a box of their own, which is copied before the text or after it.
    lines = list(outline.lines(run.start, run.stop))
    half = len(lines) // 2
    for part in (lines[half:], lines[:half], lines[::2]) if half > 1 and len(lines) % 2 == 0 else ():
        if all(line.of(outline.words) == str(number) for number, line in enumerate(part, 1)):
            yield Gutter(part, could_be_rows=outline.puzzle.queries.width == 1)
    if marks := [Span(*mark.span()) for mark in _QUOTE_MARK.finditer(outline.words)]:
        yield Gutter(marks, "quote marks")


def _numbered_lines(outline: Outline) -> list[Span]:
    """The longest stretch of lines whose first words count upwards, if most have more after them."""
    found = [(line, _LINE_NUMBER.match(outline.words, *line)) for line in outline.lines(0)]
    steps = groupby(enumerate(found), key=lambda each: each[1][1] and int(each[1][1][1]) - each[0])
    stretches = ([each for _, each in stretch] for step, stretch in steps if step is not None)
    longest = max(stretches, key=len, default=[])
    spans = [Span(*number.span()) for _, number in longest if number]
    filled = sum(span.stop < line.stop for span, (line, _) in zip(spans, longest, strict=True))
    return spans if filled > max(1, len(spans) // 2) else []


def verdicts_among_numbers(outline: Outline) -> list[Span]:
    """The verdicts on lines that hold nothing else but numbers."""
    verdicts = Verdicts(outline)
    spans: list[Span] = []
    for line in outline.lines(0):
        found = [Span(*each.span()) for each in verdicts.pattern.finditer(outline.words, *line)]
        if found and all(
            re.fullmatch(NUMBER, word) for word in verdicts.pattern.sub("", line.of(outline.words)).split()
        ):
            spans += found
    return spans


def interleaved_output(outline: Outline, run: Run, verdicts: list[Span], text: str) -> SampleOutput | None:
    """The output, if these verdicts of `text`, which the outline lacks, are one for each query and stand in order.

    A PDF's two columns put them beside the input's first lines. A terminal puts each on a line after its query.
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
