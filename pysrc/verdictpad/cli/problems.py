"""The problem that a command's arguments name, and the programs that go with it."""

import os
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from verdictpad import puzzles
from verdictpad.messages import InputError
from verdictpad.problems.problem import Problem, Role
from verdictpad.puzzle import Puzzle
from verdictpad.stress.answering import SOLVING_TIME, Answering
from verdictpad.stress.process import answering_by, commands_of

HELPERS: tuple[Role, ...] = ("trusted", "checker", "generator")


def own_puzzle(arguments: Namespace) -> Puzzle | None:
    """The puzzle, if it is declared in Python and no flag replaces a part of it. Its reader takes any size of input."""
    is_replaced = any(getattr(arguments, role, None) is not None for role in HELPERS)
    return None if is_replaced else puzzles.declared(arguments.puzzle)


def problem_named(arguments: Namespace) -> Problem:
    """A puzzle's name wins over a path."""
    if arguments.puzzle not in puzzles.names() and os.path.lexists(arguments.puzzle):
        from verdictpad.problems.folder import (
            problem_at,  # The format is slow to import, and a puzzle has no use for it.
        )

        return problem_at(Path(arguments.puzzle))
    return puzzles.problem(arguments.puzzle)


def helper_commands(problem: Problem, arguments: Namespace) -> dict[Role, list[str]]:
    """A flag overrides the problem's own file."""
    given = {role: _words(role, text) for role in HELPERS if (text := getattr(arguments, role, None)) is not None}
    if problem.has_solver and "trusted" in given:
        raise InputError(f"{problem.title} has a solver of its own, so it takes no --trusted")
    return commands_of(problem) | given


def answering(problem: Problem, arguments: Namespace, seconds: float = SOLVING_TIME) -> Answering:
    return answering_by(problem, helper_commands(problem, arguments), seconds)


def _words(role: Role, text: str) -> list[str]:
    try:
        # On Windows a backslash is part of a path.
        words = (
            [text] if os.access(text, os.F_OK) else shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
        )
    except ValueError as fault:
        raise InputError(f"cannot split the command of --{role} into words: {str(fault).lower()}") from fault
    if not words:
        raise InputError(f"--{role} needs a command")
    return [sys.executable, *words] if words[0].endswith(".py") else words
