"""The command that compares: check."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from verdictpad import puzzles
from verdictpad.checking import files, testsets
from verdictpad.checking.comparison import Comparison
from verdictpad.checking.table import Table, against_solver
from verdictpad.cli.console import progress, source_named, suggest_puzzles, tell
from verdictpad.cli.solving import own_puzzle, solved
from verdictpad.messages import InputError
from verdictpad.wording import visible

_WIDEST_COLUMN = 40


def check(arguments: Namespace) -> int:
    results = _check_tests(arguments) if arguments.output is None else [_check_output(arguments)]
    return exit_code(results, arguments.strict)


def exit_code(results: Sequence[str], is_strict: bool) -> int:
    failing = {"differ", "error", "unconfirmed", *(["layout"] if is_strict else [])}
    return 1 if failing.intersection(results) else 0


def _check_output(arguments: Namespace) -> str:
    if arguments.input == arguments.output == "-":
        raise InputError("the input and the output cannot both come from standard input")
    if puzzle := own_puzzle(arguments):
        with solved(puzzle, arguments.input) as solution, source_named(arguments.output) as output:
            with progress() as show, output.watched("Checking", show):
                comparison = Comparison(solution, output)
            print(comparison.report())
        return comparison.result
    from verdictpad.cli.problems import checked_output  # A puzzle does not wait for this import.

    match = checked_output(arguments)
    print(match.report())
    return match.result


@contextmanager
def tests_named(word: str) -> Iterator[tuple[str, testsets.TestSet]]:
    """A set of tests, and its short name."""
    name = "standard input" if word == "-" else Path(word).absolute().name or word
    if word != "-" and Path(word).is_dir():
        yield name, testsets.tests_in(files.in_folder(Path(word)), puzzles.every())
        return
    with source_named(word) as source:
        if not testsets.is_test_set(source, name):
            hint = "To check one output, name it after the input: verdictpad check PUZZLE INPUT OUTPUT."
            raise InputError("a set of tests must be a folder, a zip or a JSON file", hint=hint)
        yield name, testsets.tests_in_file(source, name, puzzles.every())


def _check_tests(arguments: Namespace) -> list[str]:
    if puzzle := own_puzzle(arguments):
        check_test = against_solver(puzzle, puzzles.every())
    else:
        from verdictpad.cli.problems import check_of

        check_test = check_of(arguments)
    with tests_named(arguments.input) as (name, test_set), progress() as show:
        table = Table(check_test, test_set, show, puzzles.every())
    print_columns([(row.name, row.result, row.file, row.detail) for row in table.rows])
    print(f"{visible(name)} — {table.tally()}", flush=True)
    for message in test_set.messages():
        tell(message)
    suggest_puzzles("These tests are valid inputs", table.valid_for)
    return [row.result for row in table.rows]


def print_columns(rows: list[tuple[str, ...]]) -> None:
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip())
