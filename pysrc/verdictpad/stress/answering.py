"""Solving an input and checking an output with a problem's own trusted program and checker."""

from dataclasses import replace

from verdictpad.checking.files import Test
from verdictpad.checking.table import CheckedFile
from verdictpad.messages import InputError
from verdictpad.problems.answer import Answer, ComparedLines, Match
from verdictpad.problems.problem import Input, text_of, whole_text
from verdictpad.reading.source import Source
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Run, T, Trials
from verdictpad.wording import visible

SOLVING_TIME = 60.0
"""Seconds that the trusted program gets for an input that someone asked about."""
_LONGEST_ERROR = 200


class Answering:
    """Each method raises `InputError` if the trusted program or the checker is at fault."""

    def __init__(self, judge: Judge) -> None:
        self.problem = judge.problem
        self._judge = judge

    def vet(self) -> Trials[None]:
        """Tests the format, the trusted program and the checker on the samples."""
        self.problem.sample_inputs()
        yield from _plainly(self._judge.vet())

    def answer(self, input: Input) -> Trials[Answer | None]:
        return _plainly(self._judge.answer(replace(input, standing="given")))

    def solve(self, input: Input) -> Trials[Answer]:
        if answer := (yield from self.answer(input)):
            return answer
        if "trusted" not in self._judge.programs:
            hint = "Put a solver.py in the problem's folder, or give a command with --trusted."
            raise InputError("this problem has no trusted program to answer this input", hint=hint)
        if input.breach:
            raise InputError(
                "the trusted program could not answer this input, which is beyond the judge's limits", hint=input.breach
            )
        raise InputError("the trusted program ran out of time, memory or stack on this input")

    def check(self, input: Input, answer: Answer, output: str) -> Trials[Match]:
        match = yield from _plainly(self._judge.compare(input, Run("finished", output), answer, is_printed=False))
        if match.result == "differ" and not input.breach:
            yield from _plainly(self._judge.vet_checker(input, answer, "rejects the answer too"))
        return match

    def lines(self, source: Source, output: Source) -> Trials[ComparedLines]:
        input, text = self.problem.read(source), whole_text(output)
        answer = yield from self.solve(input)
        return ComparedLines(answer, text, (yield from self.check(input, answer, text)))

    def check_test(self, test: Test, source: Source) -> Trials[list[CheckedFile]]:
        """The trusted program's answer counts. Where it has none, the test's own answer stands in for it."""
        input, outputs = self.problem.read(source), test.outputs
        if not (answer := (yield from self.answer(input))) and test.answer:
            answer = yield from self.answer(replace(input, answer=text_of(test.answer)))
            outputs = [output for output in outputs if output is not test.answer]
        warning = f" Warning: {input.breach}" if input.breach else ""
        if not (answer and outputs):
            why = "No trusted program could answer this input." if test.outputs else "There is no output to compare."
            return [CheckedFile(test, test.answer, "unchecked", why + warning)]
        rows = []
        for output in outputs:
            match = yield from self.check(input, answer, text_of(output))
            rows.append(CheckedFile(test, output, match.result, match.report() + warning))
        return rows


def _plainly(trials: Trials[T]) -> Trials[T]:
    """Turns a helper program's fault into an `InputError`."""
    try:
        return (yield from trials)
    except HelperError as error:
        finding = error.finding
        difference = finding.shown and finding.shown.difference
        last_error = visible(finding.errors.strip().rpartition("\n")[2], _LONGEST_ERROR)
        hint = " ".join([*([difference.text] if difference else []), *finding.lead, last_error]).strip()
        raise InputError(finding.headline[0].lower() + finding.headline[1:-1], hint=hint) from error
