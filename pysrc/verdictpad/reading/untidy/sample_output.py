"""The output that was copied along with an input, found by the puzzle's verdict words."""

import re
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from verdictpad.reading.characters import FILLER, without_entities
from verdictpad.reading.headings import ANY_HEADING, INPUT_HEADING, LATER_SECTION
from verdictpad.reading.untidy.lines import has_letter
from verdictpad.reading.untidy.outline import LINE, NumberRun, Outline, Span, blanked
from verdictpad.wording import is_invisible

_DECORATION = "`|*"
"""What Markdown and tables put around an output. Commas and quotes are not: a program may have printed them."""
_LABEL = re.compile(r"[^\d:]++:")
_CASE_NUMBER = re.compile(r"[^\W\d][^\d]*+\d++ *+:")
_MOST_LINES_BEFORE_A_LONE_VERDICT = 3


class SampleOutput(NamedTuple):
    span: Span
    items: list[str]
    """Each verdict as it was spelled. A line that is there in place of a verdict is an item too."""
    has_rival: bool = False
    """Whether a second, different output follows, so that it is unclear which one is the sample's."""


def _numbers_a_case(line: str) -> bool:
    """Whether the line is like "Case #1:". That is part of a program's output, and not a label on the page."""
    return bool(_CASE_NUMBER.fullmatch(line)) and not re.search(ANY_HEADING, line)


class Verdicts:
    """Finds verdict words in an outline's text."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        longest_first = sorted(outline.puzzle.verdicts, key=len, reverse=True)
        either = "|".join(r"\s++".join(map(re.escape, verdict.split())) for verdict in longest_first)
        self.pattern = re.compile(rf"(?<!\S)(?:{either})(?!\S)", re.IGNORECASE)
        self._fence = re.compile(
            rf"""
            ^[ ]*+ {FILLER}{{3,}}+ [\w+#-]{{0,99}}?                    # A code fence and its name,
            (?= [ ]*+$ | (?<![A-Z]) (?:{either}) (?![^\s{FILLER}]) )    # but not a verdict that touches them.
            """,
            re.VERBOSE | re.MULTILINE,
        )

    @cached_property
    def text(self) -> str:
        """The text without code fences and decoration, and with no line break inside a verdict."""
        fences = (Span(*fence.span()) for fence in self._fence.finditer(self.outline.plain))
        text = without_entities(blanked(self.outline.text, fences))
        unseen = [each for each in set(text) if each in _DECORATION or (is_invisible(each) and each != "\n")]
        text = text.translate(dict.fromkeys(map(ord, unseen), " "))
        return self.pattern.sub(lambda verdict: verdict[0].replace("\n", " "), text)

    def _only(self, span: Span) -> list[str]:
        """The verdicts of a line that holds nothing else."""
        line = span.of(self.text)
        if self.pattern.sub("", line).strip():
            return []
        return [" ".join(verdict.split()) for verdict in self.pattern.findall(line)]

    def come_next(self, run: NumberRun) -> bool:
        """Whether a verdict or an output's heading is the very next thing after the run."""
        word = re.compile(r"\S").search(self.text, run.stop)
        return bool(self.outline.output_heading(run.stop) or (word and self.pattern.match(self.text, word.start())))

    def output_after(self, run: NumberRun) -> SampleOutput | None:
        heading = self.outline.output_heading(run.stop)
        spans = self._lines(run, heading)
        spans = spans[self._start_under_heading(spans, run) :] if heading else self._from_first_verdict(spans, run)
        items, count = self._take(spans, run.queries)
        if not items:
            return None
        later = [verdict for span in spans[count:] for verdict in self._only(self._without_label(span))]
        return SampleOutput(Span(spans[0].start, spans[count - 1].stop), items, later not in ([], items))

    def _lines(self, run: NumberRun, heading: re.Match[str] | None) -> list[Span]:
        """The lines that may hold the run's output: those before the next sample or section."""
        words = self.outline.words
        start = self._heading_end(heading) if heading else run.stop
        later = (each for each in self.outline.runs if each.start >= start and each.stands_alone)
        stop = next((each.start for each in later if each.queries or not heading), len(words))
        if section := re.compile(LATER_SECTION).search(words, start, stop):
            stop = section.start()
        # Before the first verdict, "input" may be just a file's name in a command.
        verdict = self.pattern.search(self.text, start, stop)
        if sample := re.compile(INPUT_HEADING).search(words, verdict.end() if verdict and not heading else start, stop):
            stop = sample.start()
        lines = (Span(*line.span()) for line in LINE.finditer(self.text, start, stop))
        return [line for line in lines if re.search(r"\w", line.of(words))]

    def _heading_end(self, heading: re.Match[str]) -> int:
        """A heading takes its whole line, as in "Output Format", unless it has a colon or a verdict follows it."""
        rest = self.text[heading.end() :].partition("\n")[0]
        is_output = ":" in heading[0] or self.pattern.search(re.sub(r"\W", " ", rest))
        return heading.end() + (0 if is_output else len(rest))

    def _start_under_heading(self, lines: list[Span], run: NumberRun) -> int:
        """The output's first line. Lines under the heading are skipped only if a full set of verdicts follows them."""
        first = next((index for index, line in enumerate(lines) if self._only(line)), len(lines))
        before = [line.of(self.text) for line in lines[:first]]
        numbers = [line for line in before if not has_letter(line)]
        is_gutter = numbers == [str(number + 1) for number in range(len(numbers))]
        is_excused = is_gutter and not any(self._is_garbled_verdict(line) or _numbers_a_case(line) for line in before)
        return first if is_excused and self._in_a_row(lines[first:]) >= max(1, run.queries) else 0

    def _from_first_verdict(self, lines: list[Span], run: NumberRun) -> list[Span]:
        """The output's lines when it has no heading. A lone verdict in prose, as in "Problem B", is ignored."""
        for index, line in enumerate(lines):
            if sum(map(self._is_numbered_verdict, lines[index : index + 2])) == 2:
                return lines[index:]
            if self._only(unlabelled := self._without_label(line)):
                rest = [unlabelled, *lines[index + 1 :]]
                is_near_and_enough = run.queries == 1 and index <= _MOST_LINES_BEFORE_A_LONE_VERDICT
                is_next = index == 0 and unlabelled == line
                return rest if is_next or is_near_and_enough or self._in_a_row(rest) > 1 else []
        return []

    def _is_numbered_verdict(self, line: Span) -> bool:
        """Such as "Case #1: G"."""
        number = _CASE_NUMBER.match(self.text, *line)
        return bool(number and self._only(Span(number.end(), line.stop)))

    def _without_label(self, line: Span) -> Span:
        """The part after the colon, of a line such as "Result: G G"."""
        label = _LABEL.match(self.outline.words, *line)
        return Span(label.end(), line.stop) if label else line

    def _in_a_row(self, lines: list[Span]) -> int:
        return sum(map(len, takewhile(bool, map(self._only, lines))))

    def _is_garbled_verdict(self, line: str) -> bool:
        """Such as "G!" or "VICTROY": no longer than a verdict, and starting like one."""
        words = re.findall(r"\w+", line.lower())
        verdicts = (verdict.lower().split() for verdict in self.outline.puzzle.verdicts)
        return any(0 < len(words) <= len(verdict) and words[0][:4] == verdict[0][:4] for verdict in verdicts)

    def _take(self, lines: list[Span], queries: int) -> tuple[list[str], int]:
        """The output's items, and how many lines hold them. What may be a wrong verdict is kept, to be compared."""
        items: list[str] = []
        for count, span in enumerate(lines):
            line, verdicts = span.of(self.text), self._only(span)
            if len(items) < queries:
                is_output = (
                    len(line.split()) <= 2
                    or bool(self.pattern.search(re.sub(r"\W", " ", line)))
                    or 0 < self._in_a_row(lines[count + 1 :]) == queries - len(items) - 1  # One verdict short.
                )
            else:  # A number right after the verdicts is output too, unless it is the 1 that starts line numbers.
                is_next_number = line.isdecimal() and line != "1" and count and lines[count - 1].stop + 1 == span.start
                is_output = bool(is_next_number) or self._is_garbled_verdict(line)
            if not (verdicts or is_output):
                return items, count
            items += verdicts or [line]
        return items, len(lines)
