"""Builds expressions, takes them apart, and computes their values and their ranges. No text is ever executed."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import repeat
from math import isqrt
from typing import Any

from verdictpad.format.model import Expression, Index, Leaf, Name, Operation, Range, Scope, Total

ENDLESS = 10**400
"""Stands for infinity in a range, and caps a power."""


def _power(base: int, exponent: int) -> int:
    if exponent < 0 or (abs(base).bit_length() - 1) * exponent > ENDLESS.bit_length():
        return 0 if exponent < 0 else ENDLESS
    return int(base**exponent)


# Both sides of `or` are always computed, so dividing by zero must not raise in `b == 0 or a % b == 0`.
_FUNCTIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else a,
    "^": _power,
    "min": min,
    "max": max,
    "abs": lambda a, _: abs(a),
    "root": lambda a, _: isqrt(a) if a >= 0 else -1,
    "count": str.count,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    "and": operator.and_,
    "or": operator.or_,
}
_NEUTRAL = {"+": 0, "-": 0, "*": 1, "//": 1, "^": 1, "and": 1, "or": 0}


def combine(symbol: str, left: Expression, right: Expression = 0) -> Expression:
    """An operation, simplified where that is plain."""
    if isinstance(left, int | str) and isinstance(right, int | str):
        return int(_FUNCTIONS[symbol](left, right))
    if right == _NEUTRAL.get(symbol):
        return left
    if left == _NEUTRAL.get(symbol) and symbol in ("+", "*", "and", "or"):
        return right
    if left == right and symbol in ("<=", "==", "!=", "-"):
        return int(symbol in ("<=", "=="))
    match symbol, left, right:
        case "*", _, _ if left == right:
            return Operation("^", left, 2)
        case "+" | "-", Operation("+" | "-" as inner, rest, int(first)), int(second):
            return combine("+", rest, _FUNCTIONS[inner](0, first) + _FUNCTIONS[symbol](0, second))
    return Operation(symbol, left, right)


def combine_all(symbol: str, items: Iterable[Expression]) -> Expression:
    return reduce(lambda left, right: combine(symbol, left, right), items)


def how_many(low: Expression, high: Expression) -> Expression:
    """The number of integers from `low` to `high`."""
    return combine("+", combine("-", high, low), 1)


def total(term: Expression, rows: Scope, scope: Scope) -> Expression:
    """The sum of a term over `rows`, which is a product if the term is the same in each."""
    if isinstance(term, Total) and term.scope is rows:
        return Total(term.term, term.rows, scope)
    if rows is scope or any(leaf.scope is rows for leaf in leaves(term)):
        return Total(term, rows, scope)
    term = combine("*", rows.count, term)
    return term if rows.outer is scope else total(term, rows.outer, scope)


def nodes(expression: Expression) -> Iterator[Expression]:
    """Itself and all its parts, but not those inside a sum."""
    yield expression
    if isinstance(expression, Operation):
        yield from nodes(expression.left)
        yield from nodes(expression.right)


def leaves(expression: Expression) -> list[Leaf]:
    return list(dict.fromkeys(node for node in nodes(expression) if isinstance(node, Leaf)))


def names_in(expression: Expression) -> list[Name]:
    """Those inside a sum too."""
    found = (names_in(leaf.term) if isinstance(leaf, Total) else [leaf] for leaf in leaves(expression))
    return [name for names in found for name in names if isinstance(name, Name)]


def substitute(expression: Expression, old: Leaf, new: Expression) -> Expression:
    if isinstance(expression, Operation):
        return combine(expression.symbol, substitute(expression.left, old, new), substitute(expression.right, old, new))
    return new if expression == old else expression


def compute(expression: Expression, column: Callable[[Leaf], Iterable[Any]]) -> Iterable[Any]:
    """Its value in each row, given those of its leaves. A constant's values never end."""
    if isinstance(expression, Operation):
        return map(_FUNCTIONS[expression.symbol], compute(expression.left, column), compute(expression.right, column))
    return repeat(expression) if isinstance(expression, int | str) else column(expression)


def compute_one(expression: Expression, value: Callable[[Leaf], Any]) -> Any:
    if isinstance(expression, Operation):
        return _FUNCTIONS[expression.symbol](compute_one(expression.left, value), compute_one(expression.right, value))
    return expression if isinstance(expression, int | str) else value(expression)


def simplest(bounds: Range) -> int:
    """The value nearest to zero."""
    return max(bounds[0], min(0, bounds[1]))


def range_of(expression: Expression, ranges: Mapping[Leaf, Range]) -> Range:
    """A range that holds all its values, by interval arithmetic. A comparison's is within 0 and 1."""
    match expression:
        case int():
            return expression, expression
        case Operation("count", Name(length=Name() as length), _):
            return 0, range_of(length, ranges)[1]
        case Operation(symbol, left, right):
            low, high = _range_of_operation(symbol, range_of(left, ranges), range_of(right, ranges))
            return _capped(low), _capped(high)
        case Index(scope):
            return 1, max(1, range_of(scope.count, ranges)[1])
        case Total(term, rows, scope):
            for inner in rows.path[: rows.path.index(scope)]:
                term = Operation("*", Operation("max", inner.count, 0), term)
            (low, high), stated = range_of(term, ranges), ranges.get(expression, (-ENDLESS, ENDLESS))
            return max(low, stated[0]), min(high, stated[1])
        case Name() if expression in ranges:
            return ranges[expression]
    return -ENDLESS, ENDLESS


def _capped(value: int) -> int:
    return max(-ENDLESS, min(value, ENDLESS))


def _range_of_operation(symbol: str, left: Range, right: Range) -> Range:
    (a, b), (c, d) = left, right
    reach = max(-a, b)
    match symbol:
        case "<=":
            return int(b <= c), int(a <= d)
        case "==" | "!=":
            surely, possibly = int(a == b == c == d), int(a <= d and c <= b)
            return (surely, possibly) if symbol == "==" else (1 - possibly, 1 - surely)
        case "abs":
            return abs(simplest(left)), reach
        case "root" if b == ENDLESS:
            return -1, ENDLESS
        case "%":
            return (0, d - 1) if c > 0 else (-max(reach, -c), max(reach, d))
        case "//" if c <= 0 <= d:
            return -reach, reach
        case "^" if a < 1:
            most = max(1, _power(reach, d))
            return 0 if a == 0 or (c == d and d % 2 == 0) else -most, most
    corners = [_FUNCTIONS[symbol](x, y) for x in left for y in right]
    return min(corners), max(corners)
