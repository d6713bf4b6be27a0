"""Solves a condition for one of its values, and so finds the range of every number."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from verdictpad.format.expressions import ENDLESS, combine, combine_all, leaves, nodes, range_of, substitute, total
from verdictpad.format.model import (
    MOST_DIGITS,
    Condition,
    Expression,
    Format,
    Index,
    Item,
    Leaf,
    Name,
    Operation,
    Range,
    Scope,
    Total,
    too_large,
)

Ranges = Mapping[Leaf, Range]

_ROUNDS = 12
"""Each round carries a bound along at least one more link of a chain, in either direction."""
_MOST_STRIDES = 200


class Bound(NamedTuple):
    is_upper: bool
    value: Expression


def solve(test: Expression, unknown: Leaf, ranges: Ranges) -> Iterator[Bound]:
    """Bounds on the unknown that follow from the test. They may well allow more than the test does."""
    match test:
        case Operation("<=" | "==" as symbol, left, right):
            for small, large in [(left, right), (right, left)][: 1 + (symbol == "==")]:
                if unknown not in leaves(large):
                    yield from _isolate(small, Bound(True, large), unknown, ranges)
                elif unknown not in leaves(small):
                    yield from _isolate(large, Bound(False, small), unknown, ranges)
        case Operation("and", left, right):
            yield from solve(left, unknown, ranges)
            yield from solve(right, unknown, ranges)
        case Operation("or", left, right):
            sides = [list(solve(side, unknown, ranges)) for side in (left, right)]
            for is_upper, tightest, loosest in ((True, "min", "max"), (False, "max", "min")):
                values = [[bound.value for bound in side if bound.is_upper == is_upper] for side in sides]
                if all(values):
                    yield Bound(is_upper, combine_all(loosest, (combine_all(tightest, each) for each in values)))


def solve_unless(test: Expression, unknown: Leaf, ranges: Ranges) -> Iterator[tuple[Bound, Expression]]:
    """Bounds on the unknown, each with a test that lifts it: `t != 1 or x <= n` gives `x <= n` unless `t != 1`."""
    cases = _cases(test)
    unless = combine_all("or", [0, *(case for case in cases if unknown not in leaves(case))])
    for bound in solve(combine_all("or", [0, *(case for case in cases if unknown in leaves(case))]), unknown, ranges):
        yield bound, unless


def lifted(bound: Bound, unless: Expression) -> Expression:
    """The bound's value, which is endless where the bound is lifted."""
    return Operation("high unless" if bound.is_upper else "low unless", unless, bound.value)


def _cases(test: Expression) -> list[Expression]:
    return [*_cases(test.left), *_cases(test.right)] if isinstance(test, Operation) and test.symbol == "or" else [test]


def _isolate(side: Expression, bound: Bound, unknown: Leaf, ranges: Ranges) -> Iterator[Bound]:
    """Undoes the operations around the unknown, from the outside in."""
    if side == unknown:
        yield bound
    elif isinstance(side, Operation):
        for inner, other, is_left in ((side.left, side.right, True), (side.right, side.left, False)):
            if unknown in leaves(inner) and (side.symbol in ("min", "max") or unknown not in leaves(other)):
                for undone in _undo(side.symbol, bound, other, is_left, ranges):
                    yield from _isolate(inner, undone, unknown, ranges)


def _undo(symbol: str, bound: Bound, other: Expression, is_left: bool, ranges: Ranges) -> list[Bound]:
    is_upper, value = bound
    low, high = range_of(other, ranges)
    match symbol:
        case "+":
            return [Bound(is_upper, combine("-", value, other))]
        case "-" if is_left:
            return [Bound(is_upper, combine("+", value, other))]
        case "-":
            return [Bound(not is_upper, combine("-", other, value))]
        case "*" if low > 0 or high < 0:
            if is_upper == (low > 0):
                return [Bound(True, combine("//", value, other))]
            return [Bound(False, combine("-", 0, combine("//", combine("-", 0, value), other)))]
        case "//" if is_left and low > 0:
            start = combine("*", combine("+", value, int(is_upper)), other)
            return [Bound(is_upper, combine("-", start, int(is_upper)))]
        case "abs" if is_upper:
            return [bound, Bound(False, combine("-", 0, value))]
        case "^" if is_upper and is_left and other == 2:
            return _undo("abs", Bound(True, combine("root", value)), 0, is_left, ranges)
        case "min" | "max" if is_upper == (symbol == "max"):
            return [bound]
    return []


def surely_has_rows(scope: Scope, outer: Scope, ranges: Ranges) -> bool:
    return all(range_of(each.count, ranges)[0] > 0 for each in scope.path[: scope.path.index(outer)])


def find_ranges(form: Format) -> None:
    """Fills in `form.ranges`. Refuses a number that has no bounds, or no value within them."""
    for _ in range(_ROUNDS):
        before = dict(form.ranges)
        for condition in (*form.conditions, *reversed(form.conditions)):
            _narrow(form.ranges, condition)
        if form.ranges == before:
            break
    for name in form.names:
        if not name.length:
            _require_bounds(name, range_of(name, form.ranges))
    for condition in form.conditions:
        if range_of(condition.test, form.ranges)[1] == 0:
            raise condition.origin.error("nothing satisfies this", "Compare it with the bounds of its names.")
        powers = [node for node in nodes(condition.test) if isinstance(node, Operation) and node.symbol in ("^", "*")]
        if any(max(map(abs, range_of(power, form.ranges))) == ENDLESS for power in powers):
            raise too_large(condition.origin)


def _narrow(ranges: dict[Leaf, Range], condition: Condition) -> None:
    test, scope, origin = condition.test, condition.scope, condition.origin
    for leaf in leaves(test):
        if isinstance(leaf, Item) or (isinstance(leaf, Name) and leaf.length):
            continue
        # Where there may be no rows, the condition says nothing about the values outside them.
        if not surely_has_rows(scope, leaf.scope, ranges):
            continue
        if isinstance(leaf, Index):
            is_alone = [each for each in leaves(test) if each.scope is scope] == [leaf]
            if is_alone and surely_has_rows(scope, scope.outer, ranges):
                _narrow(ranges, Condition(substitute(test, {leaf: scope.count}), scope.outer, origin))
            continue
        low, high = range_of(leaf, ranges)
        for is_upper, value in solve(test, leaf, ranges):
            least, most = range_of(value, ranges)
            low, high = (low, min(high, most)) if is_upper else (max(low, least), high)
        if isinstance(leaf, Name) and 0 <= high - low <= 2 * 10**MOST_DIGITS:
            low = _first_possible(test, leaf, ranges, low, high, 1)
            high = _first_possible(test, leaf, ranges, high, low, -1)
        if low > high:
            subject = leaf.text if isinstance(leaf, Name) else "the sum"
            cure = "Loosen this, or another condition on the same names."
            raise origin.error(f"nothing satisfies this: it leaves no value for {subject}", cure)
        ranges[leaf] = low, high
        if isinstance(leaf, Total) and (least := range_of(leaf.term, ranges)[0]) >= 0:
            others = max(0, range_of(total(1, leaf.rows, leaf.scope), ranges)[0] - 1)
            _narrow(ranges, Condition(combine("<=", leaf.term, high - others * least), leaf.rows, origin))


def _first_possible(test: Expression, name: Name, ranges: Ranges, start: int, end: int, step: int) -> int:
    """Skips values for which the test surely fails. This narrows a range where `solve` cannot, as for an odd number."""
    stride = 1
    for _ in range(_MOST_STRIDES):
        far = start + step * (min(stride, step * (end - start) + 1) - 1)
        if not stride or step * (end - start) < 0:
            break
        if range_of(test, {**ranges, name: (min(start, far), max(start, far))})[1] == 0:
            start, stride = far + step, stride * 2
        else:
            stride //= 2
    return start


def _require_bounds(name: Name, bounds: Range) -> None:
    reach = max(map(abs, bounds))
    if reach > ENDLESS // 10 ** (2 * MOST_DIGITS):
        lacks_low, lacks_high = -bounds[0] > 10**MOST_DIGITS, bounds[1] > 10**MOST_DIGITS
        what = "bounds" if lacks_low and lacks_high else "lower bound" if lacks_low else "upper bound"
        cure = f"Add a line such as 1 <= {name.text} <= 100, or {name.text} is [a-z]{{1,100}} for a word."
        raise name.origin.error(f"{name.text} has no {what}", cure)
    if reach > 10**MOST_DIGITS:
        raise too_large(name.origin)
