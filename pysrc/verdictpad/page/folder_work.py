"""The results for one input of a problem's folder. Each line of the answer stands where a puzzle has a verdict."""

from collections.abc import Iterable

from verdictpad.messages import InputError, Message, Place
from verdictpad.page.files import PageFile
from verdictpad.page.in_process import answering
from verdictpad.page.replies import Compared, SmallInput, Solved, VerdictRow
from verdictpad.problems.answer import ComparedLines
from verdictpad.problems.problem import Problem, whole_text
from verdictpad.proving.figure import Scene
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Source
from verdictpad.wording import plural, visible

_LONGEST_LINE = 200
_NO_PROOF = "This is what the problem's own solver prints. It comes without proofs."


class FolderWork:
    def __init__(self, problem: Problem, source: Source) -> None:
        self.text = Text(source)
        self._answering = answering(problem)
        self._input = problem.read(source)
        self._answer = self._answering.solve(self._input)
        self._lines = self._answer.text.rstrip().splitlines()
        self._compared: tuple[int, ComparedLines] | None = None

    def comparison(self, output: PageFile | None) -> ComparedLines | None:
        if not output:
            return None
        if not self._compared or self._compared[0] != output.id:
            text = whole_text(output.source())
            match = self._answering.check(self._input, self._answer, text)
            self._compared = output.id, ComparedLines(self._answer, text, match)
        return self._compared[1]

    def solved(self, output: PageFile | None) -> Solved:
        breach, compared = self._input.breach, None
        messages = [Message("warning", f"the input is beyond the judge's limits. {breach[:-1]}")] if breach else []
        if lines := self.comparison(output):
            match = lines.match
            detail = match.difference.text if match.difference else match.caveat
            compared = Compared(match.result, match.summary, detail, lines.next_difference(), len(lines.differing) > 1)
        return Solved(len(self._lines), 1, messages, None, compared)

    def row(self, number: int, output: PageFile | None) -> VerdictRow:
        if not 1 <= number <= len(self._lines):
            raise InputError(f"there is no line {number}: the answer has {plural(len(self._lines), 'line')}")
        given, differs = None, False
        # If a checker rejects an output, it does not say which line is wrong, so none may be shown as right.
        if (lines := self.comparison(output)) and (lines.match.result != "differ" or lines.differing or lines.extra):
            given = _shown(lines.given[number - 1]) if number <= len(lines.given) else "missing"
            differs = lines.next_difference(number - 1) == number
        return VerdictRow(
            number, Place(1, 1), f"line {number} of the answer", _shown(self._lines[number - 1]), given, differs
        )

    def output(self) -> Iterable[bytes]:
        return [self._answer.text.encode()]

    def why(self, number: int, actions: list[str]) -> tuple[str, Scene]:
        return _NO_PROOF, self._answering.problem.picture(Source.of(self._input.text)) or Scene()

    def small_input(self, number: int) -> SmallInput:
        return SmallInput(self._input.text, "")


def _shown(line: str) -> str:
    return visible(line.expandtabs(1).rstrip(), _LONGEST_LINE)
