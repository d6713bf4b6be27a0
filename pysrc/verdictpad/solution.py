"""Solving an input, and finding the way back from any verdict to its query."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verdictpad.messages import InputError, Message, Place
from verdictpad.puzzle import Puzzle, Row
from verdictpad.reading.document import Document
from verdictpad.reading.pieces import BLOCK_SIZE, Text
from verdictpad.reading.reader import Reader
from verdictpad.reading.source import Source
from verdictpad.rows import Rows
from verdictpad.wording import plural

_LINES_PER_CHUNK = 50_000


@dataclass(frozen=True)
class Query:
    number: int
    """Counted from 1 through the whole input, as users see it."""
    case: int
    name: str
    row: Row
    place: Place
    verdict: str


@dataclass(frozen=True)
class WholeSample:
    """The two halves of a text that holds an input and then its output."""

    input: str
    output: str


class Solution:
    """The verdicts of one input, a byte each. The source must stay open for as long as queries are looked up."""

    def __init__(
        self, puzzle: Puzzle, source: Source, block_size: int = BLOCK_SIZE, alternatives: Sequence[Puzzle] = ()
    ) -> None:
        """If the input does not fit the puzzle, the error names those `alternatives` that it does fit."""
        self.puzzle = puzzle
        self.whole_sample: WholeSample | None = None
        reader = Reader(puzzle, Document(source, block_size))
        try:
            self._solve(reader)
        except InputError as error:
            from verdictpad.reading.untidy.retry import retry  # A clean input should not wait for this import.

            reading = retry(self._solve, reader, error, alternatives)
            self.messages[:0] = reading.notes
            self.whole_sample = WholeSample(reading.input, reading.output) if reading.output else None

    def _solve(self, reader: Reader) -> None:
        """Solves each case as it is read. Whatever an earlier attempt left is replaced."""
        self.document = reader.document
        self.codes = bytearray()
        self._queries_before = array("q")
        self._table_starts = reader.table_starts
        for tables in reader.cases():
            self._queries_before.append(len(self.codes))
            self.codes += self.puzzle.solve(*tables)
        self.messages: list[Message] = reader.warnings()

    @property
    def text(self) -> Text:
        return self.document.text

    def __len__(self) -> int:
        return len(self.codes)

    def output(self) -> Iterator[bytes]:
        """Exactly what the judge expects, in chunks."""
        lines = [f"{verdict}\n".encode() for verdict in self.puzzle.verdicts]
        for start in range(0, len(self), _LINES_PER_CHUNK):
            yield b"".join([lines[code] for code in self.codes[start : start + _LINES_PER_CHUNK]])

    def query(self, number: int) -> Query:
        if not 1 <= number <= len(self):
            raise InputError(f"there is no query {number}: this input has {plural(len(self), 'verdict')}")
        puzzle, table = self.puzzle, self.puzzle.queries
        case = bisect_right(self._queries_before, number - 1) - 1
        position = number - 1 - self._queries_before[case]
        start = self._table_starts[(case + 1) * len(puzzle.tables) - 1] + 1 + position * table.width
        place = self.document.word(start).place
        row = tuple(map(self.document.number, range(start, start + table.width)))
        name = puzzle.name_row(table, position, case)
        return Query(number, case, name, row, place, puzzle.verdicts[self.codes[number - 1]])

    def context(self, case: int) -> list[Rows]:
        """A case's tables before its queries, read afresh."""
        start = self._table_starts[case * len(self.puzzle.tables)]
        return Reader(self.puzzle, self.document, start).case(case)[:-1]
