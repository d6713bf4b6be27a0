"""Explains an error with a hint, the edit that would fix it, and the other puzzles that accept the text."""

from collections.abc import Sequence

from verdictpad.messages import Fix, InputError
from verdictpad.puzzle import Puzzle
from verdictpad.reading.document import Document
from verdictpad.reading.reader import NumbersError, Reader, WordError, accepts
from verdictpad.reading.source import Source
from verdictpad.reading.untidy.count_hints import count_hint
from verdictpad.reading.untidy.readings import Reading, reading_of, studied_text
from verdictpad.reading.untidy.row_errors import row_error
from verdictpad.reading.untidy.spaced_numbers import has_padded_group, joining, place_of, spaced_numbers
from verdictpad.reading.untidy.word_hints import word_fixes, word_hint
from verdictpad.wording import quoted


def diagnosed(error: InputError, reader: Reader, reading: Reading, alternatives: Sequence[Puzzle]) -> InputError:
    """The error to show, given the one that stopped `reader`. A fix is offered if it alone makes the text valid."""
    document = reader.document
    text = studied_text(document)
    fixes: list[Fix] = []
    if isinstance(error, NumbersError):
        error, fixes = _explained(error, reader, text)
    elif isinstance(error, WordError) and (word := document.obstacle):
        error.hint = word_hint(word)
        if text:
            fixes += word_fixes(word, text.split("\n")[word.place.line - 1])
        elif word.text.isalpha():
            error.hint = "In a text this long, Verdictpad skips only titles before the input and an output after it."
    elif text and _starts_with_verdict(reader.puzzle, text):
        error.hint = "This looks like an output. The input is the numbers that the program reads."
    if gutter := reading.gutter_fix:
        error.hint = f"{gutter.label} if they were copied with the text, from line {gutter.place.line} on. {error.hint}"
        fixes.insert(0, gutter)
    if text is not None:
        cures = [fix for fix in dict.fromkeys(fixes) if _is_valid(reader.puzzle, _edited(text, fix))]
        error.fixes = cures if len(cures) == 1 else []
        error.valid_for = [other.name for other in alternatives if _is_valid(other, text)]
    elif isinstance(error, NumbersError):
        error.valid_for = [other.name for other in alternatives if accepts(other, document)]
    error.notes = reading.notes
    return error


def _explained(error: NumbersError, reader: Reader, text: str | None) -> tuple[InputError, list[Fix]]:
    """The best error for numbers that do not fit the puzzle, and the edits that may have been meant."""
    fixes: Sequence[Fix] = ()
    if in_row := row_error(reader, error):
        error = in_row
    else:
        error.hint, fixes = count_hint(reader, error)
    if not text or not (spaced := spaced_numbers(reader.document, text)):
        return error, [*fixes]
    fix, first = joining(spaced, text), spaced[0]
    is_cure, is_padded = _is_valid(reader.puzzle, _edited(text, fix)), has_padded_group(first)
    if is_cure and is_padded:
        fault = f"spaces split {quoted(first[0])} into {len(first[0].split())} numbers"
        return NumbersError(fault, place_of(first), "Write a number with no spaces between its digits."), [fix]
    if is_cure or is_padded:
        line = place_of(first).line
        error.hint = f"If {quoted(first[0])} on line {line} is one number, remove its spaces. {error.hint}".rstrip()
        return error, []
    return error, [*fixes]


def _starts_with_verdict(puzzle: Puzzle, text: str) -> bool:
    return text.lstrip().partition("\n")[0].strip() in puzzle.verdicts


def _edited(text: str, fix: Fix) -> str:
    start = len(text) - len(text.split("\n", fix.place.line - 1)[-1]) + fix.place.column - 1
    return text[:start] + fix.text + text[start + fix.place.length :]


def _is_valid(puzzle: Puzzle, text: str) -> bool:
    source = Source.of(text)
    if accepts(puzzle, Document(source)):
        return True
    try:
        reading = reading_of(puzzle, text)
    except InputError:
        return False
    return reading.fits and accepts(puzzle, Document(source, mask=reading.mask))
