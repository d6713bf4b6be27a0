"""What to tell someone whose input holds a word that is not a number."""

import re

from verdictpad.reading.characters import FILLER, simplified
from verdictpad.reading.scanner import MOST_DIGITS

NOT_TEXT = r"[\x00-\x08\x0e-\x19\x1c-\x1f\x7f]|%PDF-"
MARKUP = r"</?[A-Za-z!?][\w:-]*(?=[\s/>]|$)|\\rtf|&\w+;"

_HINTS = (
    (rf".*(?:{NOT_TEXT})", "This looks like a binary file. Save the input as plain text."),
    (rf".*(?:{MARKUP}|&#?\w+$)", "This looks like markup. Copy the text as it is shown, not its source."),
    (rf"[-+]?\d{{{MOST_DIGITS + 1}}}", f"A number may have at most {MOST_DIGITS:,} digits."),
    (r"[-+]?\d+,\d", "This could be one number or several. Remove the commas, or put a space after each."),
    (
        r"[-+]?[\d.]+[eE][-+]?\d+$",
        "Scientific notation may have lost digits. Write them all out; in a spreadsheet, format the cells as text.",
    ),
    (r"[-+]?\d*\.\d", "Only whole numbers are read. Write it without a point."),
    (r"[-+]?\d+(?:\^|\*|×|[⁰¹²³⁴-⁹])", "Arithmetic is not worked out. Write the number in full."),
    (r"[-+]?\d+[-+]\d", "If these are two numbers, put a space between them."),
    (r"[-+]$", "A sign must touch the digits of its number."),
    (rf"[-+\d]+{FILLER}+\d", "A stray character splits this number. Delete it, or put a space in its place."),
    (r"(?=.*\d)[-+]?[\dOoIl]+$", "Is a letter standing in for the digit 0 or 1?"),
    (r"#|//", "Comments are skipped only before the first number."),
)


def hint_for(word: str) -> str:
    plain = simplified(word)
    found = (hint for pattern, hint in _HINTS if re.match(pattern, plain))
    return next(found, "From the first number on, an input may hold only whole numbers.")
