"""The right output for an input, and how a program's output compares with it, word by word."""

import math
import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import islice, zip_longest

from verdictpad.checking.comparison import Result
from verdictpad.messages import Place
from verdictpad.wording import plural, quoted

DEFAULT_TOLERANCE = 1e-6

_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_WORD = re.compile(r"\S+")


@dataclass(frozen=True)
class Difference:
    text: str
    expected: Place | None = None
    """The stretch to mark in the answer."""
    output: Place | None = None


@dataclass(frozen=True)
class Match:
    """What comparing an output with an answer showed."""

    result: Result
    summary: str
    difference: Difference | None = None
    query: int | None = None
    """A puzzle's first wrong or missing verdict."""
    caveat: str = ""

    def report(self) -> str:
        return " ".join(filter(None, (self.summary, self.difference.text if self.difference else "", self.caveat)))


class Answer:
    def __init__(self, text: str, tolerance: float | None = None) -> None:
        self.text = text
        self._tolerance = tolerance

    def compare(self, output: str) -> Match:
        if _lines(output) == _lines(self.text):
            return Match("match", "Match: the output is right.")
        expected, given = self.text.split(), output.split()
        layout, is_inexact = set(), False
        for position, (right, word) in enumerate(zip_longest(expected, given, fillvalue="")):
            if right == word:
                continue
            if self._is_close(right, word):
                is_inexact = True
            elif right.lower() == word.lower():
                layout.add("letter case")
            else:
                return self._differs(output, position, len(expected), len(given))
        if _spacing(output) != _spacing(self.text):
            layout.add("spacing")
        caveat = ""
        if is_inexact and self._tolerance is None:
            caveat = (
                "Numbers were allowed to differ by 1e-6. If the judge's tolerance is another, put it in the format."
            )
        if not layout:
            return Match("match", "Match: the output is right, within the tolerance.", caveat=caveat)
        summary = f"Same words, different layout: {' and '.join(sorted(layout))}. A strict judge may reject this."
        return Match("layout", summary, caveat=caveat)

    def differs(self, right: str, given: str) -> bool:
        """Whether a part of an output differs from that part of the answer."""
        return right != given and Answer(right, self._tolerance).compare(given).result == "differ"

    def _is_close(self, right: str, word: str) -> bool:
        """Only a number that the answer writes with a point or an exponent may be inexact."""
        if not (_NUMBER.fullmatch(right) and _NUMBER.fullmatch(word)) or right.lstrip("+-").isdigit():
            return False
        tolerance = DEFAULT_TOLERANCE if self._tolerance is None else self._tolerance
        exact, value = float(right), float(word)
        # The slack is for rounding in this subtraction, where the two differ by exactly the tolerance.
        return math.isfinite(exact) and abs(value - exact) <= tolerance * max(1, abs(exact)) * (1 + 1e-9)

    def _differs(self, output: str, position: int, expected_words: int, given_words: int) -> Match:
        (right, right_place), (word, place) = _word_at(self.text, position), _word_at(output, position)
        if not right_place:
            text = f"The output goes on with {quoted(word)}, where it should end."
        elif not place:
            ended = "has ended" if given_words else "is empty"
            text = f"At line {right_place.line}: expected {quoted(right)}, but the output {ended}."
        else:
            text = f"At line {place.line}, column {place.column}: expected {quoted(right)}, found {quoted(word)}."
        summary = f"Differs: the output has {plural(given_words, 'word')}, and the answer has {expected_words:,}."
        if given_words == expected_words:
            summary = "Differs from the answer."
        return Match("differ", summary, Difference(text, right_place, place))


class ComparedLines:
    """A comparison, told line by line as a puzzle's is told verdict by verdict. Lines count from 1."""

    def __init__(self, answer: Answer, output: str, match: Match) -> None:
        self.match = match
        self.given, expected = output.rstrip().splitlines(), answer.text.rstrip().splitlines()
        self.differing: list[int] = []
        self.wrong = self.missing = self.extra = 0
        # A checker names no place, since a line may differ from the answer's and be right.
        if match.difference and (match.difference.expected or match.difference.output):
            pairs = enumerate(zip_longest(expected, self.given[: len(expected)], fillvalue=""), 1)
            self.differing = [number for number, (right, line) in pairs if answer.differs(right, line)]
            self.wrong = sum(number <= len(self.given) for number in self.differing)
            self.missing, self.extra = len(self.differing) - self.wrong, max(0, len(self.given) - len(expected))

    def next_difference(self, after: int = 0) -> int | None:
        """Goes round to the first after the last."""
        return self.differing[bisect_right(self.differing, after) % len(self.differing)] if self.differing else None


def _lines(text: str) -> list[str]:
    """Without the spaces at their ends, or blank lines after the last, which no judge minds."""
    return [line.rstrip(" \t\r") for line in text.rstrip(" \t\r\n").split("\n")]


def _spacing(text: str) -> str:
    return _WORD.sub("x", "\n".join(_lines(text)))


def _word_at(text: str, position: int) -> tuple[str, Place | None]:
    if not (found := next(islice(_WORD.finditer(text), position, None), None)):
        return "", None
    start = Place(1, 1).after(text[: found.start()])
    return found[0], Place(start.line, start.column, len(found[0]))
