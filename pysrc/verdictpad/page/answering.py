"""Requests that a tab's own solver answers. A bundled problem's solver is a program, so these are jobs in steps."""

import io
from dataclasses import dataclass

from verdictpad import puzzles
from verdictpad.checking.files import Test
from verdictpad.checking.table import CheckedFile
from verdictpad.messages import InputError, Message
from verdictpad.page.files import Download, PageFile
from verdictpad.page.replies import Compared, Solved
from verdictpad.page.sets import CheckedSet, Files, checked_set, find_tests
from verdictpad.page.stepping import Programs, Step, Stepping
from verdictpad.problems.answer import ComparedLines
from verdictpad.problems.pack import write_pack
from verdictpad.problems.problem import whole_text
from verdictpad.reading.source import Source
from verdictpad.stress.answering import Answering
from verdictpad.stress.finding import Finding
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Trials


@dataclass(frozen=True)
class Answered:
    """Each line of the answer stands where a puzzle has a verdict."""

    solved: Solved
    text: str
    given: list[str] | None
    """The lines of the output. None if there is none, or if a checker rejects it, as that names no wrong line."""
    differing: list[int]


Outcome = Answered | CheckedSet | Download


class Requests(Stepping):
    def solve(self, name: str, programs: Programs, input: PageFile, output: PageFile | None) -> Step:
        return self._begin(_answered(self._solver(name, programs), input, output))

    def check_set(self, name: str, programs: Programs, files: Files) -> Step:
        return self._begin(self._checked(self._solver(name, programs), files))

    def pack(self, name: str, programs: Programs, seed: str) -> Step:
        return self._begin(_pack(self._solver(name, programs), int(seed)))

    def outcome(self) -> Outcome:
        """Of the job that has just ended. Its finding says nothing."""
        return self._outcome

    def _solver(self, name: str, programs: Programs) -> Answering:
        problem = puzzles.problem(name)
        allowed = {role: self._allowed(problem, each) for role, each in programs.items()}
        return Answering(Judge(problem, allowed, is_vetted=True))  # The build has tested them on the samples.

    def _begin(self, job: Trials[Outcome]) -> Step:
        def trials() -> Trials[Finding]:
            self._show("Solving", 0)
            self._outcome = yield from job
            return Finding("pass", "", [])

        return self._start(trials())

    def _checked(self, solver: Answering, files: Files) -> Trials[CheckedSet]:
        test_set = find_tests(files)
        results: dict[Test, list[CheckedFile] | InputError] = {}
        for done, test in enumerate(test_set.tests):
            self._show(f"Checking test {done + 1} of {len(test_set.tests)}", done / len(test_set.tests))
            try:
                with test.input.open() as source:
                    results[test] = yield from solver.check_test(test, source)
            except InputError as error:
                results[test] = error

        def result_of(test: Test, source: Source) -> list[CheckedFile]:
            if isinstance(result := results[test], InputError):
                raise result
            return result

        return checked_set(test_set, result_of, self._show)


def _answered(solver: Answering, file: PageFile, output: PageFile | None) -> Trials[Answered]:
    input = solver.problem.read(file.source())
    answer = yield from solver.solve(input)
    warnings = [Message("warning", f"the input is beyond the judge's limits. {input.breach[:-1]}")] * bool(input.breach)
    count = len(answer.text.rstrip().splitlines())
    if not output:
        return Answered(Solved(count, 1, warnings, None, None), answer.text, None, [])
    text = whole_text(output.source())
    match = yield from solver.check(input, answer, text)
    lines = ComparedLines(answer, text, match)
    detail = match.difference.text if match.difference else match.caveat
    compared = Compared(match.result, match.summary, detail, lines.next_difference(), len(lines.differing) > 1)
    given = lines.given if match.result != "differ" or lines.differing or lines.extra else None
    return Answered(Solved(count, 1, warnings, None, compared), answer.text, given, lines.differing)


def _pack(solver: Answering, seed: int) -> Trials[Download]:
    yield from write_pack(solver.problem, seed, solver.answer, archive := io.BytesIO())
    return Download([archive.getvalue()])
