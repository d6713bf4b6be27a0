"""Ways to fill a list with values from a window. Letters use them too, by their place in the alphabet."""

from collections.abc import Callable, Sequence
from itertools import accumulate, cycle, islice
from typing import NamedTuple, TypeVar

from verdictpad.format.expressions import simplest
from verdictpad.generating.dice import Dice

T = TypeVar("T")


class Window(NamedTuple):
    low: int
    high: int
    seen: tuple[int, ...] = ()
    """Some values in it that the input already has, so that different names can meet."""

    def around(self, centre: int, reach: int) -> "Window":
        return Window(max(self.low, centre - reach), min(self.high, centre + reach))

    def clamp(self, value: int) -> int:
        return max(self.low, min(value, self.high))


Pattern = Callable[[Dice, int, Window], list[int]]
"""Makes a given number of values."""


def _from(dice: Dice, count: int, pool: list[int]) -> list[int]:
    return list(map(pool.__getitem__, dice.many(count, 0, len(pool) - 1)))


def _one(dice: Dice, window: Window) -> int:
    if window.seen and dice.between(0, 2):
        return dice.pick(window.seen)
    return dice.pick([dice.between, dice.log_uniform])(window.low, window.high)


def uniform(dice: Dice, count: int, window: Window) -> list[int]:
    return dice.many(count, window.low, window.high)


def small(dice: Dice, count: int, window: Window) -> list[int]:
    return uniform(dice, count, window.around(simplest(window[:2]), dice.pick([1, 2, 4, 9, 30])))


def scaled(dice: Dice, count: int, window: Window) -> list[int]:
    """All of one order of magnitude, whichever that is."""
    return uniform(dice, count, window.around(simplest(window[:2]), dice.log_uniform(1, window.high - window.low + 1)))


def magnitudes(dice: Dice, count: int, window: Window) -> list[int]:
    pool = [dice.log_uniform(window.low, window.high) for _ in range(min(count, 2000))]
    return pool if len(pool) == count else _from(dice, count, pool)


def narrow(dice: Dice, count: int, window: Window) -> list[int]:
    return uniform(dice, count, window.around(_one(dice, window), dice.pick([1, 2, 5])))


def equal(dice: Dice, count: int, window: Window) -> list[int]:
    return [_one(dice, window)] * count


def few(dice: Dice, count: int, window: Window) -> list[int]:
    return _from(dice, count, [_one(dice, window) for _ in range(dice.between(2, 4))])


def mostly(dice: Dice, count: int, window: Window) -> list[int]:
    """One value, with others here and there."""
    usual, odds = _one(dice, window), dice.pick([2, 4, 9, count])
    others = zip(uniform(dice, count, window), dice.many(count, 0, odds), strict=True)
    return [usual if is_usual else other for other, is_usual in others]


def mostly_least(dice: Dice, count: int, window: Window) -> list[int]:
    """The simplest value, with its neighbour here and there."""
    least = simplest(window[:2])
    return _from(dice, count, [least] * dice.pick([1, 4, 9]) + [window.clamp(least + 1)])


def bottom(dice: Dice, count: int, window: Window) -> list[int]:
    return [window.low] * count


def top(dice: Dice, count: int, window: Window) -> list[int]:
    return [window.high] * count


def near_bottom(dice: Dice, count: int, window: Window) -> list[int]:
    return uniform(dice, count, window.around(window.low, (window.high - window.low) // 20))


def near_top(dice: Dice, count: int, window: Window) -> list[int]:
    return uniform(dice, count, window.around(window.high, (window.high - window.low) // 20))


def ends(dice: Dice, count: int, window: Window) -> list[int]:
    low, high = window[:2]
    pool = dice.pick([[low, high], [low, low, low + 1, 0, high - 1, high, high]])
    return _from(dice, count, list(map(window.clamp, pool)))


def huge(dice: Dice, count: int, window: Window) -> list[int]:
    """At or near the end that is far from zero; either end, if both are."""
    low, high = window[:2]
    end = dice.pick([end for end in (low, high) if 2 * abs(end) >= max(-low, high)])
    return uniform(dice, count, window.around(end, dice.pick([0, 0, 3, 100, (high - low) // 10])))


def powers(dice: Dice, count: int, window: Window) -> list[int]:
    """Powers of two and of ten, and their neighbours."""
    bits = max(-window.low, window.high).bit_length()
    sizes = [base**exponent for base, most in ((2, bits), (10, bits // 3)) for exponent in range(most + 1)]
    pool = [value for size in sizes for sign in (1, -1) if window.clamp(value := sign * size) == value] or [window.low]
    near = zip(_from(dice, count, pool), _from(dice, count, [-1, 0, 0, 1]), strict=True)
    return [window.clamp(value + step) for value, step in near]


def ascending(dice: Dice, count: int, window: Window) -> list[int]:
    return sorted(dice.pick([uniform, uniform, scaled, _consecutive])(dice, count, window))


def _consecutive(dice: Dice, count: int, window: Window) -> list[int]:
    return [window.low + place * min(count, window.high - window.low + 1) // count for place in range(count)]


def descending(dice: Dice, count: int, window: Window) -> list[int]:
    return ascending(dice, count, window)[::-1]


def nearly_sorted(dice: Dice, count: int, window: Window) -> list[int]:
    values = dice.pick([ascending, descending])(dice, count, window)
    here, there = dice.many(2, 0, count - 1)
    values[here], values[there] = values[there], values[here]
    return values


def periodic(dice: Dice, count: int, window: Window) -> list[int]:
    period = dice.pick([2, 2, 3, dice.between(1, count // 2 + 1)])
    return list(islice(cycle(dice.pick([uniform, ends])(dice, period, window)), count))


def mirrored(dice: Dice, count: int, window: Window) -> list[int]:
    """A palindrome, which may be a hill or a valley."""
    half = dice.pick([uniform, ascending, descending])(dice, (count + 1) // 2, window)
    return half + half[: count // 2][::-1]


def fibonacci(dice: Dice, count: int, window: Window) -> list[int]:
    """a, ab, aba, abaab: full of overlapping repeats, yet with no period."""
    first, second = dice.shuffled(window[:2])
    shorter, longer = [first], [first, second]
    while len(longer) < count:
        shorter, longer = longer, longer + shorter
    return longer[:count]


def prefixes(dice: Dice, count: int, window: Window) -> list[int]:
    return restarted(dice, uniform(dice, dice.between(2, 3 + count.bit_length()), window), count)


def restarted(dice: Dice, motif: Sequence[T], count: int) -> list[T]:
    """A motif, begun again and again: the near misses that a string search must recover from."""
    items: list[T] = []
    while len(items) < count:
        items += motif[: dice.pick([len(motif), dice.between(1, len(motif))])]
    return items[:count]


def balanced(dice: Dice, count: int, window: Window) -> list[int]:
    """As matched brackets are: by the cycle lemma, a shuffle is matched when it starts after its lowest point."""
    steps = dice.shuffled([1, -1] * ((count + 1) // 2))
    heights = list(accumulate(steps))
    start = heights.index(min(heights)) + 1
    return [window.low if step > 0 else window.high for step in steps[start:] + steps[:start]][:count]


def runs(dice: Dice, count: int, window: Window) -> list[int]:
    values = uniform(dice, count, window)
    starts = accumulate(roll == 0 for roll in dice.many(count, 0, dice.log_uniform(1, count)))
    return [values[run - 1] for run in starts]
