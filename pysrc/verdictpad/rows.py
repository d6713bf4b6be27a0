"""A table as a solver sees it: row by row, or in batches that can be tested all at once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from verdictpad.packed import Packed
from verdictpad.puzzle import Row

Numbers = list[int] | Packed


class Batch:
    """Some consecutive rows of a table."""

    def __init__(self, numbers: Numbers, width: int) -> None:
        self.numbers = numbers
        self.width = width

    def __len__(self) -> int:
        return len(self.numbers) // self.width

    def __iter__(self) -> Iterator[Row]:
        return zip(*[iter(self.numbers)] * self.width, strict=True)

    def row(self, index: int) -> Row:
        return tuple(self.numbers[index * self.width : (index + 1) * self.width])

    def after(self, index: int) -> "Batch":
        return Batch(self.numbers[(index + 1) * self.width :], self.width)

    def within(self, ranges: Sequence[tuple[int, int]]) -> bool:
        """Whether each column lies in its (low, high) range."""
        if isinstance(self.numbers, Packed):
            return self.numbers.within(ranges)
        columns = (self.numbers[place :: self.width] for place in range(self.width))
        return all(low <= min(each) and max(each) <= high for each, (low, high) in zip(columns, ranges, strict=True))


class Rows:
    """One table, streaming in from the input. It can be read once."""

    def __init__(self, batches: Iterable[Batch]) -> None:
        self.batches = iter(batches)

    def __iter__(self) -> Iterator[Row]:
        return chain.from_iterable(self.batches)

    def skip_rest(self) -> None:
        for _ in self.batches:
            pass
