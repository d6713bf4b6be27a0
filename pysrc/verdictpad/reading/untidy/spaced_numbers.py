"""Finds numbers such as "1 000 000". The reader takes each for several, and would blame a count."""

import re
from itertools import pairwise

from verdictpad.messages import Fix, Place
from verdictpad.reading.document import Document

_SPACED = re.compile(r"(?<!\S)[-+]?[1-9]\d{0,2}(?: \d{3})+(?!\S)")


def spaced_numbers(document: Document, text: str) -> list[re.Match[str]]:
    """Those that have a group that starts with 0, which can hardly be anything else. If there are none, all."""
    clean = "".join(block.scan.clean for block in document.blocks())
    # The clean text has a space for a comma too.
    found = [each for each in _SPACED.finditer(clean) if len(text[slice(*each.span())].split()) == len(each[0].split())]
    return list(filter(has_padded_group, found)) or found


def has_padded_group(number: re.Match[str]) -> bool:
    return " 0" in number[0]


def place_of(number: re.Match[str]) -> Place:
    start = Place(1, 1).after(number.string[: number.start()])
    return Place(start.line, start.column, len(number[0]))


def joining(numbers: list[re.Match[str]], text: str) -> Fix:
    """One edit that takes the spaces out of them all."""
    start, stop = place_of(numbers[0]), numbers[-1].end()
    gaps = [text[one.end() : other.start()] for one, other in pairwise(numbers)]
    joined = "".join(number[0].replace(" ", "") + gap for number, gap in zip(numbers, [*gaps, ""], strict=True))
    return Fix("Remove the spaces", Place(start.line, start.column, stop - numbers[0].start()), joined)
