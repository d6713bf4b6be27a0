"""A problem whose input is described by a format."""

from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from verdictpad.format.cases import case_count, count_cases, keep_cases
from verdictpad.format.generating.generator import generate
from verdictpad.format.generating.reach import unreached
from verdictpad.format.generating.styles import styles
from verdictpad.format.parsing.parser import parse
from verdictpad.format.shape import shape
from verdictpad.format.shrinking.pieces import pieces
from verdictpad.format.shrinking.shrinker import shrink
from verdictpad.format.validating.reader import BrokenCondition, validate
from verdictpad.generating.joined import JOINED
from verdictpad.messages import InputError
from verdictpad.problems.doubt import Doubt
from verdictpad.problems.hunches import Hunches
from verdictpad.problems.ladder import SMALL_MAGNITUDE, plan
from verdictpad.problems.picture import picture_of
from verdictpad.problems.problem import Guesses, Input, Problem, Recipe, Sample, whole_text
from verdictpad.proving.figure import Scene
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Progress, Source
from verdictpad.wording import quoted, sentence

_LONGEST_EVIDENCE = 20_000
"""Characters. Longer tests take too long to read again for each hunch."""
_LONGEST_VARIED = 2000
_READABLE_SIZE = 12
_LONGEST_EXAMPLE = 300
_LONGEST_DRAWN = 5000
_SIZED_KINDS = {
    "tiny": (3, 3, "a few small values: catches wrong base cases"),
    "medium": (200, None, "some hundreds of items: catches what needs room to go wrong"),
    "largest": (None, None, "the largest size: catches slow code, overflow and short arrays"),
}
"""Each with its size and magnitude."""


class FormatProblem(Problem):
    has_format = True

    def __init__(self, text: str, samples: Sequence[Sample] = (), kept: Sequence[Sample] = ()) -> None:
        super().__init__(text, samples, kept)
        self.format = parse(text)

    @cached_property
    def _hunches(self) -> Hunches:
        short = (sample.input for sample in self.samples if sample.size <= _LONGEST_EVIDENCE)
        valid = [text for text in short if not self.refusal(text)]
        return Hunches(self.format_text, self.format, valid, self.checks.assumed_names)

    def read(self, source: Source) -> Input:
        try:
            return Input(validate(self.format, whole_text(source)))
        except BrokenCondition as broken:
            return Input(broken.laid_out, breach=sentence(str(broken)))

    def validate(self, source: Source) -> None:
        validate(self.format, whole_text(source))

    def sample_inputs(self) -> Iterator[Input]:
        for sample in () if self.settings.tests_are_valid else self.samples:
            try:
                validate(self.format, sample.input)
            except InputError as error:
                hint = error.hint or "Mend the format, or else the sample."
                raise InputError(f"the format refuses the sample {quoted(sample.name)}: {error}", hint=hint) from error
        return super().sample_inputs()

    def doubt_about(self, text: str) -> Doubt | None:
        return self._hunches.doubt_about(text)

    def count_cases(self, text: str) -> int:
        count = case_count(self.format)
        return count_cases(self.format, count, text) if count and not self.refusal(text) else 1

    def keep_cases(self, text: str, kept: range) -> str | None:
        count = case_count(self.format)
        return keep_cases(self.format, count, text, kept) if count else None

    def plan(self, seed: int, sources: Sequence[str] = ()) -> list[Recipe]:
        short = (sample.input for sample in self.samples if sample.size <= _LONGEST_VARIED)
        return plan(
            self.format, self._hunches.format, seed, [text for text in short if not self.refusal(text)], sources
        )

    def unreached(self, ends: Set[str]) -> list[str]:
        return unreached(self.format, ends)

    def shrink(self, text: str) -> Guesses:
        return shrink(self._hunches.kept_by(text) or self.format, text)

    def pieces(self, text: str) -> Iterator[str]:
        return pieces(self.format, text)

    def examples(self) -> list[str]:
        """A few small inputs, to show what the format allows."""
        made = (generate(self.format, seed, "random", 4, magnitude) for seed, magnitude in enumerate((10, 100, None)))
        return list(
            dict.fromkeys(text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE]}…" for text in made)
        )

    def picture(self, source: Source) -> Scene | None:
        text = Text(source).read(_LONGEST_DRAWN + 1)
        return picture_of(shape(self.format, text)) if len(text) <= _LONGEST_DRAWN else None

    def kinds(self) -> dict[str, str]:
        sized = {name: catches for name, (_, _, catches) in _SIZED_KINDS.items()}
        joined = "the most varied input that is still small, for a single run by hand"
        return {"tiny": "", **styles(self.format), JOINED: joined} | sized

    def _generate(self, kind: str, seed: int, show: Progress | None) -> Iterator[bytes]:
        if kind in _SIZED_KINDS:
            yield generate(self.format, seed, "random", *_SIZED_KINDS[kind][:2]).encode()
        elif kind == JOINED:
            style = "many-cases" if "many-cases" in styles(self.format) else "random"
            yield generate(self.format, seed, style, _READABLE_SIZE, SMALL_MAGNITUDE).encode()
        else:
            yield generate(self.format, seed, kind, _READABLE_SIZE).encode()
