"""The numbers in a piece of text, up to the first word that is not surely a number."""

import re
from typing import NamedTuple

from verdictpad.packed import pack
from verdictpad.reading.characters import FILLER, SEPARATORS, blank, simplified
from verdictpad.rows import Numbers

MOST_DIGITS = 1000

NUMBER = rf"[-+]?\d{{1,{MOST_DIGITS}}}"

_BRACKETED_OR_GROUPED = re.compile(
    r"""
      \( [^()\n]*                                # Inside brackets, commas always separate.
    | (?<![\d,]) (?P<grouped> [-+]? (?:
          [1-9]\d{0,2} (?:,\d{3}){1,333} (?!,?\d)                    # 1,024 or 1,000,000, but not 1,500,5
        | \d{1,3} (?:,\d{1,3}){0,5} ,0\d{1,2} (?!\d) (?:,\d{3})?     # a group that starts with 0: 1,00,000
      ))
    """,
    re.VERBOSE,
)
_LAST_BRACKET = re.compile(r".*([()\n])", re.DOTALL)
_SEPARATORS_TO_SPACES = str.maketrans(dict.fromkeys(SEPARATORS, " "))
_FILLER_BESIDE_WORD = re.compile(rf"(?<!\S){FILLER}{{1,99}}|(?<!{FILLER}){FILLER}{{1,99}}+(?!\S)")
_NOT_A_NUMBER = re.compile(
    rf"""
    (?<!\S) (?!{NUMBER}(?!\S))    # At the start of a word that is not a number,
    \S{{1,{MOST_DIGITS + 2}}}     # take enough of it to tell that it is too long for one.
    """,
    re.VERBOSE,
)


class Scan(NamedTuple):
    numbers: Numbers
    clean: str
    """The numbers in the columns where they stood, with only whitespace between."""
    obstacle: tuple[int, int] | None
    """The span of what ended the scan early."""
    bracketed: bool
    """Whether a bracket is open at the end. A line's end closes it."""


def scan(text: str, bracketed: bool = False) -> Scan:
    """Small plain numbers between plain spaces are packed all at once. Any other text takes the slower way."""
    if (packed := pack(text)) is not None:
        return Scan(packed, text, None, bracketed and "\n" not in text)
    return scan_carefully(text, bracketed)


def only_words(plain: str) -> str:
    """Simplified text, with spaces in the place of separators and of the quotes around words."""
    words = plain.translate(_SEPARATORS_TO_SPACES)
    return _FILLER_BESIDE_WORD.sub(blank, words) if FILLER in words else words


def scan_carefully(text: str, bracketed: bool = False) -> Scan:
    plain = simplified(text)
    clean = only_words(plain)
    obstacle = ambiguous_commas(plain, bracketed)
    packed = None if obstacle else pack(clean)
    if packed is None and (word := _NOT_A_NUMBER.search(clean)) and (not obstacle or word.start() < obstacle[0]):
        obstacle = word.span()
    if obstacle:
        clean = clean[: obstacle[0]]
    if last := _LAST_BRACKET.match(plain):
        bracketed = last[1] == "("
    return Scan(packed or list(map(int, clean.split())), clean, obstacle, bracketed)


def ambiguous_commas(plain: str, bracketed: bool = False) -> tuple[int, int] | None:
    """The first stretch outside brackets whose commas could be either within a number or between numbers."""
    if "," not in plain:
        return None
    for match in _BRACKETED_OR_GROUPED.finditer(("(" if bracketed else " ") + plain):
        if match["grouped"]:
            return match.start() - 1, match.end() - 1
    return None
