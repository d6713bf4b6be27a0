"""Tries every kind of input on a program, small ones first, and shrinks the first that fails."""

import re
import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import TypeVar

from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.kinds import routine_kinds
from verdictpad.puzzle import Case, Puzzle
from verdictpad.stress import findings
from verdictpad.stress.findings import Finding, Passes, Shrunk
from verdictpad.stress.shrink import Shrinker, size
from verdictpad.stress.trial import Conditions, JudgedRun, Run, Trial
from verdictpad.wording import plural

T = TypeVar("T")
Trials = Generator[Trial, Run, T]
"""Yields trials, is sent the run of each, and comes to a T."""

TIME_LIMIT = 5.0
BUDGET = 30.0
"""Seconds for the search, and as many again for shrinking."""
_ROUNDS = 25
_SPARE_OUTPUT = 1024**2
_SMALL_INPUT = 50_000
"""Bytes. An input of this size is no reason for a program to be slow."""
_MOST_LIMITS_MET = 3
"""A run that meets a limit of the browser's proves nothing, so the search goes on, but only so many times."""
_QUICK_SECONDS = 0.2
_QUICK_RERUNS = 5


class Search:
    def __init__(self, puzzle: Puzzle, conditions: Conditions, seed: int = 0, budget: float = BUDGET) -> None:
        self._puzzle = puzzle
        self._conditions = conditions
        self._time_limit = conditions.time_limit
        self._seed = seed
        self._budget = budget
        self._kinds = routine_kinds(puzzle)
        self._passes = Passes()
        self._passed_any = False

    def trials(self) -> Trials[Finding]:
        finding = yield from self._find()
        return replace(finding, lead=[*finding.lead, *map(str, self._conditions.notes)])

    def _find(self) -> Trials[Finding]:
        limits_met: list[tuple[list[Case], JudgedRun, str]] = []
        for tried, (kind, seed, cases, progress) in enumerate(self._inputs(), 1):
            judged = yield from self._run(cases, self._time_limit, f"Trying input {tried} ({kind.name})", progress)
            if not judged.fault:
                self._passes.add(kind.name, judged)
                continue
            if tried == 1 and (yield from self._never_started(judged.run)):
                return findings.not_started(judged.run)
            found = cases, judged, f"the “{kind.name}” input with seed {seed}"
            if not judged.run.met_a_limit:
                return (yield from self._report(*found))
            limits_met.append(found)
            if len(limits_met) == _MOST_LIMITS_MET:
                break
        if limits_met:
            return (yield from self._report(*limits_met[0]))
        return findings.no_failure(self._passes, [kind.name for kind in self._kinds])

    def _inputs(self) -> Iterator[tuple[Kind, int, list[Case], float]]:
        """Each new input with its kind and seed, and how far the search has got, until the budget is spent."""
        started = time.monotonic()
        rounds = range(_ROUNDS)
        plan = [(kind, self._seed + n) for n in rounds for kind in self._kinds if kind.size is Size.SMALL or n == 0]
        seen = set()
        for done, (kind, seed) in enumerate(plan):
            spent = (time.monotonic() - started) / self._budget
            if spent >= 1 and done:
                return
            cases = kind.cases(seed)
            if (key := hash(repr(cases))) not in seen:
                seen.add(key)
                yield kind, seed, cases, max(spent, done / len(plan))

    def _run(
        self, cases: list[Case], seconds: float, status: str, progress: float, unbuffered: bool = False
    ) -> Trials[JudgedRun]:
        queries = sum(len(case[-1]) for case in cases)
        most_output = _SPARE_OUTPUT + 4 * queries * (max(map(len, self._puzzle.verdicts)) + 2)
        trial = Trial(self._puzzle.write(cases), seconds, most_output, status, progress, unbuffered)
        judged = JudgedRun.of(self._puzzle, trial.input, (yield trial))
        self._passed_any |= not judged.fault
        return judged

    def _never_started(self, run: Run) -> Trials[bool]:
        """Whether a failure has nothing to do with the input."""
        if run.has_read:
            return False
        if run.missing_file:
            return True
        if run.ending in ("time-out", "runaway output") or (run.ending == "finished" and run.output):
            return False
        # Not every file system shows a read of /dev/stdin, so the program must also do the same with no input.
        again = yield Trial("", self._time_limit, _SPARE_OUTPUT, "Checking that the program starts", 0)
        return _gist(again) == _gist(run)

    def _report(self, cases: list[Case], failure: JudgedRun, origin: str) -> Trials[Finding]:
        # Waiting out the whole limit for each guess would spend the budget on a handful of them.
        patience = self._time_limit
        if _hangs(failure):
            patience = min(patience, max(0.5, 3 * self._passes.slowest))
        shrunk = yield from self._shrink(cases, failure, origin, patience)
        if not shrunk.is_steady and patience < self._time_limit:  # The smaller input was merely slow.
            shrunk = yield from self._shrink(cases, failure, origin, self._time_limit)
        return findings.failure(shrunk, self._passes, self._conditions)

    def _shrink(self, cases: list[Case], failure: JudgedRun, origin: str, seconds: float) -> Trials[Shrunk]:
        started = time.monotonic()
        shrinker = Shrinker(self._puzzle, cases)
        guesses = shrinker.guesses()
        smallest, is_complete = failure, False
        try:
            guess = next(guesses)
            while (spent := (time.monotonic() - started) / self._budget) < 1:
                status = f"Found a failure; shrinking it ({plural(size(shrinker.best)[0], 'number')})"
                judged = yield from self._run(guess, seconds, status, spent)
                if still_fails := judged.signature == failure.signature:
                    smallest = judged
                guess = guesses.send(still_fails)
        except StopIteration:
            is_complete = True

        is_steady = True
        is_quick = smallest.run.ending in ("finished", "crash") and smallest.run.seconds < _QUICK_SECONDS
        for _ in range(_QUICK_RERUNS if is_quick else 1):
            again = yield from self._run(shrinker.best, self._time_limit, "Confirming the failure", 1, _hangs(smallest))
            if again.signature == failure.signature:
                smallest = again
            else:
                is_steady = False
        return Shrunk(origin, failure, smallest, is_complete, is_steady, self._passed_any)


def _hangs(judged: JudgedRun) -> bool:
    return judged.fault == "time-out" and len(judged.input) < _SMALL_INPUT


def _gist(run: Run) -> tuple[object, ...]:
    """How a run went, but for the addresses and process ids that differ each time."""
    cause = None if run.ending == "too deep" else run.cause
    return run.ending, cause, run.output, re.sub(r"0x\w+|\d+", "", run.errors)
