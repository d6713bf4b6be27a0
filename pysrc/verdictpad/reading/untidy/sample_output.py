"""The output that was copied along with an input, found by the puzzle's verdict words."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from verdictpad.reading.characters import without_entities
from verdictpad.reading.headings import INPUT_HEADING, LATER_SECTION
from verdictpad.reading.untidy.lines import has_letter
from verdictpad.reading.untidy.outline import Outline, Run, Span
from verdictpad.wording import is_invisible

_DECORATION = "`|*"
"""What Markdown and tables put around an output. Commas and quotes are not: a program may have printed them."""
_LABEL = re.compile(r"[^\d:]++:")
_MOST_LINES_BEFORE_A_LONE_VERDICT = 3


class SampleOutput(NamedTuple):
    span: Span
    items: list[str]
    """Each verdict as it was spelled, and each line that stands in the place of one."""
    has_rival: bool = False
    """Whether other verdicts follow, so that it is unclear which are meant."""


class Verdicts:
    """Finds verdict words in an outline's text."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        longest_first = sorted(outline.puzzle.verdicts, key=len, reverse=True)
        either = "|".join(r"\s++".join(map(re.escape, verdict.split())) for verdict in longest_first)
        self.pattern = re.compile(rf"(?<!\S)(?:{either})(?!\S)", re.IGNORECASE)

    @cached_property
    def text(self) -> str:
        """Without decoration, and with no line break inside a verdict."""
        text = without_entities(self.outline.text)
        unseen = [each for each in set(text) if each in _DECORATION or (is_invisible(each) and each != "\n")]
        text = text.translate(dict.fromkeys(map(ord, unseen), " "))
        return self.pattern.sub(lambda verdict: verdict[0].replace("\n", " "), text)

    def only(self, line: str) -> list[str]:
        """The verdicts of a line that holds nothing else."""
        if self.pattern.sub("", line).strip():
            return []
        return [" ".join(verdict.split()) for verdict in self.pattern.findall(line)]

    def come_next(self, run: Run) -> bool:
        """Whether a verdict or an output's heading is the very next thing after the run."""
        word = re.compile(r"\S").search(self.text, run.stop)
        return bool(self.outline.output_heading(run.stop) or (word and self.pattern.match(self.text, word.start())))

    def output_after(self, run: Run) -> SampleOutput | None:
        heading = self.outline.output_heading(run.stop)
        spans = self._lines(run, heading)
        lines = [span.of(self.text) for span in spans]
        first = next((index for index, line in enumerate(lines) if self.only(line)), len(lines))
        if not heading and (labelled := self._after_label(spans[:first])):
            first, spans[labelled[0]] = labelled
            lines[first] = spans[first].of(self.text)
        in_a_row = sum(map(len, takewhile(bool, map(self.only, lines[first:]))))
        if heading and (in_a_row < max(1, run.queries) or not _is_prose_or_gutter(lines[:first])):
            first = 0  # What stands under the heading is the output, however wrong.
        elif not heading and first and in_a_row < 2 and (run.queries != 1 or first > _MOST_LINES_BEFORE_A_LONE_VERDICT):
            return None  # One letter amid prose may be anything.
        items, count = self._take(lines[first:], run.queries)
        if not items:
            return None
        later = [verdict for line in lines[first + count :] for verdict in self.only(line)]
        return SampleOutput(Span(spans[first].start, spans[first + count - 1].stop), items, later not in ([], items))

    def _lines(self, run: Run, heading: re.Match[str] | None) -> list[Span]:
        """The lines that may hold the run's output: those before the next sample or section."""
        words = self.outline.words
        start = heading.end() if heading else run.stop
        later = (each for each in self.outline.runs if each.start >= start and each.stands_alone)
        stop = next((each.start for each in later if each.queries or not heading), len(words))
        if section := re.compile(LATER_SECTION).search(words, start, stop):
            stop = section.start()
        # Before the first verdict, "input" may be just a file's name in a command.
        verdict = self.pattern.search(self.text, start, stop)
        if sample := re.compile(INPUT_HEADING).search(words, verdict.end() if verdict and not heading else start, stop):
            stop = sample.start()
        lines = (Span(*line.span()) for line in re.compile(r"\S(?:.*\S)?").finditer(self.text, start, stop))
        return [line for line in lines if re.search(r"\w", line.of(words)) and not self.outline.is_fence(line)]

    def _after_label(self, lines: Sequence[Span]) -> tuple[int, Span] | None:
        """The first line such as "Result: G G", and its part after the colon."""
        for index, line in enumerate(lines):
            label = _LABEL.match(self.outline.words, *line)
            if label and self.only((rest := Span(label.end(), line.stop)).of(self.text)):
                return index, rest
        return None

    def _take(self, lines: Sequence[str], queries: int) -> tuple[list[str], int]:
        """The output's items, and how many lines hold them. While verdicts are due, a misspelt one is kept too."""
        items: list[str] = []
        for count, line in enumerate(lines):
            verdicts = self.only(line)
            could_be_one = len(line.split()) <= 2 or self.pattern.search(re.sub(r"\W", " ", line))
            if not (verdicts or (len(items) < queries and could_be_one)):
                return items, count
            items += verdicts or [line]
        return items, len(lines)


def _is_prose_or_gutter(lines: Sequence[str]) -> bool:
    numbers = [line for line in lines if not has_letter(line)]
    return numbers == [str(number + 1) for number in range(len(numbers))]
