"""The problem that a command's arguments name, and the programs that go with it."""

import os
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from verdictpad import puzzles
from verdictpad.checking.table import Check
from verdictpad.cli.console import source_named, tell
from verdictpad.cli.packages import commands_for, package_at
from verdictpad.messages import InputError, Message
from verdictpad.problems.answer import Match
from verdictpad.problems.folder import problem_at
from verdictpad.problems.problem import Input, Problem, Role, whole_text
from verdictpad.stress.answering import SOLVING_TIME
from verdictpad.stress.process import AnsweringByCommands, commands_of

_HELPERS: tuple[Role, ...] = ("trusted", "checker", "generator", "validator")


def problem_named(arguments: Namespace) -> Problem:
    """A puzzle's name wins over a path."""
    if arguments.puzzle not in puzzles.names() and os.path.lexists(arguments.puzzle):
        return package_at(Path(arguments.puzzle)) or problem_at(Path(arguments.puzzle))
    if arguments.puzzle == puzzles.ANY_PROBLEM:
        return Problem()
    return puzzles.problem(arguments.puzzle)


def helper_commands(problem: Problem, arguments: Namespace) -> dict[Role, list[str]]:
    """A flag overrides the problem's own file."""
    given = {role: _words(role, text) for role in _HELPERS if (text := getattr(arguments, role, None)) is not None}
    if problem.has_solver and "trusted" in given:
        raise InputError(f"{problem.title} has a solver of its own, so it takes no --trusted")
    needed = {
        role: each for role, each in problem.sources.items() if role not in given and _uses(problem, arguments, role)
    }
    return commands_of(problem) | commands_for(needed) | given


def _uses(problem: Problem, arguments: Namespace, role: Role) -> bool:
    """Compiling takes time. A command uses the programs that it has flags for, but a jury's own tests need fewer."""
    if role == "checker":
        return True  # The trusted program is tested with it too.
    if arguments.name == "run" and not arguments.tests:
        return role == "trusted" and any(sample.answer is None for sample in problem.samples)
    return role in arguments


def answering(problem: Problem, arguments: Namespace, seconds: float = SOLVING_TIME) -> AnsweringByCommands:
    return AnsweringByCommands(problem, helper_commands(problem, arguments), seconds)


def solved_text(arguments: Namespace) -> str:
    solver = answering(problem_named(arguments), arguments)
    return solver.wait(solver.solve(_input_named(solver.problem, arguments.input))).text


def checked_output(arguments: Namespace) -> Match:
    checker = answering(problem_named(arguments), arguments)
    input = _input_named(checker.problem, arguments.input)
    with source_named(arguments.output) as output:
        return checker.wait(checker.check(input, checker.wait(checker.solve(input)), whole_text(output)))


def check_of(arguments: Namespace) -> Check:
    checker = answering(problem_named(arguments), arguments)
    return lambda test, source: checker.wait(checker.check_test(test, source))


def _input_named(problem: Problem, name: str) -> Input:
    with source_named(name) as source:
        input = problem.read(source)
    if input.breach:
        tell(Message("warning", f"the input is beyond the judge's limits. {input.breach}"))
    return input


def _words(role: Role, text: str) -> list[str]:
    escaped = text.replace("\\", "\\\\") if os.name == "nt" else text  # There, a backslash is part of a path.
    try:
        words = [text] if os.access(text, os.F_OK) else shlex.split(escaped)
    except ValueError as fault:
        raise InputError(f"cannot split the command of --{role} into words: {str(fault).lower()}") from fault
    if not words:
        raise InputError(f"--{role} needs a command")
    return [sys.executable, *words] if words[0].endswith(".py") else words
