"""The commands that read an input: solve and explain.

Like `checking`, this imports `problems` only for another problem, so that a puzzle's verdicts do not wait for it.
"""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from verdictpad import puzzles
from verdictpad.cli.console import progress, source_named, tell
from verdictpad.messages import InputError, Message
from verdictpad.proving.explainer import Explainer
from verdictpad.puzzle import Puzzle
from verdictpad.solution import Solution
from verdictpad.wording import quoted, visible


def own_puzzle(arguments: Namespace) -> Puzzle | None:
    """The puzzle, if it is declared in Python and no flag replaces a part of it. Its reader takes any size of input."""
    is_replaced = any(getattr(arguments, role, None) is not None for role in ("trusted", "checker"))
    return None if is_replaced else puzzles.declared(arguments.puzzle)


@contextmanager
def solved(puzzle: Puzzle, name: str) -> Iterator[Solution]:
    with source_named(name) as source:
        with progress() as show, source.watched("Solving", show):
            solution = Solution(puzzle, source, alternatives=puzzles.every())
        for message in solution.messages:
            tell(message)
        yield solution


def list_puzzles(arguments: Namespace) -> int:
    for name in puzzles.names():
        try:
            puzzle = puzzles.declared(name)
            about = f"{puzzle.title}: {puzzle.summary}" if puzzle else visible(puzzles.problem(name).title)
            print(f"{name:<8} {about}")
        except InputError as error:
            tell(Message("warning", f"the folder {quoted(name)} is left out: {error}", hint=error.hint))
    return 0


def solve(arguments: Namespace) -> int:
    if puzzle := own_puzzle(arguments):
        with solved(puzzle, arguments.input) as solution:
            sys.stdout.buffer.writelines(solution.output())
    else:
        from verdictpad.cli.problems import solved_text

        sys.stdout.buffer.write(solved_text(arguments).encode())
    return 0


def explain(arguments: Namespace) -> int:
    if arguments.puzzle not in puzzles.names() and os.path.lexists(arguments.puzzle):
        raise InputError("a problem's folder or format has no proofs", hint="Name a puzzle instead.")
    with solved(puzzles.named(arguments.puzzle), arguments.input) as solution:
        explainer = Explainer(solution)
        for number in range(1, len(solution) + 1) if arguments.query is None else [arguments.query]:
            fields = explainer.explain(number)
            print(
                json.dumps(fields)
                if arguments.json
                else "query {query}, line {line}: {verdict}\n  {text}".format(**fields)
            )
    return 0
