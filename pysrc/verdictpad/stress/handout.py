"""The tests that a link for a class carries: small, varied, known to be valid, and each with its answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from verdictpad.problems.problem import Input, Sample
from verdictpad.reading.source import Progress
from verdictpad.stress.judge import Judge
from verdictpad.stress.making import Maker
from verdictpad.stress.trial import Trials

_MOST_TESTS = 300
_MOST_TRIES = 600
_LONGEST_NEW = 1000
_LONGEST_CATCH = 20_000
"""Characters of an input and its answer together. One that has caught somebody is worth more room."""
_BATCH = 20


@dataclass(frozen=True)
class Handout:
    tests: list[Sample]
    """The most useful first, since a link may not have room for all."""
    format: str
    """Without the check lines that a validator or a generator has settled, as the link carries neither."""


def handout(judge: Judge, catches: Iterable[Input], maker: Maker, show: Progress) -> Trials[Handout]:
    """Raises `HelperError` if a helper program is at fault."""
    problem = judge.problem
    tests: dict[str, str] = {}
    yield from judge.vet()
    inputs, tries = [(each, _LONGEST_CATCH) for each in catches], 0
    while len(tests) < _MOST_TESTS and tries < _MOST_TRIES:
        if not inputs:
            batch = yield from maker.make(_BATCH, is_late=False)
            if not batch or (batch[0].kind != "generator" and min(len(each.text) for each in batch) > _LONGEST_NEW):
                break
            inputs = [(each, _LONGEST_NEW) for each in batch]
        (input, longest), tries = inputs.pop(0), tries + 1
        show(f"Answering test {len(tests) + 1}", len(tests) / _MOST_TESTS)
        if len(input.text) > longest or problem.sample_like(input.text) or judge.is_out_of_reach(input):
            continue
        input = yield from judge.validated(input)
        if input.breach or (input.standing != "valid" and problem.doubt_about(input.text)):
            continue
        if (answer := (yield from judge.answer(input))) and len(input.text + answer.text) <= longest:
            tests[input.text] = answer.text
    judge.require_a_sound_trusted_program()
    is_settled = bool({"validator", "generator"} & judge.programs.keys())
    samples = [Sample(f"Class test {number}", *test) for number, test in enumerate(tests.items(), 1)]
    return Handout(samples, problem.checks.without_promises() if is_settled else problem.format_text)
