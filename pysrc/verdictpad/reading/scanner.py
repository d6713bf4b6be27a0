"""The careful path: the numbers in a piece of untidy text, up to the first thing that is not surely one."""

import re
from typing import NamedTuple

from verdictpad.packed import pack
from verdictpad.reading.characters import FILLER, blank, simplified
from verdictpad.rows import Numbers

MOST_DIGITS = 1000

# 1,024 and 1,000,000, but not 1,5,500; and a zero that leads a group, as in 1,00,000.
_GROUPED = (
    r"(?<![\d,])[-+]?(?:[1-9]\d{0,2}(?:,\d{3}){1,333}(?!,?\d)|\d{1,3}(?:,\d{1,3}){0,5},0\d{1,2}(?!\d)(?:,\d{3})?)"
)
_BRACKETED_OR_GROUPED = re.compile(rf"\([^()\n]*|({_GROUPED})")
_OPEN_BRACKET = re.compile(r".*([()\n])", re.DOTALL)
_SEPARATORS = str.maketrans("(),;", "    ")
_FILLER_BESIDE = re.compile(rf"(?<!\S){FILLER}{{1,99}}|{FILLER}{{1,99}}(?!\S)")
_NOT_A_NUMBER = re.compile(rf"(?<!\S)(?![-+]?\d{{1,{MOST_DIGITS}}}(?!\S))\S{{1,{MOST_DIGITS + 2}}}")


class Scan(NamedTuple):
    numbers: Numbers
    clean: str
    """The numbers in the columns where they stood, with only whitespace between."""
    obstacle: tuple[int, int] | None
    """The span of what ended the scan early."""
    bracketed: bool
    """Whether a bracket is open at the end. A line's end closes it."""


def scan(text: str, bracketed: bool = False) -> Scan:
    if (packed := pack(text)) is not None:
        return Scan(packed, text, None, bracketed and "\n" not in text)
    return scan_carefully(text, bracketed)


def scan_carefully(text: str, bracketed: bool = False) -> Scan:
    plain = simplified(text)
    clean = plain.translate(_SEPARATORS)
    if FILLER in clean:
        clean = _FILLER_BESIDE.sub(blank, clean)
    obstacle = _grouped_digits(plain, bracketed)
    packed = None if obstacle else pack(clean)
    if packed is None and (word := _NOT_A_NUMBER.search(clean)) and (not obstacle or word.start() < obstacle[0]):
        obstacle = word.span()
    if obstacle:
        clean = clean[: obstacle[0]]
    if last := _OPEN_BRACKET.match(plain):
        bracketed = last[1] == "("
    return Scan(packed or list(map(int, clean.split())), clean, obstacle, bracketed)


def _grouped_digits(plain: str, bracketed: bool) -> tuple[int, int] | None:
    """The first stretch outside brackets whose commas could be either within a number or between numbers."""
    if "," not in plain:
        return None
    for match in _BRACKETED_OR_GROUPED.finditer(("(" if bracketed else " ") + plain):
        if match[1]:
            return match.start() - 1, match.end() - 1
    return None
