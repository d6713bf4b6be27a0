"""Tries inputs on a program, small ones first, and shrinks the first that fails."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from verdictpad.messages import InputError
from verdictpad.problems.problem import Input
from verdictpad.reading.source import Progress, Source
from verdictpad.stress import BUDGET, reports
from verdictpad.stress.caveats import concluded, with_caveats
from verdictpad.stress.doubting import Doubting
from verdictpad.stress.finding import Finding
from verdictpad.stress.judge import Judge
from verdictpad.stress.making import Listed, Maker
from verdictpad.stress.narrowing import Narrowing
from verdictpad.stress.passes import Passes
from verdictpad.stress.shrinking import CLEARLY, SMALL_INPUT
from verdictpad.stress.supply import Supply
from verdictpad.stress.trial import JudgedRun, Trials

_MOST_SET_ASIDE = 3
"""A failure that may be due to the browser or to noise is set aside. The search ends after this many."""
_LARGE = 100
"""In items. On an input of this size, meeting a limit of the browser's is only a caveat."""
_MOST_TRIES_FOR_SHORTER = 300
_MOST_TRIES_FOR_BETTER = 500
_MOST_PIECES = 500


class Search:
    def __init__(self, judge: Judge, show: Progress, budget: float = BUDGET) -> None:
        self._judge = judge
        self._problem = judge.problem
        self._show = show
        self._budget = budget
        self._passes = Passes()
        self._doubting = Doubting(judge)
        self._narrowing = Narrowing(judge, self._doubting, self._passes, show, budget)
        self._supply = Supply((), Maker(), budget)
        self._is_endless = False
        self._set_aside: list[JudgedRun] = []
        self._unconfirmed: JudgedRun | None = None
        """A failure that leaves a doubt. It is reported if the search soon finds no better one."""
        self._tries_for_better = _MOST_TRIES_FOR_BETTER

    @property
    def so_far(self) -> Finding | None:
        """What to report if the search is stopped now."""
        if self._narrowing.so_far or not (self._is_endless and self._passes.kinds):
            return self._narrowing.so_far
        return with_caveats(self._judge, self._nothing_found(), is_search=True)

    @property
    def failure(self) -> JudgedRun | None:
        """What the finding is about, once the search has ended with one."""
        return self._narrowing.smallest

    def make_ahead(self) -> None:
        """May be called while the trials run, to have the next inputs ready. It changes no finding."""
        if not self._narrowing.so_far:
            self._supply.make_ahead()

    def find(self, maker: Maker, own: Sequence[str] = (), *, is_endless: bool = False) -> Trials[Finding]:
        """Tries the visitor's `own` inputs if they are within the limits, then the problem's tests, then new inputs."""
        self._is_endless = is_endless
        return concluded(self._judge, self._find(maker, own), is_search=True)

    def shrink(self, source: Source) -> Trials[Finding]:
        """Starts from an input that is known to fail."""
        return concluded(self._judge, self._from(source), is_search=True)

    def _find(self, maker: Maker, own: Sequence[str]) -> Trials[Finding]:
        return (yield from self.among(filter(maker.is_new, self._problem.known_inputs(own)), maker))

    def _from(self, source: Source) -> Trials[Finding]:
        self._problem.sample_inputs()
        whole = replace(self._problem.read(source), kind="start", origin="the input that you gave", standing="given")
        if whole.breach:
            raise InputError(f"this input is beyond the judge's limits, so it cannot be shrunk. {whole.breach[:-1]}")
        finding = yield from self._search([whole], Maker())
        if finding.result != "unchecked" or "trusted" not in self._judge.programs:
            return finding
        origin = "a piece of the input that you gave"
        pieces = islice(self._problem.pieces(whole.text), _MOST_PIECES)
        inputs = (Input(text, "piece", origin, scale=(len(text), 0)) for text in pieces)
        finding = yield from self._search((), Listed(list(inputs)))
        tried = "The trusted program could not answer the whole input, so smaller pieces of it were tried."
        return replace(finding, lead=[tried, *finding.lead])

    def among(self, first: Iterable[Input], maker: Maker) -> Trials[Finding]:
        """Raises `HelperError` if a helper program is at fault."""
        finding = yield from self._search(first, maker)
        if not finding.reason:
            self._judge.require_a_sound_trusted_program()
            maker.require_variety()
        return finding

    def _search(self, first: Iterable[Input], maker: Maker) -> Trials[Finding]:
        self._supply = Supply(first, maker, math.inf if self._is_endless else self._budget)
        yield from self._judge.vet()
        failure = yield from self._first_failure()
        if not (failure := failure or self._unconfirmed or next(iter(self._set_aside), None)):
            return self._nothing_found()
        if not self._passes.kinds and (yield from self._judge.never_started(failure.run)):
            return reports.not_started(failure.run)
        yield from self._narrowing.begin(failure)
        if failure.input.kind == "generator" and (yield from self._narrowing.obstacle(failure)):
            failure = yield from self._shortest(failure)
        return (yield from self._narrowing.finding(failure))

    def _next_batch(self) -> Trials[list[Input]]:
        """Without the inputs that the validator refuses. It is empty at the end."""
        while batch := (yield from self._supply.take()):
            valid = []
            for input in batch:
                if (input := (yield from self._judge.validated(input))).breach:
                    self._passes.refused += 1
                else:
                    valid.append(input)
            if valid:
                return valid
        return []

    def _first_failure(self) -> Trials[JudgedRun | None]:
        while len(self._set_aside) < _MOST_SET_ASIDE and (batch := (yield from self._next_batch())):
            self._show(f"Trying input {self._passes.kinds.total() + 1} ({batch[0].kind})", self._supply.progress)
            results = yield from self._judge.judge(batch)
            self._supply.put_back(batch[len(results) :])
            for position, judged in enumerate(results):
                self._tries_for_better -= bool(self._unconfirmed)
                if self._tries_for_better < 0:
                    return None
                if judged.is_void:
                    self._passes.void += 1
                    continue
                if self._is_slow_only_here(judged):
                    self._passes.limit_met = judged.run
                    continue
                is_large = _is_large(judged.input) or len(judged.input.text) >= SMALL_INPUT
                if judged.fault == "time-out" and is_large and not judged.run.excuses:
                    if not (clear := (yield from self._timed_again(judged))):
                        continue
                    judged = clear
                if not judged.fault:
                    self._passes.add(judged)
                elif judged.run.excuses or (judged.run.met_a_limit and (judged.run.has_read or self._passes.kinds)):
                    self._note_limit(judged)
                elif (yield from self._is_the_best_to_hope_for(judged)):
                    self._supply.put_back(batch[position + 1 : len(results)])
                    return judged
        return None

    def _is_the_best_to_hope_for(self, failure: JudgedRun) -> Trials[bool]:
        """False if it leaves a doubt that a later input may be free of."""
        input, doubt = failure.input, failure.doubt
        if not (doubt or self._doubting.is_known_valid(input)):
            doubt = self._problem.doubt_about(input.text)
            if not doubt and input.kind == "given":  # The samples, or the generator's inputs, are still to come.
                doubt = yield from self._doubting.about_any_input()
        if doubt and not self._unconfirmed:
            self._unconfirmed = failure
            yield from self._narrowing.begin(failure)
        return not doubt

    def _is_slow_only_here(self, judged: JudgedRun) -> bool:
        """Whether a time-out is explained by the input's length alone, in a place that is slower than a judge."""
        if judged.fault != "time-out" or not (self._judge.programs["yours"].slowness and _is_large(judged.input)):
            return False
        return self._passes.linear_estimate(judged.input) >= self._judge.time_limit / 3

    def _timed_again(self, slow: JudgedRun) -> Trials[JudgedRun | None]:
        """Timing is noisy, so a run that only just exceeds the limit proves little.

        On an input that the search made as large as it could, that is a caveat. Any other is set aside, in the hope of
        a clearer one.
        """
        judge = self._judge
        (again,) = yield from judge.judge([slow.input], CLEARLY * judge.time_limit, compares=slow.answer is not None)
        if again.fault or again.run.seconds <= judge.time_limit or slow.input.scale:
            return again
        self._set_aside.append(slow)
        return None

    def _note_limit(self, judged: JudgedRun) -> None:
        if judged.run.met_a_limit and self._passes.kinds and _is_large(judged.input):
            self._passes.limit_met = judged.run
        else:
            self._set_aside.append(judged)

    def _shortest(self, failure: JudgedRun) -> Trials[JudgedRun]:
        """A failure that cannot be shrunk may yet give way to a shorter one from another seed."""
        tries = 0
        while tries < _MOST_TRIES_FOR_SHORTER and (batch := (yield from self._next_batch())):
            tries += len(batch)
            self._show("Found a failure; looking for a shorter one", tries / _MOST_TRIES_FOR_SHORTER)
            for input in sorted(batch, key=lambda each: len(each.text)):
                if len(input.text) < len(failure.input.text):
                    (judged,) = yield from self._judge.judge([input])
                    failure = judged if judged.signature == failure.signature else failure
        return failure

    def _nothing_found(self) -> Finding:
        if not self._passes.kinds:
            return Finding(
                "unjudged", "There was no input to try.", [*self._passes.left_out(), *self._supply.maker.shortfalls()]
            )
        is_over = self._passes.slowest > self._judge.time_limit
        finding = reports.no_failure(
            self._passes, self._judge.time_limit if is_over else self._problem.settings.time_limit
        )
        return replace(
            finding, lead=[*self._supply.maker.shortfalls(), *finding.lead], can_go_on=self._supply.maker.has_more
        )


def _is_large(input: Input) -> bool:
    return bool(input.scale and (input.scale[0] >= _LARGE or len(input.text) >= SMALL_INPUT))
