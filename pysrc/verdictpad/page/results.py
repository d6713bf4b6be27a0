"""Requests about one input: its verdicts, their comparison with an output, and their proofs.

A first verdict waits for this module, so it imports late.
"""

from functools import cached_property
from typing import TYPE_CHECKING, TypedDict

from verdictpad import puzzles
from verdictpad.checking.comparison import Comparison
from verdictpad.messages import Place
from verdictpad.page.files import Download, PageFile
from verdictpad.page.replies import Compared, Excerpt, Explanation, Preview, SmallInput, Solved, VerdictRow
from verdictpad.puzzle import Puzzle
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source
from verdictpad.solution import Solution
from verdictpad.wording import visible

if TYPE_CHECKING:
    from verdictpad.proving.explainer import Explainer

_LONGEST_EDITED = 1024**2
_LONGEST_EXCERPT = 100_000


class Subject(TypedDict):
    """What a request is about. Each request names it, so no reply can be about other texts than the page meant."""

    puzzle: str
    input: PageFile
    output: PageFile | None


def _compared(found: Comparison | None) -> Compared | None:
    if not found:
        return None
    has_several = found.wrong + found.missing > 1
    return Compared(found.result, found.summary(), found.first_difference(), found.next_difference(), has_several)


class _Work:
    """All that has been worked out about one input of a puzzle."""

    def __init__(self, puzzle: Puzzle, source: Source, show: Progress) -> None:
        self._compared: tuple[int, Comparison] | None = None
        self._show = show
        with source.watched("Solving", show):
            self.solution = Solution(puzzle, source, alternatives=puzzles.every())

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
    def _explainer(self) -> "Explainer":
        from verdictpad.proving.explainer import Explainer  # The first verdict does not need it.

        return Explainer(self.solution)

    def solved(self, output: PageFile | None) -> Solved:
        solution, found = self.solution, self.comparison(output)
        last_line = solution.query(len(solution)).place.line if len(solution) else 1
        return Solved(len(solution), last_line, solution.messages, solution.whole_sample, _compared(found))

    def row(self, number: int, output: PageFile | None) -> VerdictRow:
        query, comparison = self.solution.query(number), self.comparison(output)
        given = visible(comparison.given(number) or "missing") if comparison else None
        differs = bool(comparison and comparison.differs_at(number))
        return VerdictRow(number, query.place, self.solution.puzzle.label(*query.row), query.verdict, given, differs)

    def explanation(self, number: int, output: PageFile | None, actions: list[str]) -> Explanation:
        proof = self._explainer.prove(self.solution.query(number))
        return Explanation(self.row(number, output), proof.text, proof.scene(actions))

    def small_input(self, number: int) -> SmallInput:
        query = self.solution.query(number)
        return SmallInput(self._explainer.small_input(query), self._explainer.small_input_caveat(query))


class Requests:
    """Keeps its work on the latest input, to save time."""

    def __init__(self, show: Progress) -> None:
        self._show = show
        self._latest: dict[tuple[str, int], _Work] = {}
        # WebAssembly is compiled as it first runs, and better now than while someone waits for a verdict.
        for puzzle in puzzles.every()[:1]:
            Solution(puzzle, Source.of(puzzle.sample)).query(1)

    def _work(self, subject: Subject) -> _Work:
        name, file = subject["puzzle"], subject["input"]
        if (name, file.id) not in self._latest:
            self._latest.clear()  # So that two are never in memory.
            self._latest[name, file.id] = _Work(puzzles.named(name), file.source(), self._show)
        return self._latest[name, file.id]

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
        latest = self._latest.get((subject["puzzle"], subject["input"].id))
        text = latest.solution.text if latest else Text(subject["input"].source())
        return Excerpt(*text.around(Place(line, column), _LONGEST_EXCERPT))

    def solve(self, subject: Subject) -> Solved:
        return self._work(subject).solved(subject["output"])

    def rows(self, subject: Subject, first: int, last: int) -> list[VerdictRow]:
        return [self._work(subject).row(number, subject["output"]) for number in range(first, last + 1)]

    def next_difference(self, subject: Subject, after: int) -> int | None:
        comparison = self._work(subject).comparison(subject["output"])
        return comparison.next_difference(after) if comparison else None

    def verdicts(self, subject: Subject) -> Download:
        return Download(self._work(subject).solution.output())

    def explain(self, subject: Subject, number: int, actions: list[str]) -> Explanation:
        return self._work(subject).explanation(number, subject["output"], actions)

    def small_input(self, subject: Subject, number: int) -> SmallInput:
        return self._work(subject).small_input(number)
