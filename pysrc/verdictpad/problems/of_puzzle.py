"""A puzzle as a problem. Its solver is the trusted program, and its verdicts are the checker."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial

from verdictpad.checking.comparison import Comparison
from verdictpad.format.model import Settings
from verdictpad.format.shrinking.shrinker import shrink
from verdictpad.format.tables import format_of
from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.kinds import kind_named, kinds_of, routine_kinds
from verdictpad.messages import Place
from verdictpad.problems.answer import Answer, Difference, Match
from verdictpad.problems.problem import Guesses, Input, Problem, Recipe, Sample, refuse_too_large
from verdictpad.puzzle import Case, Limit, Puzzle, Table
from verdictpad.reading.document import Document
from verdictpad.reading.reader import Reader
from verdictpad.reading.source import Progress, Source
from verdictpad.solution import Solution

_ROUNDS = 25
_MOST_REMEMBERED = 500


class _Verdicts(Answer):
    def __init__(self, solution: Solution, settings: Settings) -> None:
        super().__init__(b"".join(solution.output()).decode(), settings)
        self._solution = solution

    @cached_property
    def _exact_match(self) -> Match:
        return Match("match", Comparison(self._solution, Source.of(self.text)).summary())

    def compare(self, output: str, *, is_printed: bool = False) -> Match:
        if output == self.text:
            return self._exact_match
        found = Comparison(self._solution, Source.of(output))
        # `Comparison` is made for outputs that people type, so it forgives letter case.
        if found.result == "layout" and (words := super().compare(output, is_printed=is_printed)).result == "differ":
            return words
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

    def __init__(self, puzzle: Puzzle, alternatives: Sequence[Puzzle] = ()) -> None:
        """If an input does not fit the puzzle, the error names those `alternatives` that it does fit."""
        super().__init__(samples=[Sample("sample", puzzle.sample)])
        self.puzzle = puzzle
        self._alternatives = alternatives
        self.name, self.title = puzzle.name, puzzle.title
        self._remembered_answer = lru_cache(_MOST_REMEMBERED)(self._answer)

    def read(self, source: Source) -> Input:
        refuse_too_large(source.size or 0)
        cases = self._cases(source)
        limit = self.puzzle.broken_limit(cases)
        return Input(self.puzzle.write(cases), breach=f"It breaks the limit {limit}." if limit else "")

    def validate(self, source: Source) -> None:
        def strict(limit: Limit) -> Limit:
            return replace(limit, least=limit.low, most=limit.high)

        puzzle = self.puzzle
        tables = [
            Table(strict(it.count), it.item, {n: strict(f) for n, f in it.fields.items()}) for it in puzzle.tables
        ]
        puzzle = replace(puzzle, cases=puzzle.cases and strict(puzzle.cases), tables=tuple(tables))
        for _ in Reader(puzzle, Document(source)).cases():
            pass

    def _cases(self, source: Source) -> list[Case]:
        # The solution's document has whatever an untidy input needs skipped.
        document = Solution(self.puzzle, source, alternatives=self._alternatives).document
        return [tuple(map(list, tables)) for tables in Reader(self.puzzle, document).cases()]

    def answer(self, input: Input) -> Answer:
        """Check all asks about the same inputs for each program. The shrinker's guesses have no origin."""
        return (self._remembered_answer if input.origin else self._answer)(input.text)

    def _answer(self, text: str) -> Answer:
        return _Verdicts(Solution(self.puzzle, Source.of(text)), self.settings)

    def count_cases(self, text: str) -> int:
        return len(self._independent_cases(text))

    def keep_cases(self, text: str, kept: range) -> str | None:
        cases = self._independent_cases(text)[kept.start : kept.stop]
        if not self.puzzle.cases:
            cases = [([row for (rows,) in cases for row in rows],)]
        return self.puzzle.write(cases) if self.puzzle.allows(cases) else None

    def _independent_cases(self, text: str) -> list[Case]:
        """Where an input is a single table, as Life Winner Bo's is, each of its rows counts as a case."""
        cases = self._cases(Source.of(text))
        return cases if self.puzzle.cases or len(self.puzzle.tables) > 1 else [([row],) for row in cases[0][0]]

    def plan(self, seed: int, sources: Sequence[str] = ()) -> list[Recipe]:
        kinds = routine_kinds(self.puzzle)
        tries = [(kind, seed + n) for n in range(_ROUNDS) for kind in kinds if kind.size is Size.SMALL or n == 0]
        return [
            Recipe(kind.name, partial(self._make, kind, each), 1 if kind.size is Size.SMALL else math.inf)
            for kind, each in tries
        ]

    def _make(self, kind: Kind, seed: int) -> Input:
        return Input(self.puzzle.write(kind.cases(seed)), kind.name, f"the “{kind.name}” input with seed {seed}")

    def shrink(self, text: str) -> Guesses:
        return shrink(format_of(self.puzzle), text)

    def kinds(self) -> dict[str, str]:
        return {kind.name: kind.catches for kind in kinds_of(self.puzzle)}

    def packed_kinds(self) -> dict[str, str]:
        return {kind.name: kind.catches for kind in routine_kinds(self.puzzle)}

    def _generate(self, kind: str, seed: int, show: Progress | None) -> Iterator[bytes]:
        return kind_named(self.puzzle, kind).chunks(self.puzzle, seed, show)
