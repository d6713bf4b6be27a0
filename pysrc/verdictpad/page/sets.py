"""Requests about a set of tests."""

from collections.abc import Iterator
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Literal

from verdictpad import puzzles
from verdictpad.checking import testsets
from verdictpad.messages import Fix
from verdictpad.page.files import Download, PageFile
from verdictpad.reading.source import Progress, Source

Files = list[tuple[str, PageFile]]
"""Each with its path."""


@dataclass(frozen=True)
class SetRow:
    name: str
    file: str
    """The answer or output file that was checked, if any."""
    result: Literal["match", "layout", "differ", "unchecked", "error"]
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


class Requests:
    def __init__(self, show: Progress) -> None:
        self._show = show

    def check(self, puzzle: str, files: Files) -> CheckedSet:
        with ExitStack() as resources:
            reports = testsets.run_tests(puzzles.named(puzzle), _tests_in(files, resources), self._show)
        rows = [SetRow(each.name, "", each.result, each.detail, key, []) for key, each in enumerate(reports)]
        return CheckedSet(rows, testsets.tally(reports), [], [])

    def open(self, files: Files, key: int) -> OpenedTest:
        def chunks(side: str) -> Iterator[bytes]:
            with ExitStack() as resources, getattr(_tests_in(files, resources)[key], side)() as source:
                yield from source.chunks()

        with ExitStack() as resources:
            has_answer = bool(_tests_in(files, resources)[key].answer)
        return OpenedTest(Download(chunks("input")), Download(chunks("answer")) if has_answer else None)


def _tests_in(files: Files, resources: ExitStack) -> list[testsets.Test]:
    if len(files) == 1 and testsets.is_test_set(source := files[0][1].source(), files[0][0]):
        return testsets.tests_in_file(source, resources)
    return testsets.tests_in({path: partial(_opened, file) for path, file in files})


def _opened(file: PageFile) -> nullcontext[Source]:
    return nullcontext(file.source())
