"""Decides whether a failure is a bug or is unconfirmed, and names the one doubt that it leaves."""

from contextlib import suppress

from verdictpad.messages import InputError
from verdictpad.problems.doubt import Doubt
from verdictpad.problems.problem import Input
from verdictpad.stress.finding import Shown
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import JudgedRun, Trials
from verdictpad.wording import visible

_PROBES = slice(0, 120, 3)
"""Which recipes of the problem's plan the trusted program is tried on."""
_ENOUGH_ANSWERS = 100
"""A trusted program that has answered this many inputs needs no probing."""
_LONGEST_QUOTE = 60


class Doubting:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._problem = judge.problem

    def doubt_about(self, failure: JudgedRun) -> Trials[Doubt | None]:
        """Raises `HelperError` if the fault is a helper program's."""
        yield from self._judge.rule_out_helpers(failure)
        if failure.fault == "wrong answer" and (trusted := failure.trusted) and not self._judge.has_trusted_printed:
            yield from self._probe()
            if not self._judge.has_trusted_printed:
                shown = Shown(failure.input.text, None, trusted.output, trusted.seconds)
                raise HelperError("trusted", "prints nothing", ["It gave no output on any input."], trusted, shown)
        if self.is_known_valid(failure.input) or failure.input.breach:
            return failure.doubt
        return (yield from self.about_any_input()) or self._problem.doubt_about(failure.input.text) or failure.doubt

    def is_known_valid(self, input: Input) -> bool:
        return input.standing == "valid" or bool(self._problem.sample_like(input.text))

    def about_any_input(self) -> Trials[Doubt | None]:
        """Why the format's word is not enough to call an input valid."""
        judge = self._judge
        if self._problem.has_solver or judge.has_whole_validator:
            return None
        if "validator" in judge.unusable:
            return Doubt("promise", judge.unusable["validator"])
        if "generator" in judge.programs:
            return Doubt(
                "generator", "The generator did not make this input, so it may break the generator's promises."
            )
        if promise := self._problem.checks.promise:
            return promise
        yield from self._probe()
        if not (crash := judge.trusted_crash and judge.trusted_crash.finding.shown):
            return None
        example = visible(" ".join(crash.input.split()), _LONGEST_QUOTE)
        text = f"The trusted program crashes on other inputs of this format, such as “{example}”."
        return Doubt("trusted crash", f"{text} So the format may allow inputs that the problem does not.")

    def _probe(self) -> Trials[None]:
        """A failure often comes within a few inputs, before the trusted program has had a chance to crash."""
        judge = self._judge
        is_known = judge.is_probed or judge.trusted_crash or judge.trusted_answers >= _ENOUGH_ANSWERS
        if is_known or "trusted" not in judge.programs:
            return
        judge.is_probed = True
        inputs: list[Input] = []
        with suppress(InputError):
            inputs += (recipe.make() for recipe in self._problem.plan(0)[_PROBES])
        if inputs:
            yield from judge.try_trusted(inputs)
