"""The entry point for Python programs. An input or an output is its text, its bytes, or the `Path` of its file."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from verdictpad import puzzles
from verdictpad.checking.comparison import Comparison, Result
from verdictpad.reading.source import Source, opened
from verdictpad.solution import Solution

if TYPE_CHECKING:
    from verdictpad.stress.process import AnsweringByCommands

Data = str | bytes | Path


@dataclass(frozen=True)
class Solved:
    verdicts: list[str]
    messages: list[str]
    """Notes on skipped text, and warnings of broken limits."""


@dataclass(frozen=True)
class Checked:
    result: Result
    wrong: int
    missing: int
    extra: int
    first_query: int | None
    """The first query whose verdict is wrong or missing."""
    report: str


def _source(data: Data) -> AbstractContextManager[Source]:
    return opened(data) if isinstance(data, Path) else nullcontext(Source.of(data))


def _solution(puzzle: str, source: Source) -> Solution:
    return Solution(puzzles.named(puzzle), source, alternatives=puzzles.every())


def _answering(name: str) -> "AnsweringByCommands":
    """For a bundled problem."""
    # The page imports this module too, and has no processes.
    from verdictpad.stress.process import AnsweringByCommands, commands_of

    problem = puzzles.problem(name)
    return AnsweringByCommands(problem, commands_of(problem))


def puzzle_names() -> list[str]:
    return puzzles.names()


def solve(puzzle: str, input: Data) -> Solved:
    """The verdicts of an input. Like the functions below, it raises `InputError` for one that it cannot read."""
    with _source(input) as source:
        if not puzzles.declared(puzzle):
            solver = _answering(puzzle)
            read = solver.problem.read(source)
            return Solved(solver.wait(solver.solve(read)).text.splitlines(), [read.breach] if read.breach else [])
        solution = _solution(puzzle, source)
    return Solved([solution.puzzle.verdicts[code] for code in solution.codes], list(map(str, solution.messages)))


def check(puzzle: str, input: Data, output: Data) -> Checked:
    with _source(input) as source, _source(output) as given:
        if not puzzles.declared(puzzle):
            solver = _answering(puzzle)
            lines = solver.wait(solver.lines(source, given))
            first = lines.next_difference()
            return Checked(lines.match.result, lines.wrong, lines.missing, lines.extra, first, lines.match.report())
        found = Comparison(_solution(puzzle, source), given)
        return Checked(found.result, found.wrong, found.missing, found.extra, found.next_difference(), found.report())


def explain(puzzle: str, input: Data, query: int) -> dict[str, Any]:
    """The proof of one verdict, counted from 1, as `verdictpad explain --json` gives it."""
    from verdictpad.proving.explainer import Explainer  # The page imports this package, and must start quickly.

    with _source(input) as source:
        return Explainer(_solution(puzzle, source)).explain(query)
