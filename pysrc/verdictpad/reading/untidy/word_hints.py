"""What to tell someone whose input holds a word that is not a number."""

import re
from collections.abc import Iterator

from verdictpad.messages import Fix, Place
from verdictpad.reading.characters import FILLER, SOFT_HYPHEN, simplified
from verdictpad.reading.document import Word
from verdictpad.reading.scanner import MOST_DIGITS
from verdictpad.reading.untidy.lines import BINARY, MARKUP
from verdictpad.wording import quoted

_HINTS = (
    (rf".*(?:{BINARY})", "This looks like a binary file. Save the input as plain text."),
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
    (SOFT_HYPHEN, "This invisible soft hyphen may have been a minus sign. Put one in its place, or delete it."),
    (
        rf"[-+\d]+[{FILLER}{SOFT_HYPHEN}]+\d",
        "A stray character splits this number. Delete it, or put a space in its place.",
    ),
    (r"(?=.*\d)[-+]?[\dOoIl]+$", "Was a letter typed in place of the digit 0 or 1?"),
    (r".*\\n", "This looks like a string in a program. Put a real line break in the place of each \\n."),
    (r"#|//", "Comments are skipped only on lines before or after the input, not among its numbers."),
)
_GENERAL_HINT = "An input may hold only whole numbers. Other text is skipped only on lines before it or after it."

# A pattern in a plain word, and what its writer may have meant by it.
_RESPELLINGS = (
    (",", ""),
    (r",(?!0\d)", ", "),
    (SOFT_HYPHEN, "-"),
    (f"[{FILLER}{SOFT_HYPHEN}]", ""),
    (rf"(?<=\d)[{FILLER}{SOFT_HYPHEN}]+", " "),
    (r"(?<=\d)\.(?!000$)0*$", ""),  # In many countries, 1.000 is a thousand.
    (r"(?<=\d)(?=[-+]\d)", " "),
    ("[Oo]", "0"),
    ("I|l(?!l*$)", "1"),  # In C, 5ll is 5.
)


def word_hint(word: Word) -> str:
    plain = simplified(word.text)
    return next((hint for pattern, hint in _HINTS if re.match(pattern, plain)), _GENERAL_HINT)


def word_fixes(word: Word, line: str) -> Iterator[Fix]:
    """Edits that may turn the word into a number. `line` is the line that holds it.

    Only a comment is ever deleted: any other word may change the number beside it, as a sign or "million" does.
    """
    plain = simplified(word.text)
    if re.search(r"\d", plain):
        for meant in dict.fromkeys(re.sub(pattern, replacement, plain) for pattern, replacement in _RESPELLINGS):
            if meant != plain:
                yield Fix(f"Change it to {quoted(meant)}", word.place, meant)
    elif re.fullmatch(r"(?:#|//)\D*", comment := line[word.place.column - 1 :].rstrip()):
        yield Fix(f"Delete {quoted(comment)}", Place(word.place.line, word.place.column, len(comment)), "")
