"""What every problem offers. This class is itself a problem that has samples and no format."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Literal, Protocol

from verdictpad.checking.files import File, Test
from verdictpad.messages import InputError
from verdictpad.problems.answer import Answer
from verdictpad.proving.figure import Scene
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source
from verdictpad.wording import listed, quoted, sentence

LARGEST_TEXT = 32 * 1024**2
"""Characters of an input or an output that is held in memory whole."""

Role = Literal["yours", "trusted", "checker", "generator"]
"""Whose program it is."""
Guesses = Generator[str, bool, None]
"""Yields smaller inputs, and is told of each whether it still fails."""
Scale = tuple[float, float]
"""About how many items an input has, and how large its values are. A brute force may be slow in either."""


class AnySample(Protocol):
    """A folder's sample reads its file at each use of `input` or `answer`, so that only one is in memory at a time."""

    @property
    def name(self) -> str: ...
    @property
    def input(self) -> str: ...
    @property
    def answer(self) -> str | None: ...
    @property
    def size(self) -> int:
        """About how long the input is, without reading it."""


@dataclass(frozen=True)
class Sample:
    name: str
    input: str
    answer: str | None = None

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


@dataclass(frozen=True)
class Recipe:
    kind: str
    make: Callable[[], Input]


@dataclass(frozen=True)
class Stage:
    recipes: Sequence[Recipe]
    share: float = 1
    """Of the search's time, relative to the other stages."""


class Problem:
    name = ""
    """As a command takes it."""
    title = ""
    statement = ""
    has_format = False
    format_error = ""
    """Why it has no format, if one was given."""
    has_solver = False
    """Whether `answer` knows every input's answer, so that no trusted program is needed."""
    tolerance: float | None = None
    time_limit: float | None = None
    """The judge's, if it is known."""
    checks: Sequence[str] = ()
    """What the format itself asks its reader to check."""

    def __init__(self, samples: Sequence[AnySample] = (), kept: Sequence[Sample] = ()) -> None:
        self.samples = samples
        self.kept = kept
        """Inputs that an earlier search found."""
        self.programs: dict[Role, Path] = {}
        """The Python files in its folder."""
        self._digests: dict[AnySample, bytes] = {}

    def read(self, source: Source) -> Input:
        """An input in the judge's layout, however it was typed. Raises `InputError` if it cannot be read."""
        text = whole_text(source)
        return Input(text if text.endswith("\n") or not text else f"{text}\n")

    def validate(self, source: Source) -> None:
        """Raises `InputError` unless a judge could give this input."""

    def read_test(self, test: Test) -> Input:
        with test.input.open() as source:
            input = self.read(source)
        if self.has_solver or not test.answer:
            return input
        return replace(input, answer=text_of(test.answer))

    def refusal(self, text: str) -> str:
        """Why a judge would not give this input, or else nothing."""
        try:
            return self.read(Source.of(text)).breach
        except InputError as error:
            return sentence(str(error))

    def answer(self, input: Input) -> Answer | None:
        """The right output, if it is known without running a program."""
        text = input.answer
        if text is None and (sample := self.sample_like(input.text)):
            text = sample.answer
        return None if text is None else Answer(text, self.tolerance)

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

    def sample_inputs(self) -> list[Input]:
        """Raises `InputError` if the format refuses one."""
        return [self.sample_input(sample) for sample in self.samples]

    def sample_input(self, sample: AnySample) -> Input:
        """A sample is the judge's own, so it counts as valid even if the format refuses it."""
        try:
            text = self.read(Source.of(sample.input)).text
        except InputError:
            text = sample.input
        origin = "the sample" if len(self.samples) == 1 else f"the sample {quoted(sample.name)}"
        return Input(text, "sample", origin, sample.answer)

    def plan(self, seed: int) -> list[Stage]:
        """The inputs that a search should try, in order."""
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
