"""Requests about one input: its verdicts, their comparison with an output, and their proofs.

A first verdict waits for this module, so it imports late, and its dataclasses leave out methods that they do not need.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypedDict

from verdictpad import puzzles
from verdictpad.checking.comparison import Comparison, Result
from verdictpad.messages import Message, Place
from verdictpad.page.files import Download, PageFile
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source
from verdictpad.solution import Solution, WholeSample
from verdictpad.wording import visible

if TYPE_CHECKING:
    from verdictpad.proving.explainer import Explainer
    from verdictpad.proving.figure import Scene

_LONGEST_EDITED = 1024**2
_LONGEST_EXCERPT = 100_000


class Subject(TypedDict):
    """What a request is about. Each request names it, so no reply can be about other texts than the page meant."""

    puzzle: str
    input: PageFile
    output: PageFile | None


@dataclass(eq=False, repr=False)
class Preview:
    text: str
    is_whole: bool
    is_test_set: bool


@dataclass(eq=False, repr=False)
class Excerpt:
    start: Place
    text: str


@dataclass(eq=False, repr=False)
class Compared:
    result: Result
    summary: str
    detail: str
    first: int | None
    has_several: bool
    """Whether more than one verdict is wrong or missing."""


@dataclass(eq=False, repr=False)
class Solved:
    count: int
    last_line: int
    messages: list[Message]
    whole_sample: WholeSample | None
    comparison: Compared | None


@dataclass(eq=False, repr=False)
class Row:
    number: int
    place: Place
    label: str
    verdict: str
    given: str | None
    """What the output has here; None if there is no output."""
    differs: bool


@dataclass(eq=False, repr=False)
class Explanation:
    row: Row
    text: str
    scene: "Scene"


@dataclass(eq=False, repr=False)
class SmallInput:
    text: str
    caveat: str


def _compared(found: Comparison | None) -> Compared | None:
    if not found:
        return None
    has_several = found.wrong + found.missing > 1
    return Compared(found.result, found.summary(), found.first_difference(), found.next_difference(), has_several)


class _Work:
    """All that has been worked out about one input."""

    def __init__(self, subject: Subject, show: Progress) -> None:
        self._key = subject["puzzle"], subject["input"].id
        self._compared: tuple[int, Comparison] | None = None
        self._show = show
        source = subject["input"].source()
        with source.watched("Solving", show):
            self.solution = Solution(puzzles.named(subject["puzzle"]), source, alternatives=puzzles.every())

    def is_about(self, subject: Subject) -> bool:
        return self._key == (subject["puzzle"], subject["input"].id)

    def comparison(self, output: PageFile | None) -> Comparison | None:
        if not output:
            return None
        if not self._compared or self._compared[0] != output.id:
            self._compared = None  # So that two are never in memory.
            source = output.source()
            with source.watched("Checking", self._show):
                self._compared = output.id, Comparison(self.solution, source)
        return self._compared[1]

    @cached_property
    def explainer(self) -> "Explainer":
        from verdictpad.proving.explainer import Explainer  # The first verdict does not need it.

        return Explainer(self.solution)


class Requests:
    """Keeps its work on the latest input. That only saves time: a new worker gives the same replies."""

    def __init__(self, show: Progress) -> None:
        self._show = show
        self._latest: _Work | None = None
        # WebAssembly is compiled as it first runs, and better now than while someone waits for a verdict.
        puzzle = puzzles.every()[0]
        Solution(puzzle, Source.of(puzzle.sample)).query(1)

    def _work(self, subject: Subject) -> _Work:
        if not (self._latest and self._latest.is_about(subject)):
            self._latest = None  # So that two are never in memory.
            self._latest = _Work(subject, self._show)
        return self._latest

    def _comparison(self, subject: Subject) -> Comparison | None:
        return self._work(subject).comparison(subject["output"])

    def preview(self, file: PageFile, name: str) -> Preview:
        """A file's text, or just its head if it is too long to edit."""
        from verdictpad.checking.testsets import is_test_set  # The first verdict does not need it.

        source = file.source()
        text = Text(source).read(_LONGEST_EDITED + 1)
        is_whole = len(text) <= _LONGEST_EDITED and "\0" not in text
        shown = text if is_whole else text[: text.rfind("\n", 0, _LONGEST_EXCERPT) + 1 or _LONGEST_EXCERPT]
        return Preview(shown, is_whole, is_test_set(source, name))

    def decoded(self, file: PageFile) -> Download:
        """A file of any size and encoding, as UTF-8."""
        return Download(piece.text.encode(errors="replace") for piece in Text(file.source()).pieces())

    def excerpt(self, subject: Subject, line: int, column: int) -> Excerpt:
        """The part of a long input around a place."""
        latest = self._latest
        text = latest.solution.text if latest and latest.is_about(subject) else Text(subject["input"].source())
        return Excerpt(*text.around(Place(line, column), _LONGEST_EXCERPT))

    def solve(self, subject: Subject) -> Solved:
        solution, found = self._work(subject).solution, self._comparison(subject)
        last_line = solution.query(len(solution)).place.line if len(solution) else 1
        return Solved(len(solution), last_line, solution.messages, solution.whole_sample, _compared(found))

    def rows(self, subject: Subject, first: int, last: int) -> list[Row]:
        return [self._row(subject, number) for number in range(first, last + 1)]

    def _row(self, subject: Subject, number: int) -> Row:
        solution, comparison = self._work(subject).solution, self._comparison(subject)
        query = solution.query(number)
        given = visible(comparison.given(number) or "missing") if comparison else None
        differs = bool(comparison and comparison.differs_at(number))
        return Row(number, query.place, solution.puzzle.label(*query.row), query.verdict, given, differs)

    def next_difference(self, subject: Subject, after: int) -> int | None:
        comparison = self._comparison(subject)
        return comparison.next_difference(after) if comparison else None

    def verdicts(self, subject: Subject) -> Download:
        return Download(self._work(subject).solution.output())

    def explain(self, subject: Subject, number: int, actions: list[str]) -> Explanation:
        work = self._work(subject)
        query = work.solution.query(number)
        proof = work.explainer.prove(query)
        return Explanation(self._row(subject, number), proof.text, proof.scene(actions))

    def small_input(self, subject: Subject, number: int) -> SmallInput:
        work = self._work(subject)
        query = work.solution.query(number)
        return SmallInput(work.explainer.small_input(query), work.explainer.small_input_caveat(query))
