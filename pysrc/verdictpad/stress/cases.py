"""Finds which of an input's test cases fails, and whether it fails alone. If not, state is left over between cases."""

from dataclasses import dataclass, replace

from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import JudgedRun, Trials

_LONGEST_INPUT = 200_000
"""Characters. Each try reads the whole input again."""


@dataclass(frozen=True)
class FailingCase:
    number: int
    count: int
    passes_alone: bool
    smallest: JudgedRun
    """The case alone if that fails, or else the cases up to it."""

    def __str__(self) -> str:
        which = f"Case {self.number:,} of {self.count:,} is the first that fails."
        if self.passes_alone:
            return f"{which} It passes alone, so something is probably left over from an earlier case."
        return which


def failing_case(judge: Judge, failure: JudgedRun) -> Trials[FailingCase | None]:
    """None if the input has one case, or if its cases cannot be judged apart."""
    text = failure.input.text
    count = judge.problem.count_cases(text) if len(text) <= _LONGEST_INPUT and not failure.input.breach else 1
    if count < 2:
        return None
    passing, failing, prefix = 0, count, failure
    while failing - passing > 1:
        middle = (passing + failing) // 2
        if not (tried := (yield from _with_cases(judge, failure, range(middle), count))):
            return None
        if tried.fault:
            failing, prefix = middle, tried
        else:
            passing = middle
    if prefix.signature != failure.signature:
        return None
    alone = (yield from _with_cases(judge, failure, range(passing, failing), count)) if passing else None
    fails_alone = alone and alone.signature == failure.signature
    return FailingCase(failing, count, bool(alone and not alone.fault), alone if alone and fails_alone else prefix)


def _with_cases(judge: Judge, whole: JudgedRun, kept: range, count: int) -> Trials[JudgedRun | None]:
    """Some cases of a valid input are valid too. An answer with one line for each case can be cut likewise."""
    if not (text := judge.problem.keep_cases(whole.input.text, kept)):
        return None
    lines = (whole.answer or "").rstrip().splitlines(keepends=True)
    is_cut = len(lines) == count and "trusted" not in judge.programs
    answer = "".join(lines[kept.start : kept.stop]).rstrip() + "\n" if is_cut else None
    try:
        (tried,) = yield from judge.judge([replace(whole.input, text=text, answer=answer, scale=None)])
    except HelperError:
        return None
    return None if tried.is_void or (whole.fault == "wrong answer" and not (tried.match or tried.fault)) else tried
