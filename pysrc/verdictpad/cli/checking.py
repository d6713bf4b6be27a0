"""The command that compares: check."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from verdictpad import puzzles
from verdictpad.checking import files, testsets
from verdictpad.checking.comparison import Comparison
from verdictpad.checking.table import Table
from verdictpad.cli.console import progress, suggest_puzzles, tell
from verdictpad.cli.solving import solved, source_named
from verdictpad.messages import InputError
from verdictpad.wording import visible

_WIDEST_COLUMN = 40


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
    puzzle, path = puzzles.named(arguments.puzzle), Path(arguments.input)
    name = "standard input" if arguments.input == "-" else path.absolute().name or arguments.input
    with ExitStack() as resources:
        if arguments.input != "-" and path.is_dir():
            test_set = testsets.tests_in(files.in_folder(path), puzzles.every())
        elif testsets.is_test_set(source := resources.enter_context(source_named(arguments.input)), name):
            test_set = testsets.tests_in_file(source, name, puzzles.every())
        else:
            hint = "To check one output, name it after the input: verdictpad check PUZZLE INPUT OUTPUT."
            raise InputError("a set of tests must be a folder, a zip or a JSON file", hint=hint)
        with progress() as show:
            table = Table(puzzle, test_set, show, puzzles.every())
    _print_columns([(row.name, row.result, row.file, row.detail) for row in table.rows])
    print(f"{visible(name)} — {table.tally()}", flush=True)
    for message in test_set.messages():
        tell(message)
    suggest_puzzles("These tests are valid inputs", table.valid_for)
    return [row.result for row in table.rows]


def _print_columns(rows: list[tuple[str, ...]]) -> None:
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip())
