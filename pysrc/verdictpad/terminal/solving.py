"""The commands that read an input: solve, check and explain."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

from verdictpad import puzzles
from verdictpad.checking import testsets
from verdictpad.checking.comparison import Comparison
from verdictpad.messages import InputError
from verdictpad.proving.explainer import Explainer
from verdictpad.reading.source import Source, opened
from verdictpad.solution import Solution
from verdictpad.terminal.console import progress, say, tell


@contextmanager
def _source(name: str) -> Iterator[Source]:
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    if name == "-" and sys.stdin.isatty():
        say("Reading standard input; end it with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    with nullcontext(Source.of_file(sys.stdin.buffer)) if name == "-" else opened(Path(name)) as source:
        yield source


@contextmanager
def _solution(arguments: Namespace) -> Iterator[Solution]:
    puzzle = puzzles.named(arguments.puzzle)
    with _source(arguments.input) as source:
        with progress() as show, source.watched("Solving", show):
            solution = Solution(puzzle, source)
        for message in solution.messages:
            tell(message)
        yield solution


def list_puzzles(arguments: Namespace) -> int:
    for puzzle in puzzles.every():
        print(f"{puzzle.name:<8} {puzzle.title}: {puzzle.summary}")
    return 0


def solve(arguments: Namespace) -> int:
    with _solution(arguments) as solution:
        sys.stdout.buffer.writelines(solution.output())
    return 0


def explain(arguments: Namespace) -> int:
    with _solution(arguments) as solution:
        explainer = Explainer(solution)
        for number in range(1, len(solution) + 1) if arguments.query is None else [arguments.query]:
            fields = explainer.explain(number)
            print(
                json.dumps(fields)
                if arguments.json
                else "query {query}, line {line}: {verdict}\n  {text}".format(**fields)
            )
    return 0


def check(arguments: Namespace) -> int:
    results = _check_tests(arguments) if arguments.output is None else [_check_output(arguments)]
    failing = {"differ", "error", "layout"} if arguments.strict else {"differ", "error"}
    return 1 if failing.intersection(results) else 0


def _check_output(arguments: Namespace) -> str:
    if arguments.input == arguments.output == "-":
        raise InputError("the input and the output cannot both come from standard input")
    with _solution(arguments) as solution, _source(arguments.output) as output:
        with progress() as show, output.watched("Checking", show):
            comparison = Comparison(solution, output)
        print(comparison.report())
    return comparison.result


def _check_tests(arguments: Namespace) -> list[str]:
    puzzle = puzzles.named(arguments.puzzle)
    with ExitStack() as resources:
        if Path(arguments.input).is_dir():
            tests = testsets.tests_in(testsets.files_in_folder(Path(arguments.input)))
        elif testsets.is_test_set(source := resources.enter_context(_source(arguments.input)), arguments.input):
            tests = testsets.tests_in_file(source, resources)
        else:
            hint = "To check one output, name it after the input: verdictpad check PUZZLE INPUT OUTPUT."
            raise InputError("a set of tests must be a folder, a zip or a JSON file", hint=hint)
        with progress() as show:
            reports = testsets.run_tests(puzzle, tests, show)
    width = max(len(report.name) for report in reports)
    for report in reports:
        print(f"{report.name:<{width}}  {report.result:<9}  {report.detail}")
    print(testsets.tally(reports))
    return [report.result for report in reports]
