"""Checking a set of tests, into a table with a row for each output."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Literal

from verdictpad.checking.comparison import Comparison, Result
from verdictpad.checking.files import File, Test
from verdictpad.checking.testsets import LONGEST_NAME, TestSet
from verdictpad.messages import Fix, InputError
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Progress, Source
from verdictpad.solution import Solution
from verdictpad.wording import listed, plural, visible

Outcome = Result | Literal["unconfirmed", "unchecked", "error"]

_ORDER: tuple[Outcome, ...] = ("differ", "error", "unconfirmed", "layout", "unchecked", "match")


@dataclass(frozen=True)
class CheckedFile:
    test: Test
    output: File | None
    """The output that this row is about. None if the test has none."""
    result: Outcome
    detail: str
    can_be_opened: bool = True
    fixes: list[Fix] = field(default_factory=list)
    valid_for: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return visible(self.test.name, LONGEST_NAME)

    @property
    def file(self) -> str:
        return visible(self.output.name, LONGEST_NAME) if self.output else ""


Check = Callable[[Test, Source], list[CheckedFile]]
"""Checks each output of a test, whose input is open."""


class Table:
    def __init__(self, check: Check, test_set: TestSet, show: Progress, alternatives: Sequence[Puzzle]) -> None:
        self._check_outputs = check
        self._alternatives = alternatives
        self._set = test_set
        self.rows: list[CheckedFile] = []
        """Failures first."""
        for done, test in enumerate(test_set.tests):
            show(f"Checking test {done + 1} of {len(test_set.tests)}", done / len(test_set.tests))
            self.rows += self._check(test)
        self.rows.sort(key=lambda row: _ORDER.index(row.result))

    @property
    def valid_for(self) -> list[str]:
        """The other puzzles that at least half of the tests fit, in place of this one."""
        counts = Counter(name for row in self.rows for name in row.valid_for)
        return [name for name, count in counts.items() if 2 * count >= len(self._set.tests)]

    def tally(self) -> str:
        return tally([row.result for row in self.rows], len(self._set.tests))

    def _check(self, test: Test) -> list[CheckedFile]:
        is_readable = False
        try:
            with test.input.open() as source:
                is_readable = True
                return self._check_outputs(test, source)
        except InputError as error:
            titles = [other.title for other in self._alternatives if other.name in error.valid_for]
            hint = f"For {listed(titles)} this input is valid." if titles else error.hint
            # The row shows the output's name, so the message must say that the error is in the input.
            where = f"{visible(test.input.name, LONGEST_NAME)}: " if test.outputs else ""
            detail = f"{where}{error}. {hint}".strip()
            output = test.outputs[0] if test.outputs else None
            return [CheckedFile(test, output, "error", detail, is_readable, error.fixes, error.valid_for)]


def tally(outcomes: Sequence[Outcome], tests: int) -> str:
    counts = Counter(outcomes)
    results = [plural(n, result) if result == "error" else f"{n:,} {result}" for result, n in counts.items()]
    checks = f", {len(outcomes):,} results" if len(outcomes) > tests else ""
    nothing = " Nothing was compared." if counts.keys() <= {"unchecked", "error"} else ""
    return f"{plural(tests, 'test')}{checks}: {listed(results)}.{nothing}"


def against_solver(puzzle: Puzzle, alternatives: Sequence[Puzzle]) -> Check:
    return lambda test, source: _compare_all(test, Solution(puzzle, source, alternatives=alternatives))


def _compare_all(test: Test, solution: Solution) -> list[CheckedFile]:
    remarks = [f"{message.level.capitalize()}: {message}." for message in solution.messages]
    outputs = test.outputs
    if sample := solution.whole_sample:  # The input file holds an output too.
        outputs = [*outputs, File(test.input.name, lambda: nullcontext(Source.of(sample.output)))]
    if not outputs:
        solved = f"{plural(len(solution), 'verdict')}, and no answer to compare with."
        return [CheckedFile(test, None, "unchecked", " ".join([solved, *remarks]))]
    return [_compare(test, solution, output, remarks) for output in outputs]


def _compare(test: Test, solution: Solution, output: File, remarks: list[str]) -> CheckedFile:
    try:
        with output.open() as source:
            comparison = Comparison(solution, source)
    except InputError as error:
        return CheckedFile(test, output, "error", f"{error}. {error.hint}".strip(), can_be_opened=False)
    return CheckedFile(test, output, comparison.result, " ".join([comparison.report(), *remarks]))
