"""Requests about a set of tests."""

import codecs
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from verdictpad import puzzles
from verdictpad.checking import testsets
from verdictpad.checking.files import File, Opener, Test, by_path, in_zip, is_zip
from verdictpad.checking.table import Check, Outcome, Table, against_solver
from verdictpad.messages import Fix
from verdictpad.page.files import Download, PageFile
from verdictpad.reading.source import Progress, Source
from verdictpad.wording import sentence

Files = list[tuple[str, PageFile]]
"""Each with its path."""


@dataclass(frozen=True)
class SetRow:
    name: str
    file: str
    """The answer or output file that was checked, if any."""
    result: Outcome
    detail: str
    key: int | None
    """What `open` takes for this row; None if it cannot be opened."""
    fixes: list[Fix]


@dataclass(frozen=True)
class CheckedSet:
    rows: list[SetRow]
    """Failures first."""
    tally: str
    notes: list[str]
    valid_for: list[str]
    """The other puzzles that these tests seem to be for."""


@dataclass(frozen=True)
class OpenedTest:
    input: Download
    output: Download | None
    """None only if the row has no output file of its own. An empty file is an empty download."""


class Requests:
    """Keeps the tests that it found last. That only saves time."""

    def __init__(self, show: Progress) -> None:
        self._show = show
        self._latest: tuple[list[tuple[str, int]], testsets.TestSet] | None = None

    def check(self, puzzle: str, files: Files) -> CheckedSet:
        return checked_set(self._tests_in(files), against_solver(puzzles.named(puzzle), puzzles.every()), self._show)

    def open(self, files: Files, key: int) -> OpenedTest:
        test, output = choices(self._tests_in(files))[key]
        return OpenedTest(Download(chunks_of(test.input)), Download(chunks_of(output)) if output else None)

    def _tests_in(self, files: Files) -> testsets.TestSet:
        identity = [(path, file.id) for path, file in files]
        if not self._latest or self._latest[0] != identity:
            self._latest = None  # So that two are never in memory.
            self._latest = identity, find_tests(files)
        return self._latest[1]


def checked_set(test_set: testsets.TestSet, check: Check, show: Progress) -> CheckedSet:
    table = Table(check, test_set, show, puzzles.every())
    keys = {choice: key for key, choice in enumerate(choices(test_set))}
    rows = []
    for row in table.rows:
        key = keys.get((row.test, row.output), keys[row.test, None]) if row.can_be_opened else None
        rows.append(SetRow(row.name, row.file, row.result, row.detail, key, row.fixes))
    notes = [sentence(note.text) for note in test_set.messages()]
    return CheckedSet(rows, table.tally(), notes, table.valid_for)


def find_tests(files: Files) -> testsets.TestSet:
    # A chosen folder's own name starts every path. As in a terminal, it has no say in what the files are.
    root = files[0][0].partition("/")[0] + "/" if files else ""
    if all(path.startswith(root) for path, _ in files):
        files = [(path.removeprefix(root), file) for path, file in files]
    if len(files) == 1 and testsets.is_test_set(source := files[0][1].source(), name := files[0][0]):
        return testsets.tests_in_file(source, name, puzzles.every())
    return testsets.tests_in(by_their_paths(files), puzzles.every())


def by_their_paths(files: Files) -> dict[str, Opener]:
    return by_path((path, partial(_opened, file)) for path, file in files)


def choices(test_set: testsets.TestSet) -> list[tuple[Test, File | None]]:
    """What a key can stand for, whichever puzzle is picked: a test with one of its outputs, or with none."""
    return [(test, output) for test in test_set.tests for output in (*test.outputs, None)]


def _opened(file: PageFile) -> nullcontext[Source]:
    return nullcontext(file.source())


def chunks_of(file: File) -> Iterator[bytes]:
    with file.open() as source:
        if source.is_text:  # The mark keeps its encoding from being guessed when the page sends it back.
            yield codecs.BOM_UTF8
        yield from source.chunks()


def unzipped(files: Files) -> dict[str, Opener]:
    is_one_zip = len(files) == 1 and is_zip(files[0][1].source())
    return in_zip(files[0][1].source()) if is_one_zip else by_their_paths(files)
