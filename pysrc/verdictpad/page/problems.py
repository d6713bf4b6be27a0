"""Requests for the “Any problem” tab, besides those that run programs."""

from dataclasses import dataclass

from verdictpad.checking.files import in_zip, is_zip
from verdictpad.messages import InputError, Message
from verdictpad.page.files import Download
from verdictpad.page.judging import ProblemTexts
from verdictpad.page.sets import Files, by_their_paths, find_tests
from verdictpad.problems.example import EXAMPLE
from verdictpad.problems.folder import ProblemFiles, as_zip, read_files, unwrapped
from verdictpad.problems.of_format import FormatProblem, has_lines
from verdictpad.problems.problem import Problem, Sample
from verdictpad.proving.figure import Scene
from verdictpad.reading.source import Progress
from verdictpad.wording import plural, visible

_MOST_SAMPLES = 200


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


class Requests:
    def __init__(self, show: Progress) -> None:
        pass

    def check_format(self, texts: ProblemTexts) -> FormatCheck:
        if not has_lines(texts.format):
            return FormatCheck(False, "", None, [], [])
        try:
            problem = FormatProblem(texts.format, texts.samples)
            samples = len(problem.sample_inputs())
            inputs = problem.examples()
        except InputError as error:
            return FormatCheck(False, "has an error", error.message, [], [])
        few = {0: "has no sample to read", 1: "reads the sample", 2: "reads both samples"}
        set_aside = [position for position, test in enumerate(texts.kept) if problem.refusal(test.input)]
        return FormatCheck(True, few.get(samples, f"reads all {samples} samples"), None, set_aside, inputs)

    def picture(self, format: str, input: str) -> Scene | None:
        try:
            return FormatProblem(format).picture(input)
        except InputError:
            return None

    def samples(self, files: Files) -> list[Sample]:
        tests = find_tests(files).tests
        if len(tests) > _MOST_SAMPLES:
            hint = "Open it as a set of tests instead, and press Run."
            raise InputError(
                f"this set has {plural(len(tests), 'test')}, and at most {_MOST_SAMPLES} can be samples", hint=hint
            )
        samples = []
        for test in tests:
            try:
                read = Problem().read_test(test)
            except InputError as error:
                raise InputError(f"{visible(test.name)}: {error}", hint=error.hint) from error
            samples.append(Sample(test.name, read.text, read.answer))
        return samples

    def open(self, files: Files) -> ProblemFiles:
        is_one_zip = len(files) == 1 and is_zip(files[0][1].source())
        return read_files(unwrapped(in_zip(files[0][1].source()) if is_one_zip else by_their_paths(files)))

    def download(self, problem: ProblemFiles) -> Download:
        return Download([as_zip(problem)])

    def example(self) -> ProblemFiles:
        return EXAMPLE
