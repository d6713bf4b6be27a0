"""Makes rows of several numbers distinct, even if they must use every combination that the conditions allow."""

from collections.abc import Iterator
from itertools import compress, product, repeat
from math import prod

from verdictpad.format.expressions import combine_all, compute, leaves
from verdictpad.format.generating.limits import limits_of
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Leaf, Range, Trait
from verdictpad.format.validating.validity import repeats
from verdictpad.format.values import Values
from verdictpad.generating.dice import Dice

Point = tuple[int, ...]

_SPARSE = 8
"""A box with more points than this for each row is only sampled. A smaller one can be searched whole."""
_MOST_BOXES = 8


def separate_tuples(form: Format, dice: Dice, values: Values, trait: Trait) -> None:
    """Replaces each repeated row by an unused one that lies near the others."""
    names, rules = trait.variants[0], plan_of(form).rules
    if any(name.length for name in names):
        return
    scope, columns = names[0].scope, [values[name] for name in names]
    tests = [condition.test for name in names for condition in rules[name].tests if condition.scope is scope]
    test = combine_all("and", [1, *(t for t in tests if all(e in names or e.scope is not scope for e in leaves(t)))])
    outer = {leaf: values.evaluate(leaf, scope) for leaf in leaves(test) if leaf not in names}
    limits = [limits_of(form, values, name) for name in names]
    is_sorted = any("sorted" in each.kinds for each in rules[names[0]].traits)

    def unused(points: list[Point], wanted: int, span: slice) -> Iterator[Point]:
        def column(leaf: Leaf) -> Iterator[int]:
            return repeat(outer[leaf][span.start]) if leaf in outer else iter(batch[leaf])

        taken, whole = set(points), [(min(each.lows[span]), max(each.highs[span])) for each in limits]
        for coordinates in _around(dice, points, whole, wanted):
            batch: dict[Leaf, list[int]] = dict(zip(names, coordinates, strict=True))
            for point in compress(zip(*coordinates, strict=True), compute(test, column)):
                if point not in taken:
                    taken.add(point)
                    yield point

    for rows in values.groups(scope, trait.scope):
        span = slice(rows.start, rows.stop)
        points = list(zip(*(column[span] for column in columns), strict=True))
        if twice := repeats(points):
            for place, point in zip(twice, unused(points, len(twice), span), strict=False):
                points[place] = point
            for column, new in zip(columns, zip(*sorted(points) if is_sorted else points, strict=True), strict=True):
                column[span] = new


def _around(dice: Dice, points: list[Point], whole: list[Range], wanted: int) -> Iterator[list[list[int]]]:
    """Batches of points, as a list for each coordinate, from a box around the given ones that grows to `whole`."""
    box = [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
    tried = 0
    while tried < _MOST_BOXES:
        volume = prod(high - low + 1 for low, high in box)
        wider = list(map(_widened, box, whole))
        if volume >= len(points) or wider == box:
            yield [dice.many(2 * wanted + 10, low, high) for low, high in box]
            if volume <= _SPARSE * len(points):
                every = dice.shuffled(list(product(*(range(low, high + 1) for low, high in box))))
                yield list(map(list, zip(*every, strict=True)))
                if wider == box:
                    return
            tried += 1
        box = wider


def _widened(side: Range, limits: Range) -> Range:
    """Three times as long, as far as the limits allow."""
    (low, high), length = side, side[1] - side[0] + 1
    return min(low, max(limits[0], low - length)), max(high, min(limits[1], high + length))
