"""Which run is the input, and whether all the text around it can safely be skipped."""

import re

from verdictpad.reading.headings import ANY_HEADING
from verdictpad.reading.untidy.lines import (
    BINARY,
    COMMENT,
    NOT_PROSE,
    data_start,
    ends_with_value,
    has_letter,
    is_mistyped_row,
    resembles_data,
    resembles_number,
)
from verdictpad.reading.untidy.outline import NumberRun, Outline, Span
from verdictpad.reading.untidy.sample_output import Verdicts
from verdictpad.reading.untidy.shape import missing_count

_NEAR = 30
"""A heading belongs to a run if it is within this many characters before it."""


class Choice:
    """The run that is chosen as the input, with the heading, the output and the other runs that follow it."""

    def __init__(self, verdicts: Verdicts, run: NumberRun, later: list[NumberRun]) -> None:
        self.outline = verdicts.outline
        self.run = run
        self.later = later
        """The runs after it that could be data too."""
        self.heading = self.outline.output_heading(run.stop)
        self.output = verdicts.output_after(run)

    @staticmethod
    def of(outline: Outline) -> "Choice | None":
        """Picks the first run that is not a stray, even if it does not fit, so that the error is about that run."""
        verdicts = Verdicts(outline)
        candidates = [run for run in outline.runs if _could_be_data(run, verdicts)]
        has_sample = any(_is_between_headings(outline, run) for run in candidates)
        run = next((each for each in candidates if not _is_stray(each, verdicts, has_sample)), None)
        if not (run := run or max(candidates or outline.runs, key=lambda each: len(each.numbers), default=None)):
            return None
        later = [each for each in candidates if each.start > run.stop]
        return Choice(verdicts, _without_title_number(outline, run), later)

    @property
    def is_confirmed(self) -> bool:
        """Whether the run is followed by as many verdicts as it has queries."""
        return bool(self.output and len(self.output.items) == self.run.queries)

    def doubt_before(self) -> int | None:
        """The offset of something before the run that may belong to the input, and so must not be skipped."""
        checks = self._markup_or_binary, self._damaged_first_number, self._separated_numbers, self._data_in_prose
        return next((offset for check in checks if (offset := check()) is not None), None)

    def _markup_or_binary(self) -> int | None:
        """Markup is refused only on the line just before the run. Earlier, it may be a program's `vector<int>`."""
        outline = self.outline
        lines = [line for line in outline.lines(0, self.run.start) if not re.match(COMMENT, line.of(outline.words))]
        found = (outline.word_with(NOT_PROSE if line is lines[-1] else BINARY, line) for line in lines)
        return next((offset for offset in found if offset is not None), None)

    def _separated_numbers(self) -> int | None:
        """The start of the previous run, if the two may be one input with a stray word in the middle."""
        outline, run = self.outline, self.run
        previous = next((each for each in reversed(outline.runs) if each.stop < run.start and each.ends_line), None)
        if not previous:
            return None
        between = Span(previous.stop, run.start).of(outline.words).strip()
        is_one_line_away = previous.stands_alone and "\n" not in between and not re.search(ANY_HEADING, between)
        is_its_count = previous.numbers == [missing_count(outline.puzzle, run.numbers)] and not self.is_confirmed
        return previous.start if is_one_line_away or is_its_count else None

    def _data_in_prose(self) -> int | None:
        """The first number after the last heading that looks like data, or that equals the count the run lacks."""
        if self.is_confirmed:
            return None
        outline = self.outline
        count = missing_count(outline.puzzle, self.run.numbers)
        for line in outline.lines(self._end_of_last_heading(), self.run.start):
            words, line_start = line.of(outline.words), outline.line_start(line.start)
            start = data_start(outline.words[line_start : line.stop])
            if start is not None and (resembles_data(words) or (count is not None and str(count) in words.split())):
                return max(line.start, line_start + start)
        return None

    def _damaged_first_number(self) -> int | None:
        """The start of the run's label, if it is really part of a damaged number, as in "$2", "2^1" or "1e1"."""
        outline, start = self.outline, self.run.start
        label = next(outline.lines(outline.line_start(start), start), None)
        if not label:
            return None
        words = label.of(outline.words)
        touches_number = label.stop == start and re.match(r"[-+.]?\d[^:]*$", last := words.split()[-1])
        return label.start if not has_letter(words) or (touches_number and resembles_number(last + "0")) else None

    def _end_of_last_heading(self) -> int:
        """What comes before a heading such as "Sample Input" is not input. But "2 input rows" is no heading."""
        outline = self.outline
        for line in reversed(list(outline.lines(0, self.run.start))):
            words = line.of(outline.words)
            if (headings := list(re.finditer(ANY_HEADING, words))) and not words.split()[0].isdecimal():
                return line.start + headings[-1].end()
        return 0

    def ends_cleanly(self) -> bool:
        """Whether all the text after the run can be skipped, because none of it could be more input."""
        outline, run = self.outline, self.run
        following = self.next_line()
        if self.heading or not following:
            return True
        if not ((run.ends_line or self._output_is_in_next_cell()) and (run.stands_alone or run.queries)):
            return False
        if outline.word_with(NOT_PROSE, following) is not None or self._has_row_before_output():
            return False
        if resembles_data(following.of(outline.words)) and not self.is_confirmed:
            return False
        if not self.later:
            return True
        if not self.output:
            return False
        between = Span(self.output.span.stop, self.later[0].start).of(outline.words)
        are_in_prose = self.is_confirmed and has_letter(between) and not any(each.queries for each in self.later)
        return are_in_prose or bool(re.search(ANY_HEADING, between))

    def _output_is_in_next_cell(self) -> bool:
        """A browser copies two table cells with a tab between them, so the output starts on the input's last line."""
        if not self.output:
            return False
        gap = Span(self.run.stop, self.output.span.start).of(self.outline.text)
        return gap.isspace() and "\t" in gap

    def _has_row_before_output(self) -> bool:
        """Whether a damaged row stands between the run and its output, as "1O" above "Sample Output"."""
        outline = self.outline
        for line in outline.lines(self.run.stop, self.output.span.start if self.output else self.run.stop):
            if outline.output_heading(line.start):
                break
            words = line.of(outline.words)
            if is_mistyped_row(words) or (resembles_data(words) and outline.output_heading(line.stop)):
                return True
        return False

    def next_line(self) -> Span | None:
        return next(self.outline.lines(self.run.stop), None)


def _could_be_data(run: NumberRun, verdicts: Verdicts) -> bool:
    """Numbers inside a sentence can be the input only if they fit the puzzle, or if an output follows them."""
    return run.stands_alone or bool(run.queries and run.ends_line) or (len(run.numbers) > 1 and verdicts.come_next(run))


def _follows_heading(outline: Outline, run: NumberRun) -> bool:
    return bool(re.compile(ANY_HEADING).search(outline.words, max(0, run.start - _NEAR), run.start))


def _is_between_headings(outline: Outline, run: NumberRun) -> bool:
    return bool(run.queries and _follows_heading(outline, run) and outline.output_heading(run.stop))


def _is_stray(run: NumberRun, verdicts: Verdicts, has_sample: bool) -> bool:
    """Whether the run belongs to the page around the input: a statistic, a page number or a piece of a formula.

    A run of three or more numbers is a stray only if it is in the prose and the page has a proper sample elsewhere.
    """
    if len(run.numbers) == 1:
        return True
    if run.queries or verdicts.come_next(run):
        return False
    is_in_prose = run.start >= _NEAR and not _follows_heading(verdicts.outline, run)
    return len(run.numbers) == 2 or (has_sample and is_in_prose)


def _without_title_number(outline: Outline, run: NumberRun) -> NumberRun:
    """Drops the 1 from the run in "Input 1 2 6 7 Output 1 …", where both headings carry the sample's number."""
    heading = outline.output_heading(run.stop)
    if heading and heading["number"] == str(run.numbers[0]) and outline.has_label(run.start):
        shorter = outline.without_first(run)
        if shorter and shorter.shape and not ends_with_value(outline.words[: run.start + 1]):
            return shorter
    return run
