"""Random numbers are nearly all defeats. These inputs start from victories, and spoil some."""

from collections.abc import Iterable

from verdictpad.puzzles.frozen_1.definition import FRUIT, ROWS

from verdictpad.generating.dice import Dice
from verdictpad.generating.kind import Kind
from verdictpad.puzzle import Case, Row

MOST = ROWS.count.high
SMALL_PRIMES = (7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)
LARGE_PRIMES = (10_007, 1_000_003, 94_906_249, 1_000_000_007, 2**31 - 1, 2**32 + 15, 2**53 - 111)


def _input(values: Iterable[int]) -> list[Case]:
    rows: list[Row] = [(value,) for value in values if FRUIT.holds(value)]
    return [(rows[:MOST],)]


def _smooth(dice: Dice, most: int = FRUIT.high) -> int:
    """A victory within a factor of 5 of `most`, with its primes in some lopsided proportion."""
    primes = [dice.pick([2, 3, 5]) for _ in range(4)]
    value = 1
    while (larger := value * dice.pick(primes)) <= most:
        value = larger
    return value


def victories(dice: Dice) -> list[Case]:
    return _input(_smooth(dice, dice.pick([FRUIT.high, dice.across(1, FRUIT.high)])) for _ in range(MOST))


def near_misses(dice: Dice) -> list[Case]:
    sizes = [dice.pick([FRUIT.high - 1, dice.across(2, FRUIT.high - 1)]) for _ in range(MOST)]
    return _input(_smooth(dice, size) + dice.pick([-1, 1]) for size in sizes)


def one_bad_factor(dice: Dice) -> list[Case]:
    spoilers = [7, 49, 77, *(dice.pick(SMALL_PRIMES) for _ in range(MOST - 3))]
    return _input(spoiler * _smooth(dice, dice.across(1, FRUIT.high // spoiler)) for spoiler in spoilers)


def powers(dice: Dice) -> list[Case]:
    ladders = [[base**k for k in range(54) if FRUIT.holds(base**k)] for base in (2, 3, 5, 6, 7, 10, 15, 30)]
    return _input([1, *(ladder[-1] for ladder in ladders), *(dice.pick(dice.pick(ladders)) for _ in range(MOST))])


def overflow(dice: Dice) -> list[Case]:
    edges = [2**31, 2**32, 2**32 + 1, 2**32 - 1]
    return _input([*edges, *((dice.across(1, 2**20) << 32) + _smooth(dice, 2**31) for _ in range(MOST))])


def large_primes(dice: Dice) -> list[Case]:
    multiples = (prime * _smooth(dice, FRUIT.high // prime) for prime in LARGE_PRIMES)
    return _input([*LARGE_PRIMES, *multiples, LARGE_PRIMES[2] ** 2])


def one_matters(dice: Dice) -> list[Case]:
    wins = [_smooth(dice, 10**6) for _ in range(MOST)]
    usual, odd = dice.shuffled([1, 7])
    return _input(dice.planted([usual * win for win in wins[1:]], odd * wins[0]))


def many_cases(dice: Dice) -> list[Case]:
    win = _smooth(dice, 1000)
    return _input(dice.pick([win, 2 * win, 7 * win, 14 * win, 7, 1]) for _ in range(MOST))


KINDS = [
    Kind("victories", "wins of every size: catches a missing prime and a table that stops short", victories),
    Kind("near-misses", "one more or less than a win: catches floating-point division", near_misses),
    Kind("one-bad-factor", "a win times a small prime: catches checking only some factors", one_bad_factor),
    Kind("powers", "1, and the highest powers that fit: catches loops that give up early", powers),
    Kind("overflow", "values whose low 32 bits are a win: catches 32-bit integers", overflow),
    Kind("large-primes", "huge prime factors: catches trial division", large_primes),
    Kind("one-matters", "one verdict, first, last or deep in the list, is unlike the rest", one_matters),
    Kind("many-cases", "the same few values again and again: catches state kept between rows", many_cases),
]
