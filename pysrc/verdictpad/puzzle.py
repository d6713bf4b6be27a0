"""What a puzzle declares. The reader, its messages, the page and the generators all work from this.

row      a few integers that belong together: a move, a board
table    a count, then that many rows
case     one of each of the puzzle's tables; an input is one case, or a count and that many cases
query    a row of a case's last table
verdict  the answer to one query: one of a few fixed lines, held as its index until it is shown
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType

from verdictpad.wording import round_number

Row = tuple[int, ...]
Case = tuple[list[Row], ...]


@dataclass(frozen=True)
class Limit:
    """The judge promises `low` to `high`. Other values earn a warning, or an error beyond `least` and `most`."""

    subject: str
    low: int
    high: int
    least: int | None = None
    most: int | None = None
    legend: str = ""

    def holds(self, value: int) -> bool:
        return self.low <= value <= self.high

    def is_meaningful(self, value: int) -> bool:
        return (self.least is None or self.least <= value) and (self.most is None or value <= self.most)

    @property
    def simplest(self) -> int:
        """The allowed value nearest to zero."""
        return self.clamp(0)

    def clamp(self, value: int) -> int:
        return max(self.low, min(value, self.high))

    def __str__(self) -> str:
        if self.low == -self.high:
            return f"|{self.subject}| ≤ {round_number(self.high)}"
        if self.high >= 2**31 - 1 and (self.high + 1).bit_count() == 1:
            return f"{round_number(self.low)} ≤ {self.subject} < 2^{self.high.bit_length()}"
        return f"{round_number(self.low)} ≤ {self.subject} ≤ {round_number(self.high)}"


def count(name: str, high: int) -> Limit:
    """The limit of a count: the judge gives at least one item, but none at all still makes sense."""
    return Limit(name, 1, high, least=0)


@dataclass(frozen=True)
class Table:
    count: Limit
    item: str
    fields: dict[str, Limit]

    @property
    def width(self) -> int:
        return len(self.fields)

    def broken_limit(self, rows: list[Row]) -> Limit | None:
        if not self.count.holds(len(rows)):
            return self.count
        columns = zip(self.fields.values(), zip(*rows, strict=True), strict=False)
        return next((limit for limit, c in columns if not (limit.holds(min(c)) and limit.holds(max(c)))), None)


def each_query(verdict: Callable[..., str], verdicts: Sequence[str]) -> Callable[[Iterable[Row]], bytes]:
    """The `solve` of a puzzle with one table, from a function that takes a query's numbers and returns its words."""
    index = {words: position for position, words in enumerate(verdicts)}
    return lambda queries: bytes(index[verdict(*query)] for query in queries)


def _plain_label(*row: int) -> str:
    return " ".join(map(str, row))


def _no_part(name: str) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzle:
    name: str
    title: str
    credit: str
    url: str = ""
    """Of the problem on its judge."""
    summary: str
    statement: str
    cases: Limit | None = None
    tables: tuple[Table, ...]
    verdicts: tuple[str, ...]
    sample: str
    solve: Callable[..., bytes]
    """Takes one `Rows` for each table of a case, reads them in order, and returns each query's verdict index."""
    label: Callable[..., str] = _plain_label
    """Takes a query's numbers and returns a few words for it."""
    order: int = 100
    meanings: Mapping[str, str] = field(default_factory=dict)
    """What each verdict means, in a word or two."""
    example_query: int = 1
    """The query of the sample whose proof the page shows to a newcomer."""
    featured: bool = False
    """Whether a first visit opens on this puzzle."""
    part: Callable[[str], ModuleType | None] = _no_part
    """Imports a file of the puzzle's folder, such as "proof", if it is there. `puzzles.every` fills this in."""

    @property
    def queries(self) -> Table:
        return self.tables[-1]

    @property
    def limits(self) -> list[Limit]:
        """Each limit once, in the order of the input."""
        in_tables = [limit for table in self.tables for limit in (table.count, *table.fields.values())]
        return list(dict.fromkeys([self.cases, *in_tables] if self.cases else in_tables))

    def allows(self, cases: list[Case]) -> bool:
        """Whether an input is within all the judge's limits."""
        return (bool(self.cases) or len(cases) == 1) and not self.broken_limit(cases)

    def broken_limit(self, cases: list[Case]) -> Limit | None:
        if self.cases and not self.cases.holds(len(cases)):
            return self.cases
        return next((limit for case in cases for limit in map(Table.broken_limit, self.tables, case) if limit), None)

    def name_row(self, table: Table, row: int, case: int) -> str:
        """Such as "move 2 of case 1", from indexes that start at 0."""
        return f"{table.item} {row + 1}{self._of_case(case)}"

    def name_count(self, table: Table, case: int) -> str:
        return table.count.subject + self._of_case(case)

    def _of_case(self, case: int) -> str:
        return f" of case {case + 1}" if self.cases else ""

    def write_case(self, case: Case) -> str:
        """A case as a judge would write it."""
        return "".join(
            f"{len(rows)}\n" + "".join(map((" ".join(["%d"] * table.width) + "\n").__mod__, rows))
            for table, rows in zip(self.tables, case, strict=True)
        )

    def write_header(self, cases: int) -> str:
        return f"{cases}\n" if self.cases else ""

    def write(self, cases: list[Case]) -> str:
        return self.write_header(len(cases)) + "".join(map(self.write_case, cases))
