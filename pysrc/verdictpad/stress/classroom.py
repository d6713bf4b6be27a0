"""Check all: the search, for each of many programs in turn, with the work on the inputs done only once.

Each program first gets a search of its own, which starts with the inputs that others have failed. Then it is tried on
those that were found after its turn. Programs that fail on the same ones have probably made the same mistake.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from verdictpad.problems.problem import Input
from verdictpad.problems.programs import ACCEPTED
from verdictpad.reading.source import Progress
from verdictpad.stress.caveats import concluded
from verdictpad.stress.cover import smallest_cover
from verdictpad.stress.finding import Finding, Result
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.making import Listed, Maker
from verdictpad.stress.search import Search
from verdictpad.stress.shrinking import SMALL_INPUT
from verdictpad.stress.trial import Conditions, JudgedRun, Run, Trials, remembering

_ORDER: tuple[Result, ...] = ("bug", "unconfirmed", "unstarted", "unjudged", "unchecked", "layout", "pass")
_FAILING = ("bug", "unconfirmed")
_PASSING = ("unchecked", "layout", "pass")


@dataclass
class _Program:
    is_accepted: bool
    """By the jury of its package."""
    finding: Finding | None = None
    failure: JudgedRun | None = None
    results: dict[str, bool] = field(default_factory=dict)
    """Whether it fails, for each input that has caught a program and has been tried on this one."""
    has_hung: bool = False

    @property
    def failed(self) -> frozenset[str]:
        return frozenset(text for text, fails in self.results.items() if fails)


class Classroom:
    def __init__(
        self, judge: Judge, show: Progress, expected: Sequence[str], tests: Callable[[], Iterator[Input]], maker: Maker
    ) -> None:
        """`expected` has the verdict that a package expects of each program, if it does.

        `tests` gives the problem's own tests afresh for each program, since they may be too large to keep.
        """
        self._judge = judge
        self._show = show
        self._tests = tests
        self._maker = maker
        self._made: list[Input] = []
        self._programs = [_Program(ACCEPTED in verdicts.split(" or ")) for verdicts in expected]
        self._catches: dict[str, JudgedRun] = {}
        """The smallest failure of each program, by its input."""
        self._helper_runs: dict[object, Run] = {}

    def next_turn(self) -> int | None:
        """Whose turn it is; None at the end."""
        unsearched = (index for index, each in enumerate(self._programs) if not each.finding)
        behind = (index for index, each in enumerate(self._programs) if self._untried(each))
        return next(chain(unsearched, behind), None)

    def take_turn(self, index: int, conditions: Conditions) -> Trials[Finding]:
        program, was_disputed = self._programs[index], self._judge.is_trusted_disputed
        self._judge.turn_to(conditions, program.is_accepted)
        if program.finding:
            turn = self._catch_up(program)
        else:
            turn = self._search(program, self._first_inputs(), Listed(self._made, self._maker))
        program.finding = yield from remembering(turn, self._helper_runs)
        if self._judge.is_trusted_disputed and not was_disputed:
            self._start_again_where_trusted_decided()
        return program.finding

    def _start_again_where_trusted_decided(self) -> None:
        for index, program in enumerate(self._programs):
            if (
                (failure := program.failure)
                and failure.trusted
                and failure.fault == "wrong answer"
                and not failure.doubt
            ):
                self._programs[index] = _Program(program.is_accepted)

    def groups(self) -> list[list[int]]:
        """The programs judged so far, with those that fail in the same way together, the largest group first."""
        groups: dict[tuple[int, object], list[int]] = {}
        for index, program in enumerate(self._programs):
            if finding := program.finding:
                way = ("hang" if program.has_hung else program.failed) if finding.result in _FAILING else None
                groups.setdefault((_ORDER.index(finding.result), way), []).append(index)
        return [groups[key] for key in sorted(groups, key=lambda key: (key[0], -len(groups[key])))]

    def catches(self) -> tuple[list[JudgedRun], list[JudgedRun]]:
        """The fewest inputs that catch every program with a bug, and then the others that have caught one."""
        wrong = [each for each in self._programs if each.finding and each.finding.result == "bug" and each.failure]
        sure = sorted({each.failure.input.text for each in wrong if each.failure}, key=lambda text: (len(text), text))
        caught = {text: frozenset(n for n, each in enumerate(wrong) if text in each.failed) for text in sure}
        fewest = smallest_cover(caught)
        return [self._catches[text] for text in fewest], [self._catches[text] for text in sure if text not in fewest]

    def _first_inputs(self) -> Iterator[Input]:
        small = (each for each in self._caught_inputs() if len(each.text) < SMALL_INPUT)
        return chain(small, self._tests())

    def _caught_inputs(self) -> list[Input]:
        inputs = sorted((each.input for each in self._catches.values()), key=lambda each: len(each.text))
        return [replace(each, kind="given", origin="an input that another program failed") for each in inputs]

    def _search(self, program: _Program, first: Iterator[Input], maker: Maker) -> Trials[Finding]:
        search = Search(self._judge, self._show)
        finding = yield from concluded(self._judge, search.among(first, maker), is_search=True)
        if finding.result in _FAILING and (failure := search.failure):
            program.failure, program.results[failure.input.text] = failure, True
            program.has_hung = failure.run.ending in ("time-out", "runaway output")
            self._catches.setdefault(failure.input.text, failure)
        elif program.finding:
            return program.finding  # The failure did not come again, so the first finding stands.
        return finding

    def _untried(self, program: _Program) -> list[Input]:
        """A program that hangs is not asked again, as each try would take a whole time limit."""
        if not program.finding or program.has_hung or program.finding.result not in (*_FAILING, *_PASSING):
            return []
        longest = SMALL_INPUT if program.failure else float("inf")
        return [each for each in self._caught_inputs() if each.text not in program.results and len(each.text) < longest]

    def _catch_up(self, program: _Program) -> Trials[Finding]:
        """Tries a program on the inputs that it has not met. One that it fails may give it a better finding."""
        assert program.finding
        untried, failing = self._untried(program), []
        program.results |= dict.fromkeys((each.text for each in untried), False)
        for input in untried:
            try:
                (judged,) = yield from self._judge.judge([input])
            except HelperError:
                continue
            if judged.fault and not (judged.run.met_a_limit or judged.run.excuses):
                program.results[input.text] = True
                failing.append(input)
            if judged.run.ending == "time-out":
                break
        shortest = len(program.failure.input.text) if program.failure else float("inf")
        is_sure = program.finding.result == "bug"
        better = [each for each in failing if len(each.text) < shortest and (self._is_sure(each) or not is_sure)]
        return (yield from self._search(program, iter(better), Maker())) if better else program.finding

    def _is_sure(self, input: Input) -> bool:
        """Whether it is the failing input of a finding that leaves no doubt."""
        findings = (each.finding for each in self._programs if each.finding)
        return any(each.result == "bug" and each.shown and each.shown.input == input.text for each in findings)
