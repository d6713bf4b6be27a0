"""The kinds of input that every puzzle gets from its declaration alone."""

from collections.abc import Callable
from functools import partial
from itertools import islice, product
from math import prod

from verdictpad.generating.dice import Dice
from verdictpad.generating.kind import Kind, Size
from verdictpad.puzzle import Case, Limit, Puzzle, Row, Table
from verdictpad.reading.document import Document
from verdictpad.reading.reader import Reader
from verdictpad.reading.source import Source

_MOST_ROWS = 1000
"""In an input that is meant to be quick."""


def standard_kinds(puzzle: Puzzle) -> list[Kind]:
    kinds = [
        Kind("sample", "the statement's own example", partial(_sample, puzzle)),
        Kind("tiny", "every smallest case, in order: catches wrong base cases", partial(_tiny, puzzle)),
        Kind("single", "every count at its lowest: catches loops that assume more", partial(_single, puzzle)),
        Kind("random", "random values of every magnitude", partial(_random, puzzle)),
        Kind("limits", "values at and next to each limit: catches overflow and short tables", partial(_edges, puzzle)),
        Kind("largest", "one case of the largest size: catches slow code", partial(_largest, puzzle), Size.LARGE),
    ]
    if puzzle.cases:
        kinds.append(Kind("many-cases", "as many cases as allowed: catches leftover state", partial(_many, puzzle)))
    return kinds


def _rows(table: Table, count: int, value: Callable[[Limit], int]) -> list[Row]:
    return [tuple(map(value, table.fields.values())) for _ in range(table.count.clamp(count))]


def _log_uniform(dice: Dice, limit: Limit) -> int:
    return dice.log_uniform(limit.low, limit.high)


def _allowed_cases(puzzle: Puzzle, wanted: int) -> int:
    return puzzle.cases.clamp(wanted) if puzzle.cases else 1


def _cases(puzzle: Puzzle, dice: Dice, count: int, value: Callable[[Limit], int]) -> list[Case]:
    count = _allowed_cases(puzzle, count)
    return [
        (
            *(_rows(table, dice.between(1, 4), value) for table in puzzle.tables[:-1]),
            _rows(puzzle.queries, _MOST_ROWS // count, value),
        )
        for _ in range(count)
    ]


def _sample(puzzle: Puzzle, dice: Dice) -> list[Case]:
    return [tuple(map(list, tables)) for tables in Reader(puzzle, Document(Source.of(puzzle.sample))).cases()]


def _near_simplest(limit: Limit, reach: int) -> range:
    return range(limit.clamp(limit.simplest - reach), limit.clamp(limit.simplest + reach) + 1)


def _tiny(puzzle: Puzzle, dice: Dice) -> list[Case]:
    limits = puzzle.queries.fields.values()
    fitting = (r for r in range(_MOST_ROWS) if prod(len(_near_simplest(limit, r)) for limit in limits) <= _MOST_ROWS)
    reach = max(1, *fitting)
    every_row = islice(product(*(_near_simplest(limit, reach) for limit in limits)), _MOST_ROWS)
    queries = dice.page(sorted(every_row, key=lambda row: sum(map(abs, row))), puzzle.queries.count.high)
    queries += queries[:1] * (puzzle.queries.count.low - len(queries))
    cases = _cases(puzzle, dice, 5, lambda limit: dice.pick(_near_simplest(limit, 2)))
    return [(*case[:-1], queries) for case in cases]


def _single(puzzle: Puzzle, dice: Dice) -> list[Case]:
    count = _allowed_cases(puzzle, 1)
    return [tuple(_rows(table, 1, partial(_log_uniform, dice)) for table in puzzle.tables) for _ in range(count)]


def _random(puzzle: Puzzle, dice: Dice) -> list[Case]:
    return _cases(puzzle, dice, 20, partial(_log_uniform, dice))


def _many(puzzle: Puzzle, dice: Dice) -> list[Case]:
    return _cases(puzzle, dice, _MOST_ROWS, partial(_log_uniform, dice))


def _edges(puzzle: Puzzle, dice: Dice) -> list[Case]:
    def edge(limit: Limit) -> int:
        return limit.clamp(dice.pick([limit.low, limit.high, limit.simplest]) + dice.pick([0, 0, -1, 1, -2, 2]))

    return _cases(puzzle, dice, 40, edge)


def _largest(puzzle: Puzzle, dice: Dice) -> list[Case]:
    def anywhere(limit: Limit) -> int:
        return dice.between(limit.low, limit.high)

    count = _allowed_cases(puzzle, 1)
    return [tuple(_rows(table, table.count.high, anywhere) for table in puzzle.tables) for _ in range(count)]
