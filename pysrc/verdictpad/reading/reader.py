"""Groups a document's numbers into a puzzle's cases, tables and rows, and checks each against its limit."""

from array import array
from collections import Counter
from collections.abc import Iterator

from verdictpad.messages import InputError, Message, Place
from verdictpad.puzzle import Limit, Puzzle, Table
from verdictpad.reading.document import Cursor, Document
from verdictpad.reading.line_breaks import line_break_warnings
from verdictpad.rows import Batch, Rows
from verdictpad.wording import listed, plural, quoted, visible


class WordError(InputError):
    """The document's obstacle stands where a number or the end should be."""


class NumbersError(InputError):
    """The text is all numbers so far, but not the ones that the puzzle needs."""


class CountError(NumbersError):
    """There are too few numbers, or too many."""


class Reader:
    def __init__(self, puzzle: Puzzle, document: Document, start: int = 0) -> None:
        self.puzzle = puzzle
        self.document = document
        self.cursor = Cursor(document, start)
        self.table_starts = array("q")
        """The index of each table's count."""
        self._breaches: Counter[Limit] = Counter()
        self._first_breach: dict[Limit, int] = {}

    def cases(self) -> Iterator[list[Rows]]:
        """Each case's tables. Whatever the caller leaves unread of them is still read and checked."""
        limit = self.puzzle.cases
        for case in range(self._number(limit, f"{limit.subject} (the number of cases)") if limit else 1):
            tables = self.case(case)
            yield tables
            tables[-1].skip_rest()
        self._expect_end()

    def case(self, case: int) -> list[Rows]:
        tables: list[Rows] = []
        for table in self.puzzle.tables:
            tables.append(Rows(self._table(table, case, after=tables[-1] if tables else None)))
        return tables

    def _table(self, table: Table, case: int, after: Rows | None) -> Iterator[Batch]:
        if after:
            after.skip_rest()
        if self.cursor.ready():
            self.table_starts.append(self.cursor.index)
        count = self._number(table.count, f"{self.puzzle.name_count(table, case)} (the number of {table.item}s)")
        yield from self._rows(table, count, case)

    def _rows(self, table: Table, count: int, case: int) -> Iterator[Batch]:
        fields = table.fields.items()
        ranges = [(limit.low, limit.high) for limit in table.fields.values()]
        done = 0
        while done < count:
            if whole_rows := min(count - done, self.cursor.ready() // table.width):
                start = self.cursor.index
                batch = Batch(self.cursor.take(whole_rows * table.width), table.width)
                if not batch.within(ranges):
                    self._check_each(batch, start, table, done, case)
            else:  # The row straddles two blocks, or the input ends inside it.
                row = self.puzzle.name_row(table, done, case)
                batch = Batch([self._number(limit, f"the {name} of {row}") for name, limit in fields], table.width)
            yield batch
            done += len(batch)

    def _check_each(self, batch: Batch, start: int, table: Table, first_row: int, case: int) -> None:
        fields = list(table.fields.items())
        for offset, value in enumerate(batch.numbers):
            name, limit = fields[offset % table.width]
            if not self._admit(limit, value, start + offset):
                row = self.puzzle.name_row(table, first_row + offset // table.width, case)
                raise self._meaningless(limit, f"the {name} of {row}", start + offset)

    def _number(self, limit: Limit, role: str) -> int:
        if not self.cursor.ready():
            raise self._missing(role)
        (value,) = self.cursor.take(1)
        if not self._admit(limit, value, self.cursor.index - 1):
            raise self._meaningless(limit, role, self.cursor.index - 1)
        return value

    def _admit(self, limit: Limit, value: int, index: int) -> bool:
        """Whether the value can be used; if it breaks the limit, that is remembered for a warning."""
        if limit.holds(value):
            return True
        self._breaches[limit] += 1
        self._first_breach.setdefault(limit, index)
        return limit.is_meaningful(value)

    def warnings(self) -> list[Message]:
        """Once the whole input has been read."""
        warnings = line_break_warnings(self.puzzle, self.document, self.table_starts)
        for limit, index in self._first_breach.items():
            word = self.document.word(index)
            times = "once" if self._breaches[limit] == 1 else f"{plural(self._breaches[limit], 'time')}, first"
            text = f"the judge's limit {limit} is broken {times} by {visible(word.text)}; the verdicts are still exact"
            warnings.append(Message("warning", text, word.place))
        return warnings

    def _meaningless(self, limit: Limit, role: str, index: int) -> InputError:
        word = self.document.word(index)
        bounds = [f"at {end} {n}" for end, n in (("least", limit.least), ("most", limit.most)) if n is not None]
        return NumbersError(
            f"expected {role} to be {limit.legend or listed(bounds)}, found {quoted(word.text)}", word.place
        )

    def _missing(self, role: str) -> InputError:
        if self.document.obstacle:
            return self._unexpected_word(role)
        if not self.cursor.index:
            return InputError(f"the input holds no numbers; it should start with {role}", Place(1, 1))
        last = self.document.word(self.cursor.index - 1).place
        return CountError(f"the input ends before {role}", Place(last.line, last.column + last.length))

    def _unexpected_word(self, role: str) -> InputError:
        assert self.document.obstacle
        word = self.document.obstacle
        return WordError(f"expected {role}, found {quoted(word.text)}", word.place)

    def _expect_end(self) -> None:
        if self.cursor.ready():
            word = self.document.word(self.cursor.index)
            raise CountError(f"expected the end of the input, found {quoted(word.text)}", word.place)
        if self.document.obstacle:
            raise self._unexpected_word("the end of the input")


def accepts(puzzle: Puzzle, document: Document) -> bool:
    """Whether it is a valid input, with no row that has to be pieced together from two lines."""
    reader = Reader(puzzle, document)
    try:
        for _ in reader.cases():
            pass
    except InputError:
        return False
    return not line_break_warnings(puzzle, document, reader.table_starts)
