"""What every problem offers. This class is itself a problem that has samples and no format."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Literal, Protocol

from verdictpad.checking.files import File, Test
from verdictpad.format.parsing.lines import settings_of
from verdictpad.messages import InputError
from verdictpad.problems.answer import Answer, OpenEndedAnswer
from verdictpad.problems.checks import Checks
from verdictpad.problems.doubt import Doubt
from verdictpad.proving.figure import Scene
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source
from verdictpad.wording import listed, quoted, sentence

LARGEST_TEXT = 32 * 1024**2
"""Characters of an input or an output that is held in memory whole."""

Role = Literal["yours", "trusted", "checker", "generator", "validator"]
"""Whose program it is."""
Standing = Literal["valid", "given", "made"]
"""An input is known to be valid, as a judge's test is; or the visitor gave it; or a search made it."""
Guesses = Generator[str, bool, None]
"""Yields smaller inputs, and is told of each whether it still fails."""
Scale = tuple[float, float]
"""About how many items an input has, and how large its values are. A brute force may be slow in either."""


@dataclass(frozen=True)
class Program:
    name: str
    text: str
    language: str


class AnySample(Protocol):
    """A folder's sample reads its file at each use of `input` or `answer`, so that only one is in memory at a time."""

    @property
    def name(self) -> str: ...
    @property
    def input(self) -> str: ...
    @property
    def answer(self) -> str | None: ...
    @property
    def is_open_ended(self) -> bool: ...
    @property
    def size(self) -> int:
        """About how long the input is, without reading it."""


@dataclass(frozen=True)
class Sample:
    name: str
    input: str
    answer: str | None = None
    is_open_ended: bool = False
    """Whether the answer's end was guessed, so that the true one may have more lines or fewer."""

    @property
    def size(self) -> int:
        return len(self.input)


@dataclass(frozen=True)
class Input:
    """An input in the judge's layout."""

    text: str
    kind: str = ""
    origin: str = ""
    """Such as "the “tiny” input with seed 3"."""
    answer: str | None = None
    """If it came with one."""
    breach: str = ""
    """How it goes beyond the judge's limits, if it does."""
    scale: Scale | None = None
    """Set where the search chose the input's size, and so may leave it uncompared."""
    standing: Standing = "made"
    ends: frozenset[str] = frozenset()
    """The ends of the format's ranges that it is known to reach, such as "n = 100"."""


@dataclass(frozen=True)
class Recipe:
    kind: str
    make: Callable[[], Input]
    size: float = 0
    """About how many items it makes, if that is known."""


class Problem:
    name = ""
    """As a command takes it."""
    title = ""
    statement = ""
    has_format = False
    format_error = ""
    """Why it has no format, if one was given."""
    has_generator = False
    most_vetted: int | None = None
    """How many of the first samples the helper programs are tested on, if not all."""
    has_solver = False
    """Whether `answer` knows every input's answer, so that no trusted program is needed."""

    def __init__(self, format_text: str = "", samples: Sequence[AnySample] = (), kept: Sequence[Sample] = ()) -> None:
        self.format_text = format_text
        self.settings = settings_of(format_text)
        """These count even if the format has no layout, or has an error."""
        self.checks = Checks(format_text, self.settings.checks)
        self.samples = samples
        self.kept = kept
        """Inputs that an earlier search found."""
        self.class_tests: Sequence[Sample] = ()
        """From a coach's link, with the answers of the coach's trusted program."""
        self.programs: dict[Role, Path] = {}
        """The Python files in its folder."""
        self.sources: dict[Role, Program] = {}
        """The programs of its package, which may have to be compiled."""
        self._digests: dict[AnySample, bytes] = {}

    @property
    def standing_of_kept(self) -> Standing:
        """The page drops the kept tests when the generator changes, so those of a generator are its own."""
        return "valid" if self.has_generator else "made"

    def read(self, source: Source) -> Input:
        """An input in the judge's layout, however it was typed. Raises `InputError` if it cannot be read."""
        text = whole_text(source)
        return Input(text if text.endswith("\n") or not text else f"{text}\n")

    def validate(self, source: Source) -> None:
        """Raises `InputError` unless a judge could give this input."""
        self.require_format()

    def require_format(self) -> None:
        if not self.has_format:
            hint = "Describe the input in the folder's format.txt. “stress” can do with a --generator instead."
            raise InputError(f"{self.name or 'this problem'} has no format", hint=hint)

    def read_test(self, test: Test) -> Input:
        with test.input.open() as source:
            input = replace(self._as_the_jury_gave(source), standing="valid")
        if self.has_solver or not test.answer:
            return input
        return replace(input, answer=text_of(test.answer))

    def _as_the_jury_gave(self, source: Source) -> Input:
        return Input(whole_text(source)) if self.settings.tests_are_valid else self.read(source)

    def refusal(self, text: str) -> str:
        """Why a judge would not give this input, or else nothing."""
        try:
            return self.read(Source.of(text)).breach
        except InputError as error:
            return sentence(str(error))

    def answer(self, input: Input) -> Answer | None:
        """The right output, if it is known without running a program."""
        sample = self.sample_like(input.text)
        if sample and sample.answer is not None and input.answer in (None, sample.answer):
            return (OpenEndedAnswer if sample.is_open_ended else Answer)(sample.answer, self.settings)
        return None if input.answer is None else Answer(input.answer, self.settings)

    def sample_like(self, text: str) -> AnySample | None:
        """The sample that has the same words. One of a very different size is not read."""
        near = [sample for sample in self.samples if len(text) // 2 <= sample.size <= 16 * len(text) + 1000]
        digest = near and _digest_of_words(text)
        for sample in near:
            if sample not in self._digests:
                self._digests[sample] = _digest_of_words(sample.input)
            if self._digests[sample] == digest:
                return sample
        return None

    def sample_inputs(self) -> Iterator[Input]:
        """Raises `InputError` at once if the format refuses one."""
        return map(self.sample_input, self.samples)

    def sample_input(self, sample: AnySample) -> Input:
        """A sample is the judge's own, so it counts as valid even if the format refuses it."""
        try:
            text = self._as_the_jury_gave(Source.of(sample.input)).text
        except InputError:
            text = sample.input
        origin = "the sample" if len(self.samples) == 1 else f"the sample {quoted(sample.name)}"
        return Input(text, "sample", origin, sample.answer, standing="valid")

    def known_inputs(self, own: Sequence[str] = ()) -> Iterator[Input]:
        """What a search tries before any new input: the visitor's `own`, if within the limits, and every test."""
        kept = [test.input for test in self.kept if self.has_format or self.has_generator]
        return chain(
            self._within_limits(own if self.has_format and not self.class_tests else (), "your own input", "made"),
            self.sample_inputs(),
            self._within_limits(kept, "an input that failed earlier", self.standing_of_kept),
            sorted(map(self.class_input, self.class_tests), key=lambda input: len(input.text)),
        )

    def _within_limits(self, texts: Sequence[str], origin: str, standing: Standing) -> Iterator[Input]:
        for text in texts:
            if text.strip() and not self.refusal(text):
                yield replace(self.read(Source.of(text)), kind="given", origin=origin, standing=standing)

    def class_input(self, test: Sample) -> Input:
        standing: Standing = "made" if self.checks.promise else "valid"
        return Input(test.input, "class test", quoted(test.name), test.answer, standing=standing)

    def doubt_about(self, text: str) -> Doubt | None:
        """How an input departs from what all the samples have in common, if it does."""
        return None

    def count_cases(self, text: str) -> int:
        """How many independent test cases a valid input has."""
        return 1

    def keep_cases(self, text: str, kept: range) -> str | None:
        """The input with only these cases, counted from 0, if that is valid."""
        return None

    def plan(self, seed: int, sources: Sequence[str] = ()) -> list[Recipe]:
        """The inputs that a search should try, in order. They may use the words and numbers of `sources`."""
        return []

    def unreached(self, ends: Set[str]) -> list[str]:
        """The ends of its ranges that are not among these."""
        return []

    def shrink(self, text: str) -> Guesses:
        yield from ()

    def pieces(self, text: str) -> Iterator[str]:
        """Valid smaller parts of a large input, the smallest first."""
        return iter(())

    def picture(self, source: Source) -> Scene | None:
        """The tree, graph or grid in a small input."""
        return None

    def kinds(self) -> dict[str, str]:
        """The kinds of input that can be asked for by name, and what each catches."""
        self.require_format()
        return {}

    def packed_kinds(self) -> dict[str, str]:
        return self.kinds()

    def generate(self, kind: str, seed: int, show: Progress | None = None) -> Iterator[bytes]:
        if kind not in (known := self.kinds()):
            raise InputError(f"{self.title} has no kind of input {quoted(kind)}; choose {listed(list(known), 'or')}")
        return self._generate(kind, seed, show)

    def _generate(self, kind: str, seed: int, show: Progress | None) -> Iterator[bytes]:
        raise NotImplementedError


def _digest_of_words(text: str) -> bytes:
    """The text is split a part at a time, because a list of all its words could fill the memory."""
    digest = sha256()
    for part in re.finditer(r"(?s)\S.{0,65536}\S*", text):
        digest.update(f"{' '.join(part[0].split())} ".encode(errors="replace"))
    return digest.digest()


def refuse_too_large(size: int) -> None:
    if size > LARGEST_TEXT:
        raise InputError(f"this text is larger than {LARGEST_TEXT // 1024**2} MiB, the most that a program is run with")


def whole_text(source: Source) -> str:
    text = Text(source).read(LARGEST_TEXT + 1)
    refuse_too_large(len(text))
    return text


def text_of(file: File) -> str:
    with file.open() as source:
        return whole_text(source)
