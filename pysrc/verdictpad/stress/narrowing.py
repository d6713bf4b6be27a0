"""From the first failure of a search to its finding: as small as it can be made without raising a new doubt."""

from contextlib import suppress
from dataclasses import replace

from verdictpad.problems.doubt import Doubt
from verdictpad.reading.source import Progress
from verdictpad.stress import reports
from verdictpad.stress.cases import failing_case
from verdictpad.stress.doubting import Doubting
from verdictpad.stress.finding import Finding
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.passes import Passes
from verdictpad.stress.reports import Shrunk
from verdictpad.stress.shrinking import Shrinking
from verdictpad.stress.trial import JudgedRun, Trials
from verdictpad.wording import plural

_NO_VALIDATOR = "A smaller input might break a promise of the problem. Add a validator to have this one shrunk."
_NO_FORMAT = "Add a format to have this input shrunk."
_NO_TRUSTED = "Add a trusted program, such as a brute force, to have this input shrunk."
_STOPPED = "Stopped while shrinking, so a smaller input may fail too."


class Narrowing:
    def __init__(self, judge: Judge, doubting: Doubting, passes: Passes, show: Progress, budget: float) -> None:
        self._judge = judge
        self._doubting = doubting
        self._passes = passes
        self._show = show
        self._shrinking = Shrinking(judge, passes, self._note, budget)
        self.so_far: Finding | None = None
        """What to report if the visitor stops the search now."""
        self.smallest: JudgedRun | None = None
        """The failure that the last finding is about."""
        self._noted: tuple[JudgedRun, Doubt | None] | None = None

    def begin(self, failure: JudgedRun) -> Trials[None]:
        """Makes a failure the finding so far, unless a helper program may be at fault. Shrinking may yet clear that."""
        with suppress(HelperError):
            self._keep(failure, (yield from self._doubting.doubt_about(failure)))

    def finding(self, first: JudgedRun) -> Trials[Finding]:
        is_valid, obstacle = self._doubting.is_known_valid(first.input), (yield from self.obstacle(first))
        if not obstacle:
            shrunk = yield from self._shrinking.shrunk(first)
            doubt = yield from self._doubting.doubt_about(shrunk.smallest)
            # Shrinking can uncover a crash of the trusted program, which casts doubt on all but a valid input.
            if not (is_valid and doubt and doubt != shrunk.smallest.doubt):
                case = yield from failing_case(self._judge, shrunk.smallest)
                return self._report(first, shrunk, doubt, str(case or ""))
        case = yield from failing_case(self._judge, first)
        shrunk = yield from self._shrinking.confirmed(case.smallest if case else first)
        doubt = yield from self._doubting.doubt_about(shrunk.smallest)
        told = f"Of {first.input.origin}: {str(case)[0].lower()}{str(case)[1:]}" if case else ""
        finding = self._report(first, shrunk, doubt, told)
        return replace(finding, details=[*finding.details, obstacle or _NO_VALIDATOR])

    def obstacle(self, failure: JudgedRun) -> Trials[str]:
        """Why a failure cannot be shrunk, but for leaving out whole test cases."""
        problem = self._judge.problem
        if not problem.has_format:
            return _NO_FORMAT
        if problem.settings.tests_are_valid and (refusal := problem.refusal(failure.input.text)):
            return f"The format refuses this test, so it cannot be shrunk. {refusal}"
        has_answers = problem.has_solver or "trusted" in self._judge.programs
        if self._judge.has_only_class_tests or (failure.fault == "wrong answer" and not has_answers):
            return _NO_TRUSTED
        is_risky = self._doubting.is_known_valid(failure.input) and (yield from self._doubting.about_any_input())
        return _NO_VALIDATOR if is_risky else ""

    def _note(self, smallest: JudgedRun, fraction: float) -> None:
        self._show(f"Found a failure; shrinking it ({plural(len(smallest.input.text), 'character')})", fraction)
        is_sound = not (smallest.trusted and (smallest.trusted.suspects or smallest.trusted.excuses))
        if self._noted and smallest is not self._noted[0] and is_sound:
            self._keep(smallest, self._noted[1])

    def _keep(self, failure: JudgedRun, doubt: Doubt | None) -> None:
        self._noted = failure, doubt
        finding = reports.failure(failure, self._passes, self._judge.programs["yours"], bool(self._passes.kinds), doubt)
        self.so_far = replace(finding, lead=[*finding.lead, _STOPPED])

    def _report(self, first: JudgedRun, shrunk: Shrunk, doubt: Doubt | None, case: str) -> Finding:
        self.smallest = shrunk.smallest
        finding = reports.shrunk_failure(first, shrunk, self._passes, self._judge.programs["yours"], doubt)
        return replace(finding, lead=[case, *finding.lead]) if case else finding
