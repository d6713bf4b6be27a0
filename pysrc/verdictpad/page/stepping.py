"""A job in steps: Python chooses each input and judges each run, and the page does the running."""

from dataclasses import dataclass, field, replace

from verdictpad import puzzles
from verdictpad.format.parsing.lines import has_layout
from verdictpad.messages import InputError
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Problem, Role, Sample
from verdictpad.reading.source import Progress
from verdictpad.stress.finding import Finding
from verdictpad.stress.judge import Judge
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, Run, Trial, Trials

Programs = dict[Role, Conditions]
"""The roles whose box has a program."""
_SLOWDOWN = 2.5
"""A program may take this many times as long in the page as on a judge. The usual 2 s become the runners' own 5 s."""


@dataclass(frozen=True)
class ProblemTexts:
    format: str
    samples: list[Sample]
    kept: list[Sample]
    has_generator: bool = False
    class_tests: list[Sample] = field(default_factory=list)


@dataclass(frozen=True)
class Step:
    """Either trials to run, or the finding."""

    trials: list[Trial]
    status: str
    progress: float
    finding: Finding | None = None
    so_far: Finding | None = None
    """A new finding to show if the visitor presses Stop."""


class Stepping:
    """Holds one job at a time. Starting another drops it."""

    def __init__(self, show: Progress) -> None:
        self._status: tuple[str, float] = ("", 0)
        self._search: Search | None = None
        self._sent: Finding | None = None

    def resume(self, runs: list[Run | None]) -> Step:
        return self._step(runs)

    def make_ahead(self) -> None:
        """The page asks for this while it runs a step's trials, if it has a core to spare."""
        if self._search:
            self._search.make_ahead()

    def _judge(self, problem: Problem, programs: Programs) -> Judge:
        return Judge(problem, {role: self._allowed(problem, each) for role, each in programs.items()})

    @staticmethod
    def _allowed(problem: Problem, conditions: Conditions) -> Conditions:
        """A judge's limit can only lengthen a runner's own."""
        stretched = _SLOWDOWN * (problem.settings.time_limit or 0)
        return replace(conditions, time_limit=max(conditions.time_limit, stretched))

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
        return Step(trials, *self._status, so_far=so_far if is_new else None)


def problem_from(named: str | ProblemTexts, needs_format: bool = True) -> Problem:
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
    problem.has_generator, problem.class_tests = named.has_generator, named.class_tests
    return problem
