"""A text divided into lines, and into runs of numbers."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from verdictpad.messages import Message, Place
from verdictpad.puzzle import Puzzle
from verdictpad.reading.characters import FILLER, SOFT_HYPHEN, blank, simplified
from verdictpad.reading.headings import OUTPUT_HEADING
from verdictpad.reading.scanner import NUMBER, only_words
from verdictpad.reading.untidy.lines import COMMENT, ends_with_value
from verdictpad.reading.untidy.shape import Shape, shape_of
from verdictpad.wording import plural, quoted

_LINE_ENDS = str.maketrans(dict.fromkeys("\x85\u2028\u2029", "\n"))
LINE = re.compile(r"\S(?:.*\S)?")
_FENCE = re.compile(rf" *+{FILLER}{{3,}}+[\w+#-]*+ *+$", re.MULTILINE)
_OTHER_WORD = re.compile(rf"(?<!\S)(?!{NUMBER}(?!\S))\S+")
_NUMBER = re.compile(NUMBER)
_LAST_NUMBER_IN_WORD = re.compile(rf"(?<![-+.\d{SOFT_HYPHEN}]){NUMBER}$")
_LINE_END = re.compile(r" *+(?:\n|$)")
_LIST_ITEM = re.compile(r" *+\d++\. ++\S++ *+")
_LINES_QUOTED = 3


class Span(NamedTuple):
    start: int
    stop: int

    def of(self, text: str) -> str:
        return text[self.start : self.stop]


def blanked(text: str, spans: Iterable[Span]) -> str:
    parts, done = [], 0
    for start, stop in spans:
        parts += [text[done:start], re.sub(".+", blank, text[start:stop])]
        done = stop
    return "".join([*parts, text[done:]])


@dataclass(frozen=True)
class NumberRun:
    start: int
    stop: int
    numbers: list[int]
    shape: Shape | None
    ends_line: bool
    stands_alone: bool
    """Whether it fills a line or spans several. Otherwise it may just be part of a sentence."""

    @property
    def queries(self) -> int:
        return self.shape.queries if self.shape else 0


class Outline:
    """`text`, `plain` and `words` are one text at three stages of tidying, with the same offsets."""

    def __init__(self, puzzle: Puzzle, text: str) -> None:
        self.puzzle = puzzle
        self.text = text
        self.plain = simplified(text.translate(_LINE_ENDS))
        self.words = only_words(self.plain)
        self._line_starts = [0, *(line_break.end() for line_break in re.finditer("\n", self.plain))]

    def line_start(self, offset: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, offset) - 1]

    def lines(self, start: int, stop: int | None = None) -> Iterator[Span]:
        """What each line holds between two offsets, without the spaces around it. Blank lines are left out."""
        return (
            Span(*line.span()) for line in LINE.finditer(self.words, start, len(self.words) if stop is None else stop)
        )

    def _is_fence(self, line: Span) -> bool:
        return bool(_FENCE.match(self.plain, self.line_start(line.start)))

    def word_with(self, pattern: str, span: Span) -> int | None:
        """The offset of the first word in the span that holds the pattern."""
        found = re.search(pattern, span.of(self.plain))
        return span.start + span.of(self.words).rfind(" ", 0, found.start()) + 1 if found else None

    def place(self, span: Span) -> Place:
        start = Place(1, 1).after(self.text[: span.start])
        return Place(start.line, start.column, span.stop - span.start)

    def output_heading(self, offset: int) -> re.Match[str] | None:
        """The output heading that starts right after the offset, if there is one."""
        return re.compile(OUTPUT_HEADING).match(self.words, offset)

    def numbers_alone(self, run: NumberRun) -> str:
        """The run's lines, with single spaces and nothing else between the numbers."""
        return "".join(" ".join(line.of(self.words).split()) + "\n" for line in self.lines(run.start, run.stop))

    def widths(self, run: NumberRun) -> list[int]:
        """How many numbers are on each of the run's lines."""
        return [len(line.of(self.words).split()) for line in self.lines(run.start, run.stop)]

    def skipped(self, where: str, *stretches: Span) -> list[Message]:
        """A note that quotes the stretches, unless they hold only blank lines and code fences."""
        lines = [line for stretch in stretches for line in self.lines(*stretch) if not self._is_fence(line)]
        shown = ", ".join(quoted(self._with_brackets(line)) for line in lines[:_LINES_QUOTED])
        more = f" and {plural(len(lines) - _LINES_QUOTED, 'more line')}" if len(lines) > _LINES_QUOTED else ""
        return [Message("note", f"skipped the text {where}: {shown}{more}")] if lines else []

    def _with_brackets(self, line: Span) -> str:
        before, after = self.plain[max(0, line.start - 1) : line.start], self.plain[line.stop : line.stop + 1]
        return self.text[line.start - (before == "(") : line.stop + (after == ")")].expandtabs(1)

    def run(self, start: int, stop: int) -> NumberRun | None:
        """The numbers between two offsets, if there are any."""
        text = self.words[start:stop]
        if not (numbers := list(map(int, text.split()))):
            return None
        start, stop = stop - len(text.lstrip()), start + len(text.rstrip())
        ends_line = bool(_LINE_END.match(self.words, stop))
        alone = self.line_start(stop) > start or (ends_line and not self.has_label(start))
        return NumberRun(start, stop, numbers, shape_of(self.puzzle, numbers), ends_line, alone)

    def without_first(self, run: NumberRun) -> NumberRun | None:
        first = self.words[run.start : run.stop].split(maxsplit=1)[0]
        return self.run(run.start + len(first), run.stop)

    def has_label(self, offset: int) -> bool:
        """Whether a word comes before the offset on the same line."""
        return self.all_lines[self.line_index(offset)].start < offset

    @cached_property
    def all_lines(self) -> list[Span]:
        return list(self.lines(0))

    def line_index(self, offset: int) -> int:
        """The index in `all_lines` of the line that holds the offset."""
        return bisect_right(self.all_lines, offset, key=lambda line: line.start) - 1

    @cached_property
    def runs(self) -> list[NumberRun]:
        """Every run. Numbers in comments are left out, and so is one that ends a title, as in "Sample 1"."""
        words = re.sub(f"(?m)^{COMMENT}.*", lambda comment: "#" * len(comment[0]), self.words)
        gaps, start = [], 0
        for word in _OTHER_WORD.finditer(words):
            # Where line breaks were lost, a heading touches the numbers, as in "Input2 6 7Output".
            first = _NUMBER.match(words, word.start())
            gaps.append((start, first.end() if first and self.output_heading(first.end()) else word.start()))
            last = _LAST_NUMBER_IN_WORD.search(words, word.start() + 1, word.end())
            start = last.start() if last else word.end()
        gaps.append((start, len(words)))
        return [run for start, stop in gaps if (run := self.run(self._after_title(start, stop), stop))]

    def _after_title(self, start: int, stop: int) -> int:
        """Where the run after a word starts: on the next line if a title's number follows the word, else at `start`."""
        rest_of_line, line_break, _ = self.words[start:stop].partition("\n")
        line_end = start + len(rest_of_line)
        is_one_last_number = start and len(rest_of_line.split()) == 1 and (line_break or stop == len(self.words))
        if not is_one_last_number:
            return start
        line = self.words[self.line_start(start) : line_end]
        return start if ends_with_value(line) or _LIST_ITEM.fullmatch(line) else line_end
