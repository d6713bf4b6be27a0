"""A kind of input: a named, seeded way to make cases."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from verdictpad.generating.dice import Dice
from verdictpad.puzzle import Case, Puzzle
from verdictpad.reading.source import Progress


class Size(IntEnum):
    """How often a kind is worth trying."""

    SMALL = 0
    """Stress tests try it with many seeds."""
    LARGE = 1
    """Stress tests try it with one seed."""
    ON_REQUEST = 2
    """Stress tests and packs leave it out."""


@dataclass(frozen=True)
class Kind:
    name: str
    catches: str
    make: Callable[[Dice], list[Case]]
    size: Size = Size.SMALL
    draws: int = 1
    """How often `make` is called for one input, so that a huge one is never all in memory. Each gives as many cases."""

    def cases(self, seed: int) -> list[Case]:
        return [case for cases in self._draws(seed) for case in cases]

    def chunks(self, puzzle: Puzzle, seed: int, show: Progress | None = None) -> Iterator[bytes]:
        """The input's text, a chunk for each draw."""
        for draw, cases in enumerate(self._draws(seed)):
            if show:
                show("Generating", draw / self.draws)
            header = "" if draw else puzzle.write_header(self.draws * len(cases))
            yield (header + "".join(map(puzzle.write_case, cases))).encode()

    def _draws(self, seed: int) -> Iterator[list[Case]]:
        dice = Dice(self.name, seed)
        return (self.make(dice) for _ in range(self.draws))
