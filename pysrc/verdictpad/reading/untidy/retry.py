"""Tries other readings of a text that did not read as it stands."""

from collections.abc import Callable, Sequence

from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle
from verdictpad.reading.document import Document
from verdictpad.reading.reader import Reader
from verdictpad.reading.untidy.diagnosis import diagnosed
from verdictpad.reading.untidy.readings import Reading, next_reading


def retry(read: Callable[[Reader], None], reader: Reader, error: InputError, alternatives: Sequence[Puzzle]) -> Reading:
    """`read(reader)` raised `error`. Returns the first reading for which it succeeds, or raises the last error."""
    puzzle, document = reader.puzzle, reader.document
    failed = None
    while reading := next_reading(puzzle, reader.document, failed):
        reader = Reader(puzzle, Document(document.source, document.block_size, reading.mask))
        try:
            read(reader)
        except InputError as next_error:
            failed, error = reading, next_error
        else:
            return reading
    raise diagnosed(error, reader, failed or Reading(), alternatives) from None
