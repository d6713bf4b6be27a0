"""The commands that read an input: solve and explain."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from verdictpad import puzzles
from verdictpad.cli.console import progress, say, tell
from verdictpad.cli.problems import answering, own_puzzle, problem_named
from verdictpad.messages import InputError, Message
from verdictpad.problems.problem import Input, Problem
from verdictpad.proving.explainer import Explainer
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source, opened
from verdictpad.solution import Solution
from verdictpad.wording import quoted, visible


@contextmanager
def source_named(name: str) -> Iterator[Source]:
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    if name == "-" and sys.stdin.isatty():
        say("Reading standard input; end it with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    with nullcontext(Source.of_file(sys.stdin.buffer)) if name == "-" else opened(Path(name)) as source:
        yield source


@contextmanager
def solved(puzzle: Puzzle, name: str) -> Iterator[Solution]:
    with source_named(name) as source:
        with progress() as show, source.watched("Solving", show):
            solution = Solution(puzzle, source, alternatives=puzzles.every())
        for message in solution.messages:
            tell(message)
        yield solution


def input_named(problem: Problem, name: str) -> Input:
    with source_named(name) as source:
        input = problem.read(source)
    if input.breach:
        tell(Message("warning", f"the input is beyond the judge's limits. {input.breach}"))
    return input


def list_puzzles(arguments: Namespace) -> int:
    for name in puzzles.names():
        try:
            puzzle = puzzles.declared(name)
            print(
                f"{name:<8} {f'{puzzle.title}: {puzzle.summary}' if puzzle else visible(puzzles.problem(name).title)}"
            )
        except InputError as error:
            tell(Message("warning", f"the folder {quoted(name)} is left out: {error}", hint=error.hint))
    return 0


def solve(arguments: Namespace) -> int:
    if puzzle := own_puzzle(arguments):
        with solved(puzzle, arguments.input) as solution:
            sys.stdout.buffer.writelines(solution.output())
    else:
        solver = answering(problem_named(arguments), arguments)
        sys.stdout.buffer.write(solver.solve(input_named(solver.problem, arguments.input)).text.encode())
    return 0


def explain(arguments: Namespace) -> int:
    if not (puzzle := own_puzzle(arguments)):
        raise InputError(
            f"{quoted(problem_named(arguments).title)} has no proofs: only a puzzle that is declared in Python does"
        )
    with solved(puzzle, arguments.input) as solution:
        explainer = Explainer(solution)
        for number in range(1, len(solution) + 1) if arguments.query is None else [arguments.query]:
            fields = explainer.explain(number)
            print(
                json.dumps(fields)
                if arguments.json
                else "query {query}, line {line}: {verdict}\n  {text}".format(**fields)
            )
    return 0
