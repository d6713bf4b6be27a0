"""The command that compares: check."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from verdictpad import puzzles
from verdictpad.checking import testsets
from verdictpad.checking.comparison import Comparison
from verdictpad.cli.console import progress
from verdictpad.cli.solving import solved, source_named
from verdictpad.messages import InputError


def check(arguments: Namespace) -> int:
    results = _check_tests(arguments) if arguments.output is None else [_check_output(arguments)]
    failing = {"differ", "error", "layout"} if arguments.strict else {"differ", "error"}
    return 1 if failing.intersection(results) else 0


def _check_output(arguments: Namespace) -> str:
    if arguments.input == arguments.output == "-":
        raise InputError("the input and the output cannot both come from standard input")
    with solved(arguments) as solution, source_named(arguments.output) as output:
        with progress() as show, output.watched("Checking", show):
            comparison = Comparison(solution, output)
        print(comparison.report())
    return comparison.result


def _check_tests(arguments: Namespace) -> list[str]:
    puzzle = puzzles.named(arguments.puzzle)
    with ExitStack() as resources:
        if Path(arguments.input).is_dir():
            tests = testsets.tests_in(testsets.files_in_folder(Path(arguments.input)))
        elif testsets.is_test_set(source := resources.enter_context(source_named(arguments.input)), arguments.input):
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
