"""The right output for an input, and how a program's output compares with it, word by word."""

import math
import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from verdictpad.checking.comparison import Result
from verdictpad.format.model import Settings
from verdictpad.messages import Place
from verdictpad.wording import plural, quoted

DEFAULT_TOLERANCE = 1e-6

_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_INTEGER = re.compile(r"[+-]?\d{1,300}", re.ASCII)
_YES_OR_NO = {"yes", "no", "possible", "impossible"}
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
    is_about_case: bool = False
    """Whether the first difference is one of letter case alone."""
    is_surely_wrong: bool = False
    """Even if several answers are right: the output is empty, or says yes where the answer says no."""
    is_unsettled: bool = False
    """The two agree as far as the shorter goes, and it is not known where the answer ends."""

    def report(self) -> str:
        return " ".join(filter(None, (self.summary, self.difference.text if self.difference else "", self.caveat)))


class Answer:
    def __init__(self, text: str, settings: Settings) -> None:
        self.text = text
        self._settings = settings
        tolerances = settings.tolerance, settings.absolute_tolerance, settings.relative_tolerance
        self._has_tolerance = any(each is not None for each in tolerances)

    def compare(self, output: str, *, is_printed: bool = False) -> Match:
        """Letter case counts, as on a judge, if a program printed the output. If a person typed it, that is layout."""
        minds_spacing = self._settings.spacing == "exact" and is_printed
        if output == self.text or (_lines(output) == _lines(self.text) and not minds_spacing):
            return Match("match", "Match: the output is right.")
        expected, given = self.text.split(), output.split()
        layout, is_inexact = set(), False
        for position, (right, word) in enumerate(zip_longest(expected, given, fillvalue="")):
            if right == word:
                continue
            if self._is_close(right, word):
                is_inexact = True
            elif right.lower() != word.lower() or (is_printed and not self._settings.ignores_case):
                return self._differs(output, position, len(expected), len(given))
            elif not self._settings.ignores_case:
                layout.add("letter case")
        if minds_spacing and (difference := _difference_in_spacing(self.text, output)):
            return Match("differ", "Differs from the answer in its spacing.", difference)
        if _spacing(output) != _spacing(self.text) and self._settings.spacing != "any":
            layout.add("spacing")
        caveat = ""
        if is_inexact and not self._has_tolerance:
            caveat = (
                "Numbers were allowed to differ by 1e-6. If the judge's tolerance is another, put it in the format."
            )
        if not layout:
            how = "within the tolerance" if is_inexact else "in a layout that is allowed"
            return Match("match", f"Match: the output is right, {how}.", caveat=caveat)
        summary = f"Same words, different layout: {' and '.join(sorted(layout))}. A strict judge may reject this."
        return Match("layout", summary, caveat=caveat)

    def differs(self, right: str, given: str) -> bool:
        """Whether a part of an output differs from that part of the answer."""
        return right != given and Answer(right, self._settings).compare(given).result == "differ"

    def _is_close(self, right: str, word: str) -> bool:
        """Unless a tolerance is stated, only a number that the answer writes with a point or an exponent is inexact."""
        settings = self._settings
        is_exact = not self._has_tolerance and (settings.compares_as_text or right.lstrip("+-").isdigit())
        if is_exact or not (_NUMBER.fullmatch(right) and _NUMBER.fullmatch(word)):
            return False
        both = settings.tolerance or (0 if self._has_tolerance else DEFAULT_TOLERANCE)
        exact, value = (int(each) if _INTEGER.fullmatch(each) else float(each) for each in (right, word))
        allowed = max(settings.absolute_tolerance or both, (settings.relative_tolerance or both) * abs(exact))
        # The slack is for rounding in this subtraction, where the two differ by exactly the tolerance.
        return math.isfinite(exact) and abs(value - exact) <= allowed * (1 + 1e-9)

    def _differs(self, output: str, position: int, expected_words: int, given_words: int) -> Match:
        (right, right_place), (word, place) = _word_at(self.text, position), _word_at(output, position)
        if not right_place:
            text = f"The output goes on with {quoted(word)}, where it should end."
        elif not place:
            ended = "has ended" if given_words else "is empty"
            text = f"At line {right_place.line}: expected {quoted(right)}, but the output {ended}."
        else:
            text = f"At line {place.line}, column {place.column}: expected {quoted(right)}, found {quoted(word)}."
        if right.lower() == word.lower():
            text += " A judge minds letter case, unless the statement says that it does not."
        summary = f"Differs: the output has {plural(given_words, 'word')}, and the answer has {expected_words:,}."
        if given_words == expected_words:
            summary = "Differs from the answer."
        is_sure = not given_words or (right.lower() != word.lower() and {right.lower(), word.lower()} <= _YES_OR_NO)
        return Match(
            "differ",
            summary,
            Difference(text, right_place, place),
            is_about_case=right.lower() == word.lower(),
            is_surely_wrong=is_sure,
        )


class OpenEndedAnswer(Answer):
    """A sample's output in a plain text, where nothing marks the start of the prose that follows it."""

    def compare(self, output: str, *, is_printed: bool = False) -> Match:
        match = super().compare(output, is_printed=is_printed)
        right, given = map("\n".join, zip(*zip(_lines(self.text), _lines(output), strict=False), strict=True))
        start = Answer(right, self._settings).compare(given, is_printed=is_printed)
        return replace(match, is_unsettled=match.result == "differ" and start.result != "differ")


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


def _difference_in_spacing(answer: str, output: str) -> Difference | None:
    pairs = zip_longest(*(_WORD.sub("x", text).splitlines(keepends=True) for text in (answer, output)))
    line = next((number for number, (right, given) in enumerate(pairs, 1) if right != given), None)
    return Difference(f"At line {line}: the spaces or line breaks differ, and this judge minds them.") if line else None


def _word_at(text: str, position: int) -> tuple[str, Place | None]:
    if not (found := next(islice(_WORD.finditer(text), position, None), None)):
        return "", None
    start = Place(1, 1).after(text[: found.start()])
    return found[0], Place(start.line, start.column, len(found[0]))
