"""Requests for the “Any problem” tab, besides those that run programs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from verdictpad.checking.files import Test
from verdictpad.format.parsing.lines import has_layout
from verdictpad.format.validating.reader import BrokenCondition
from verdictpad.messages import InputError, Message, Place
from verdictpad.packages.opening import notes_on, open_package
from verdictpad.page.files import Download, PageFile
from verdictpad.page.sets import Files, chunks_of, find_tests, unzipped
from verdictpad.page.stepping import ProblemTexts
from verdictpad.problems.example import EXAMPLE
from verdictpad.problems.folder import FORMAT, ProblemFiles, as_samples, as_zip, read_files, unwrapped
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Sample
from verdictpad.problems.programs import Submission
from verdictpad.proving.figure import Scene
from verdictpad.reading.source import Progress

_ROOM = 200_000
"""Bytes of samples. The page stores them with every edit, and puts them in links."""


@dataclass(frozen=True)
class FormatCheck:
    is_usable: bool
    summary: str
    error: Message | None
    """Its place is in the format."""
    set_aside: list[int]
    """The positions of the kept tests that the format refuses."""
    inputs: list[str]
    """A few small ones that it makes."""


@dataclass(frozen=True)
class OpenedSamples:
    samples: list[Sample]
    left_out: int
    """How many tests there was no room for."""


@dataclass(frozen=True)
class OpenedPackage:
    problem: ProblemFiles
    tests: list[tuple[str, Download]]
    """The files of all its tests, as a set; none if the problem's samples are all that it has."""
    others: list[Submission]
    notes: list[str]


class Requests:
    def __init__(self, show: Progress) -> None:
        pass

    def check_format(self, texts: ProblemTexts) -> FormatCheck:
        if not has_layout(texts.format):
            return FormatCheck(False, "", None, [], [])
        try:
            problem = FormatProblem(texts.format, texts.samples)
            samples = len(list(problem.sample_inputs()))
            inputs = problem.examples()
        except InputError as error:
            cause = error.__cause__  # A sample that breaks a condition is shown at that condition's line.
            place = Place(cause.line, 1) if isinstance(cause, BrokenCondition) else error.place
            return FormatCheck(False, "has an error", replace(error.message, place=place), [], [])
        few = {0: "has no sample to read", 1: "reads the sample", 2: "reads both samples"}
        set_aside = [position for position, test in enumerate(texts.kept) if problem.refusal(test.input)]
        return FormatCheck(True, few.get(samples, f"reads all {samples} samples"), None, set_aside, inputs)

    def picture(self, format: str, input: PageFile) -> Scene | None:
        try:
            return FormatProblem(format).picture(input.source())
        except InputError:
            return None

    def samples(self, files: Files) -> OpenedSamples:
        return OpenedSamples(*as_samples(find_tests(files).tests, _ROOM))

    def open_package(self, files: Files) -> OpenedPackage | None:
        """None if these are no package, or only its tests."""
        if not (found := open_package(unzipped(files))):
            return None
        package, format = found
        if not (package.title or package.statement or package.helpers):
            return None
        samples, left_out = as_samples(package.samples, _ROOM)
        texts: dict[str, Any] = {role: program.text for role, program in package.helpers.items()}
        languages = {role: program.language for role, program in package.helpers.items()}
        problem = ProblemFiles(package.statement, format, samples, languages=languages, **texts)
        tests = package.every_test if package.secret or left_out else []
        return OpenedPackage(problem, list(_as_files(tests)), package.submissions, notes_on(package, format))

    def open(self, files: Files) -> ProblemFiles | None:
        """None if these are no problem's files, as they include no format."""
        found = unwrapped(unzipped(files))
        return read_files(found, _ROOM) if FORMAT in found else None

    def download(self, problem: ProblemFiles) -> Download:
        return Download([as_zip(problem)])

    def example(self) -> ProblemFiles:
        return EXAMPLE


def _as_files(tests: list[Test]) -> Iterator[tuple[str, Download]]:
    for test in tests:
        for suffix, file in zip((".in", ".ans"), (test.input, *test.outputs), strict=False):
            yield f"jury/{test.name}{suffix}", Download(chunks_of(file))
