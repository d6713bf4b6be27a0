"""A puzzle as a problem. Its solver is the trusted program, and its verdicts are the checker."""

from functools import partial

from verdictpad.checking.comparison import Comparison
from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.kinds import routine_kinds
from verdictpad.messages import Place
from verdictpad.problems.answer import Answer, Difference, Match
from verdictpad.problems.problem import Guesses, Input, Problem, Recipe, Sample, Stage, refuse_too_large
from verdictpad.problems.shrink import Shrinker
from verdictpad.puzzle import Case, Puzzle
from verdictpad.reading.reader import Reader
from verdictpad.reading.source import Source
from verdictpad.solution import Solution

_ROUNDS = 25


class _Verdicts(Answer):
    def __init__(self, solution: Solution) -> None:
        super().__init__(b"".join(solution.output()).decode())
        self._solution = solution

    def compare(self, output: str) -> Match:
        found = Comparison(self._solution, Source.of(output))
        if found.result != "differ":
            return Match(found.result, found.summary())
        expected = given = None
        if query := found.next_difference():
            expected = Place(query, 1, len(self._solution.query(query).verdict))
            line = "".join(output.split("\n", query)[query - 1 : query])
            if line.strip() and line.strip() == found.given(query):
                given = Place(query, 1, len(line))
        return Match("differ", found.summary(), Difference(found.first_difference(), expected, given), query)


class PuzzleProblem(Problem):
    has_format = True
    has_solver = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__([Sample("sample", puzzle.sample)])
        self.puzzle = puzzle

    def read(self, source: Source) -> Input:
        refuse_too_large(source.size or 0)
        cases = self._cases(source)
        limit = self.puzzle.broken_limit(cases)
        return Input(self.puzzle.write(cases), breach=f"It breaks the limit {limit}." if limit else "")

    def _cases(self, source: Source) -> list[Case]:
        document = Solution(self.puzzle, source).document  # With whatever an untidy input needs skipped.
        return [tuple(map(list, tables)) for tables in Reader(self.puzzle, document).cases()]

    def answer(self, input: Input) -> Answer:
        return _Verdicts(Solution(self.puzzle, Source.of(input.text)))

    def plan(self, seed: int) -> list[Stage]:
        kinds = routine_kinds(self.puzzle)
        tries = [(kind, seed + n) for n in range(_ROUNDS) for kind in kinds if kind.size is Size.SMALL or n == 0]
        return [Stage([Recipe(kind.name, partial(self._make, kind, each)) for kind, each in tries])]

    def _make(self, kind: Kind, seed: int) -> Input:
        return Input(self.puzzle.write(kind.cases(seed)), kind.name, f"the “{kind.name}” input with seed {seed}")

    def shrink(self, text: str) -> Guesses:
        guesses = Shrinker(self.puzzle, self._cases(Source.of(text))).guesses()
        try:
            guess = next(guesses)
            while True:
                guess = guesses.send((yield self.puzzle.write(guess)))
        except StopIteration:
            return
