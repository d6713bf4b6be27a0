"""Requests for Run and Find my bug: Python chooses each input and judges each run, and the page does the running."""

from dataclasses import dataclass, field, replace

from verdictpad import puzzles
from verdictpad.format.parsing.lines import has_layout
from verdictpad.messages import InputError
from verdictpad.page.files import PageFile
from verdictpad.page.sets import Files, choices, find_tests
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Input, Problem, Role, Sample, whole_text
from verdictpad.reading.source import Progress, Source
from verdictpad.stress.finding import Finding
from verdictpad.stress.judge import Judge
from verdictpad.stress.running import Given, Running, sample_tests, set_tests
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, Run, Trial, Trials

Programs = dict[Role, Conditions]
"""The roles whose box has a program."""

_OWN_PROGRAMS = Conditions(time_limit=10)
"""How the page runs the Python files of a problem's folder."""


@dataclass(frozen=True)
class ProblemTexts:
    format: str
    samples: list[Sample]
    kept: list[Sample]
    has_generator: bool = False


@dataclass(frozen=True)
class Step:
    """Either trials to run, or the finding."""

    trials: list[Trial]
    status: str
    progress: float
    sources: dict[Role, str] = field(default_factory=dict)
    """The Python programs that the problem itself brings."""
    finding: Finding | None = None
    so_far: Finding | None = None
    """A new finding to show if the visitor presses Stop."""


class Requests:
    """Holds one job at a time. Starting another drops it."""

    def __init__(self, show: Progress) -> None:
        self._status: tuple[str, float] = ("", 0)
        self._sources: dict[Role, str] = {}
        self._search: Search | None = None
        self._sent: Finding | None = None

    def run(
        self, problem: str | ProblemTexts, programs: Programs, input: PageFile | None, expected: PageFile | None
    ) -> Step:
        """A puzzle runs the input, or else its samples. Any other problem runs the input and all its tests."""
        judge = self._judge(_problem(problem, needs_format=False), programs)
        tests, kept = sample_tests(judge.problem), judge.problem.kept
        text = whole_text(input.source()) if input else ""
        own = Given("Input", lambda: _own_input(judge.problem, text, expected))
        if isinstance(problem, str):
            tests = [own] if text.strip() else tests
        elif text.strip() or not (tests or kept):
            is_known = any(test.input.split() == text.split() for test in (*judge.problem.samples, *kept))
            tests = tests if is_known and not expected else [own, *tests]
        return self._start(Running(judge, self._show).run(tests, kept))

    def run_set(self, problem: str | ProblemTexts, programs: Programs, files: Files) -> Step:
        judge, test_set = self._judge(_problem(problem, needs_format=False), programs), find_tests(files)
        keys = [key for key, (_, output) in enumerate(choices(test_set)) if not output]
        tests = set_tests(judge.problem, test_set.tests, keys)
        return self._start(Running(judge, self._show).run(tests, as_table=True))

    def find(self, problem: str | ProblemTexts, programs: Programs, seed: str, first: list[str]) -> Step:
        search = Search(self._judge(_problem(problem), programs), self._show, int(seed))
        return self._start(search.find(first), search)

    def shrink(self, problem: str | ProblemTexts, programs: Programs, input: PageFile) -> Step:
        search = Search(self._judge(_problem(problem), programs), self._show)
        return self._start(search.shrink(input.source()), search)

    def resume(self, runs: list[Run | None]) -> Step:
        return self._step(runs)

    def _judge(self, problem: Problem, programs: Programs) -> Judge:
        self._sources = {role: path.read_text("utf-8-sig") for role, path in problem.programs.items()}
        programs = dict.fromkeys(self._sources, _OWN_PROGRAMS) | programs
        # The page is slower than a judge, so a judge's limit can only lengthen a runner's own.
        least = problem.settings.time_limit or 0
        programs = {role: replace(each, time_limit=max(each.time_limit, least)) for role, each in programs.items()}
        return Judge(problem, programs)

    def _show(self, status: str, fraction: float) -> None:
        self._status = status, fraction

    def _start(self, trials: Trials[Finding], search: Search | None = None) -> Step:
        self._trials, self._search = trials, search
        self._show("Checking the samples", 0)
        return self._step(None)

    def _step(self, runs: list[Run | None] | None) -> Step:
        try:
            trials = next(self._trials) if runs is None else self._trials.send(runs)
        except StopIteration as end:
            return Step([], "", 1, finding=end.value)
        so_far = self._search.so_far if self._search else None
        is_new, self._sent = so_far is not self._sent, so_far
        return Step(trials, *self._status, self._sources, so_far=so_far if is_new else None)


def _problem(named: str | ProblemTexts, needs_format: bool = True) -> Problem:
    """Run does not need the format, so it goes on without one that has an error."""
    if isinstance(named, str):
        return puzzles.problem(named)
    problem = Problem(named.format, named.samples, named.kept)
    try:
        if has_layout(named.format):
            problem = FormatProblem(named.format, named.samples, named.kept)
    except InputError as error:
        if needs_format:
            # The page would take an error's own place for one in the input.
            raise InputError(f"in the format: {error}", hint=error.hint) from error
        problem.format_error = str(error)
    problem.has_generator = named.has_generator
    return problem


def _own_input(problem: Problem, text: str, expected: PageFile | None) -> Input:
    """Whoever gives an input's answer vouches for the input too."""
    input = problem.read(Source.of(text))
    return (
        replace(input, answer=whole_text(expected.source()), standing="valid")
        if expected
        else replace(input, standing="given")
    )
