"""The problem that a command's arguments name, and the programs that go with it."""

from argparse import Namespace

from verdictpad import puzzles
from verdictpad.problems.of_puzzle import PuzzleProblem
from verdictpad.problems.problem import Problem


def problem_named(arguments: Namespace) -> Problem:
    return PuzzleProblem(puzzles.named(arguments.puzzle))
