"""Runs a program on the smaller inputs that a problem proposes, and keeps the smallest that fails in the same way."""

import time
from collections.abc import Callable
from dataclasses import replace

from verdictpad.problems.problem import Input
from verdictpad.stress.judge import Judge
from verdictpad.stress.passes import Passes
from verdictpad.stress.reports import Shrunk
from verdictpad.stress.trial import JudgedRun, Trials

SMALL_INPUT = 50_000
"""Characters. An input of this size is no reason for a program to be slow."""
_TINY_INPUT = 1000
"""Characters. Even a brute force is worth asking about an input of this size."""
CLEARLY = 1.5
"""An input clearly times out only if it runs this many times the limit, since timing is noisy."""
_QUICK_SECONDS = 0.2
_QUICK_RERUNS = 5
_FEWEST_FAILURES = 3
"""It takes this many, and no pass, to say that a program fails on everything."""


class Shrinking:
    def __init__(self, judge: Judge, passes: Passes, show: Callable[[JudgedRun, float], None], budget: float) -> None:
        """`show` is told the smallest failure so far, and the fraction of the budget that is spent."""
        self._judge = judge
        self._passes = passes
        self._show = show
        self._budget = budget
        self._passed_any = bool(passes.kinds)
        self._failures = 1

    def shrunk(self, failure: JudgedRun) -> Trials[Shrunk]:
        limit = self._judge.time_limit
        if failure.fault != "time-out":
            return (yield from self._shrink(failure, limit))
        # Waiting out the whole limit for each guess would spend the budget on a handful of them.
        if _hangs(failure) and (patience := max(0.5, 3 * self._passes.slowest)) <= limit / 2:
            shrunk = yield from self._shrink(failure, patience)
            if shrunk.is_steady:  # Or else the smaller input was merely slow.
                return shrunk
        return (yield from self._shrink(failure, CLEARLY * limit))

    def _shrink(self, failure: JudgedRun, seconds: float) -> Trials[Shrunk]:
        smallest, is_complete = yield from self._try_guesses(failure, seconds)
        return replace((yield from self.confirmed(smallest)), is_complete=is_complete)

    def confirmed(self, failure: JudgedRun) -> Trials[Shrunk]:
        """Runs a failure again, to see whether it is steady."""
        self._show(failure, 1)
        smallest, is_steady = failure, True
        is_quick = failure.run.ending in ("finished", "crash") and failure.run.seconds < _QUICK_SECONDS
        compares = failure.answer is not None or len(failure.input.text) <= _TINY_INPUT
        for _ in range(_QUICK_RERUNS if is_quick else 1):
            (again,) = yield from self._judge.judge([failure.input], unbuffered=_hangs(failure), compares=compares)
            if again.signature == failure.signature:
                smallest = again
            elif not again.is_void:
                is_steady = False
                yield from self._judge.rule_out_helpers(smallest)
        always_failed = not self._passed_any and self._failures >= _FEWEST_FAILURES
        return Shrunk(smallest, is_steady=is_steady, passed_any=self._passed_any, always_failed=always_failed)

    def _try_guesses(self, failure: JudgedRun, seconds: float) -> Trials[tuple[JudgedRun, bool]]:
        """The smallest failure, and whether every guess was tried."""
        judge, started = self._judge, time.monotonic()
        compares = failure.fault == "wrong answer" or judge.problem.has_solver or bool(judge.trusted_crash)
        smallest, guesses = failure, judge.problem.shrink(failure.input.text)
        try:
            guess = next(guesses)
            while (spent := (time.monotonic() - started) / self._budget) < 1:
                self._show(smallest, spent)
                judged = yield from self._attempt(Input(guess, failure.input.kind), seconds, compares)
                if still_fails := bool(judged and judged.signature == failure.signature):
                    smallest = judged or smallest
                elif judged and failure.fault == "time-out" and judged.run.seconds > max(1, judge.time_limit / 3):
                    break  # The program is merely slow, and each further guess would take seconds to gain little.
                guess = guesses.send(still_fails)
        except StopIteration:
            return smallest, True
        return smallest, False

    def _attempt(self, input: Input, seconds: float, compares: bool) -> Trials[JudgedRun | None]:
        if (input := (yield from self._judge.validated(input))).breach:
            return None
        (judged,) = yield from self._judge.judge([input], seconds, compares=compares)
        self._passed_any |= not (judged.fault or judged.is_void)
        self._failures += bool(judged.fault)
        return judged


def _hangs(judged: JudgedRun) -> bool:
    return judged.fault == "time-out" and len(judged.input.text) < SMALL_INPUT
