"""One input that holds as many tricky cases as the limits allow, for a program that can only be run by hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from verdictpad.generating.dice import Dice
from verdictpad.generating.kind import Kind, Size
from verdictpad.puzzle import Case, Puzzle

T = TypeVar("T")

JOINED = "joined"
MOST_CHARACTERS = 150_000
"""Of the input, and of its output: both must stay easy to paste and to edit."""
_SEEDS = 3


def joined_by(make: Callable[[Dice], list[Case]]) -> Kind:
    """The kind itself. A puzzle whose limits leave little room can choose the cases with its own `make`."""
    return Kind(JOINED, "as many tricky cases as fit in one input, for a single run by hand", make, Size.LARGE)


def joined_kind(puzzle: Puzzle, kinds: Sequence[Kind]) -> Kind:
    """Takes from each small kind in turn, so that all of them have a share however early the limits are reached."""

    def make(dice: Dice) -> list[Case]:
        seeds = range(dice.seed, dice.seed + _SEEDS)
        pools = [[case for seed in seeds for case in kind.cases(seed)] for kind in kinds if kind.size is Size.SMALL]
        return _many_cases(puzzle, pools) if puzzle.cases else _one_case(puzzle, pools)

    return joined_by(make)


def _in_turn(pools: Iterable[Iterable[T]]) -> Iterator[T]:
    """The first of each pool, then the second of each, and so on."""
    return (item for item in chain.from_iterable(zip_longest(*pools)) if item is not None)


def _longest_line(puzzle: Puzzle) -> int:
    return max(map(len, puzzle.verdicts)) + 1


def _many_cases(puzzle: Puzzle, pools: list[list[Case]]) -> list[Case]:
    assert puzzle.cases
    chosen: list[Case] = []
    room = MOST_CHARACTERS
    for case in _in_turn(pools):
        size = max(len(puzzle.write_case(case)), len(case[-1]) * _longest_line(puzzle))
        if len(chosen) < puzzle.cases.low or (size <= room and case not in chosen):
            chosen.append(case)
            room -= size
        if len(chosen) == puzzle.cases.high:
            break
    return chosen


def _one_case(puzzle: Puzzle, pools: list[list[Case]]) -> list[Case]:
    """Only queries can be joined; any tables before them are those of the first case."""
    *tables, first_queries = pools[0][0]
    queries = list(dict.fromkeys(_in_turn((row for case in pool for row in case[-1]) for pool in pools)))
    widest = max(_longest_line(puzzle), *(len(" ".join(map(str, row))) + 1 for row in queries))
    count = puzzle.queries.count.clamp(min(len(queries), MOST_CHARACTERS // widest))
    return [(*tables, (queries + first_queries)[:count])]
