"""Run: judges a program on the inputs that the visitor gives, and on no others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest

from verdictpad.checking.files import Test
from verdictpad.checking.table import Outcome
from verdictpad.checking.testsets import LONGEST_NAME
from verdictpad.messages import InputError
from verdictpad.problems.problem import Input, Problem, Sample
from verdictpad.reading.source import Progress, Source
from verdictpad.stress import reports
from verdictpad.stress.cases import failing_case
from verdictpad.stress.caveats import concluded
from verdictpad.stress.doubting import Doubting
from verdictpad.stress.finding import Finding, Result, TestResult
from verdictpad.stress.judge import Judge
from verdictpad.stress.passes import Passes
from verdictpad.stress.trial import Trials
from verdictpad.wording import listed, plural, visible

_LONGEST_SHOWN = 100_000
_LONGEST_IN_A_SET = 2000
_FEW_TESTS = 20
"""With more tests than this, each keeps only `_LONGEST_IN_A_SET` characters of its texts."""
_MOST_EXAMINED = 5
_QUICK_SECONDS = 1
"""Finding the case that fails takes several runs, so it is done only for a quick program's first few failures."""
_TALLY: dict[Result, str] = {
    "bug": "failed",
    "unconfirmed": "unconfirmed",
    "unjudged": "could not be judged",
    "layout": "right but for layout",
    "unchecked": "unchecked",
    "pass": "passed",
}
"""In the order of the table."""


@dataclass(frozen=True)
class Given:
    """A test to run, which is read only when its turn comes."""

    name: str
    read: Callable[[], Input]
    key: int | None = None


def sample_tests(problem: Problem) -> list[Given]:
    samples = [Given(sample.name, partial(problem.sample_input, sample)) for sample in problem.samples]
    return samples + [Given(test.name, partial(problem.class_input, test)) for test in problem.class_tests]


def set_tests(problem: Problem, tests: Sequence[Test], keys: Sequence[int] = ()) -> list[Given]:
    return [Given(test.name, partial(problem.read_test, test), key) for test, key in zip_longest(tests, keys)]


class Running:
    def __init__(self, judge: Judge, show: Progress) -> None:
        self._judge = judge
        self._show = show
        self._passes = Passes()
        self._doubting = Doubting(judge)
        self._failures = 0

    def run(self, tests: Sequence[Given], kept: Sequence[Sample] = (), *, as_table: bool = False) -> Trials[Finding]:
        """One test alone gets no table, unless one is asked for, and raises `InputError` if it cannot be read."""
        return concluded(self._judge, self._run(tests, kept, as_table), is_search=False)

    def _run(self, tests: Sequence[Given], kept: Sequence[Sample], as_table: bool) -> Trials[Finding]:
        due, set_aside = list(tests), []
        for test in kept:
            if refusal := self._refusal_of(test):
                finding = Finding("unchecked", "Set aside, as it may not be a valid input.", [refusal])
                set_aside.append(TestResult(test.name, "unchecked", "unchecked", finding.headline, None, None, finding))
            else:
                due.append(Given(test.name, partial(self._kept_input, test)))
        if len(due) == 1 and not set_aside and not as_table:
            self._show("Running", 0)
            return _cut((yield from self._judged(due[0].read())), _LONGEST_SHOWN)
        rows = []
        for done, given in enumerate(due):
            self._show(f"Running test {done + 1} of {len(due)}", done / len(due))
            row = yield from self._row(given, _LONGEST_SHOWN if len(due) <= _FEW_TESTS else _LONGEST_IN_A_SET)
            if row.finding.reason == "not started":
                return row.finding  # It would do the same on every test.
            rows.append(row)
        rows = [*sorted(rows, key=lambda row: list(_TALLY).index(row.result)), *set_aside]
        counts = Counter(row.result for row in rows)
        tally = f"{plural(len(rows), 'test')}: {listed([f'{n:,} {_TALLY[result]}' for result, n in counts.items()])}."
        return replace(rows[0].finding, headline=tally, lead=[], details=[], tests=rows)

    def _refusal_of(self, kept: Sample) -> str:
        problem = self._judge.problem
        if problem.has_format or problem.has_generator:
            return problem.refusal(kept.input)
        return "The format that made it is gone, or has an error."

    def _kept_input(self, test: Sample) -> Input:
        """A kept answer came from the trusted program, which may have been mended since. So that is asked again."""
        problem, answer = self._judge.problem, None if "trusted" in self._judge.programs else test.answer
        return replace(problem.read(Source.of(test.input)), answer=answer, standing=problem.standing_of_kept)

    def _judged(self, input: Input) -> Trials[Finding]:
        judge = self._judge
        if "validator" in judge.programs:
            yield from judge.vet()
        (judged,) = yield from judge.judge([(yield from judge.validated(input))])
        if judged.is_void:
            return Finding("unchecked", "The trusted program crashes on it, so it may not be a valid input.", [])
        if not judged.fault:
            self._passes.add(judged)
            return reports.passed(judged, judge.problem.settings.time_limit)
        if not self._passes.kinds and (yield from judge.never_started(judged.run)):
            return reports.not_started(judged.run)
        doubt = yield from self._doubting.doubt_about(judged)
        finding = reports.failure(judged, self._passes, judge.programs["yours"], bool(self._passes.kinds), doubt)
        self._failures += 1
        is_quick = self._failures <= _MOST_EXAMINED and judged.run.seconds < _QUICK_SECONDS
        case = (yield from failing_case(judge, judged)) if is_quick and finding.result == "bug" else None
        return replace(finding, lead=[str(case), *finding.lead]) if case else finding

    def _row(self, test: Given, longest: int) -> Trials[TestResult]:
        name = visible(test.name, LONGEST_NAME)
        try:
            input = test.read()
        except InputError as error:
            finding = Finding("unjudged", "The test cannot be read.", [f"{error}. {error.hint}".strip()])
            return TestResult(name, "unjudged", "error", finding.lead[0], None, test.key, finding)
        finding = _cut((yield from self._judged(replace(input, origin=input.origin or f"the test “{name}”"))), longest)
        difference = finding.shown and finding.shown.difference
        detail = " ".join(
            [finding.headline, *(part.text for part in (finding.doubt, difference) if part), *finding.lead]
        )
        seconds = finding.shown.seconds if finding.shown else 0
        return TestResult(name, finding.result, _outcome(finding), detail, seconds, test.key, finding)


def _cut(finding: Finding, longest: int) -> Finding:
    return replace(finding, shown=finding.shown and finding.shown.cut(longest))


def _outcome(finding: Finding) -> Outcome:
    match finding.result:
        case "pass":
            return "match"
        case "layout" | "unchecked" | "unconfirmed":
            return finding.result
        case "unjudged" if finding.reason == "invalid input":
            return "unchecked"
    return "differ" if finding.shown and finding.shown.difference else "error"
