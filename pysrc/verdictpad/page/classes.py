"""Requests for a class: Check all, and the tests of a link for a class."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from verdictpad.checking.files import Test
from verdictpad.messages import InputError
from verdictpad.page.files import Download
from verdictpad.page.sets import Files, find_tests, unzipped
from verdictpad.page.stepping import ProblemTexts, Programs, Step, Stepping, problem_from
from verdictpad.problems.pack import write_zip
from verdictpad.problems.problem import Input, Problem, Sample
from verdictpad.problems.programs import Submission, programs_in, refuse_too_many
from verdictpad.stress.caveats import concluded
from verdictpad.stress.classroom import Classroom
from verdictpad.stress.finding import Finding
from verdictpad.stress.handout import Handout, handout
from verdictpad.stress.making import maker_for
from verdictpad.stress.trial import JudgedRun, Trials
from verdictpad.wording import quoted

_LONGEST_CELL = 1000
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class ClassOptions:
    expected: list[str]
    """For each program, the verdict that its package expects, or else nothing."""
    files: Files
    """The open set of tests, if there is one."""
    sources: list[str]


@dataclass(frozen=True)
class Standings:
    next_turn: int | None
    """Which program to run next; None at the end."""
    groups: list[list[int]]
    fewest: list[Sample]
    """The fewest tests that catch every program that has a bug."""
    other_catches: list[Sample]


class Requests(Stepping):
    def open(self, files: Files, present: list[str]) -> list[Submission]:
        """`present` are the names that the class has already."""
        programs = programs_in(unzipped(files))
        refuse_too_many(len({*present, *(program.name for program in programs)}))
        return programs

    def take_turn(
        self, problem: str | ProblemTexts, programs: Programs, index: int, first: ClassOptions | None
    ) -> Step:
        """Judges the program that `programs` calls yours. The `first` turn starts a new class."""
        if first:
            judge = self._judge(problem_from(problem), programs)
            tests = find_tests(first.files).tests if first.files else []
            maker = maker_for(judge, 0, first.sources)
            self._classroom = Classroom(judge, self._show, first.expected, lambda: _tests(judge.problem, tests), maker)
            self._problem = judge.problem
        return self._start(self._classroom.take_turn(index, self._allowed(self._problem, programs["yours"])))

    def standings(self) -> Standings:
        room = self._classroom
        fewest, others = ([_as_test(each) for each in catches] for catches in room.catches())
        return Standings(room.next_turn(), room.groups(), fewest, others)

    def make_handout(self, problem: ProblemTexts, programs: Programs, catches: list[str]) -> Step:
        """The finding matters only if a helper program is at fault. Otherwise `handout` has the tests."""
        judge = self._judge(problem_from(problem), programs)

        def trials() -> Trials[Finding]:
            inputs = [Input(text, standing="valid") for text in catches if not judge.problem.refusal(text)]
            self._handout = yield from handout(judge, inputs, maker_for(judge, 0), self._show)
            return Finding("pass", "", [])

        return self._start(concluded(judge, trials(), is_search=True))

    def handout(self) -> Handout:
        return self._handout

    def tests_as_zip(self, tests: list[Sample]) -> Download:
        files = (
            (f"{n}.{end}", text)
            for n, it in enumerate(tests, 1)
            for end, text in (("in", it.input), ("ans", it.answer))
        )
        write_zip(
            ((name, text.encode(errors="replace")) for name, text in files if text is not None), file := io.BytesIO()
        )
        return Download([file.getvalue()])

    def as_csv(self, rows: list[list[str]]) -> Download:
        """With a byte order mark, without which Excel does not take it for UTF-8."""
        csv.writer(text := io.StringIO()).writerows([_as_text(cell) for cell in row] for row in rows)
        return Download([text.getvalue().encode("utf-8-sig", "replace")])


def _tests(problem: Problem, tests: list[Test]) -> Iterator[Input]:
    """Those of the set that cannot be read, or that no judge would give, are for Run to tell of."""

    def readable() -> Iterator[Input]:
        for test in tests:
            try:
                if not (input := problem.read_test(test)).breach:
                    yield replace(input, kind="test", origin=f"the test {quoted(test.name)}")
            except InputError:
                continue

    return chain(problem.known_inputs(), readable())


def _as_test(failure: JudgedRun) -> Sample:
    return Sample("", failure.input.text, failure.answer)


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell such as =1+1 as a formula, unless an apostrophe comes first."""
    cell = cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…"
    return f"'{cell}" if cell.lstrip(" \n").startswith(_FORMULA_SIGNS) else cell
