"""The commands that read an input: solve and explain."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from verdictpad import puzzles
from verdictpad.cli.console import progress, say, tell
from verdictpad.messages import InputError
from verdictpad.proving.explainer import Explainer
from verdictpad.reading.source import Source, opened
from verdictpad.solution import Solution


@contextmanager
def source_named(name: str) -> Iterator[Source]:
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    if name == "-" and sys.stdin.isatty():
        say("Reading standard input; end it with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    with nullcontext(Source.of_file(sys.stdin.buffer)) if name == "-" else opened(Path(name)) as source:
        yield source


@contextmanager
def solved(arguments: Namespace) -> Iterator[Solution]:
    puzzle = puzzles.named(arguments.puzzle)
    with source_named(arguments.input) as source:
        with progress() as show, source.watched("Solving", show):
            solution = Solution(puzzle, source, alternatives=puzzles.every())
        for message in solution.messages:
            tell(message)
        yield solution


def list_puzzles(arguments: Namespace) -> int:
    for puzzle in puzzles.every():
        print(f"{puzzle.name:<8} {puzzle.title}: {puzzle.summary}")
    return 0


def solve(arguments: Namespace) -> int:
    with solved(arguments) as solution:
        sys.stdout.buffer.writelines(solution.output())
    return 0


def explain(arguments: Namespace) -> int:
    with solved(arguments) as solution:
        explainer = Explainer(solution)
        for number in range(1, len(solution) + 1) if arguments.query is None else [arguments.query]:
            fields = explainer.explain(number)
            print(
                json.dumps(fields)
                if arguments.json
                else "query {query}, line {line}: {verdict}\n  {text}".format(**fields)
            )
    return 0
