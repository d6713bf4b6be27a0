"""Tells whether a line is a title, a comment or data. Each function takes a line of `Outline.words`."""

import re

from verdictpad.reading.characters import FILLER, SOFT_HYPHEN
from verdictpad.reading.scanner import NUMBER

BINARY = r"[\x00-\x08\x0e-\x19\x1c-\x1f\x7f]|%PDF-"
MARKUP = r"(?<!<)</?[A-Za-z!?][\w:-]*+(?=[\s/>]|$)|\\rtf|&\w++;"
NOT_PROSE = f"{BINARY}|{MARKUP}"
COMMENT = r" *+(?:#|//)"
_ASSIGNMENT = rf"(?!(?<=\d\d):\d\d)[=:][ *_{FILLER}]{{0,99}}+"
"""What marks the next number as data, in "T = 2" or "Cases: 2". The colon of a time such as 10:03 does not."""

_NUMBER_IN_TITLE = re.compile(
    rf"""
    (?P<assigned> {_ASSIGNMENT} )?
    (?P<number> [-+{SOFT_HYPHEN}]? \.? \d[-./\d]*+ )
    (?P<ends_title> (?= [ *_]*+ (?::|$) ) )?     # "Sample 1" or "Test 1: …"
    """,
    re.VERBOSE,
)
_STARTS_WITH_NUMBER = re.compile(r"[\W_]*+\d")
_ASSIGNED_VALUE = re.compile(rf"{_ASSIGNMENT}[-+]?\d[-+\d ]*+$")
_LETTER = re.compile(r"[^\W\d_]")
_LETTER_UNLIKE_A_DIGIT = re.compile(r"[^\W\d_OoIl]")
_DIGIT = re.compile(r"\d")


def has_letter(text: str) -> bool:
    return bool(_LETTER.search(text))


def ends_with_value(line: str) -> bool:
    """As in "T = 2"."""
    return bool(_ASSIGNED_VALUE.search(line))


def data_start(line: str) -> int | None:
    """The offset of the first number that is data and not part of a title: 6 for "Input 2 6 7", None for "Input 2"."""
    if re.match(COMMENT, line):
        return None
    if _STARTS_WITH_NUMBER.match(line):
        return 0
    found = (each for each in _NUMBER_IN_TITLE.finditer(line) if each["assigned"] or each["ends_title"] is None)
    return next((each.start("number") for each in found), None)


def resembles_number(word: str) -> bool:
    """Such as "2.5", "1e5" or "1OO"."""
    return bool(_DIGIT.search(word)) and len(_LETTER_UNLIKE_A_DIGIT.findall(word)) <= 1


def is_mistyped_row(line: str) -> bool:
    """Whether it would be all numbers but for a typo, as "1O" or "l2 5 5". A time or a date is not."""
    words = line.split()
    has_typo = not all(re.fullmatch(NUMBER, word) for word in words)
    return has_typo and all(map(resembles_number, words)) and not re.search("[:/]", line)


def resembles_data(line: str) -> bool:
    """Whether it could be a count or a row with something wrong in it: "3 rows", "king 5 5", "Enter n: 3"."""
    if re.match(COMMENT, line) or re.search("[≤≥]|<=", line):
        return False
    words = [word for word in line.split() if re.search(r"\w", word)]
    numbers = sum(map(resembles_number, words))
    return bool(_STARTS_WITH_NUMBER.match(line) or ends_with_value(line) or numbers >= max(1, len(words) - 1))
