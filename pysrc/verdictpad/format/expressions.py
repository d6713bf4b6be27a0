"""Builds expressions, takes them apart, and computes their values and their ranges. No text is ever executed."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import repeat
from math import isqrt
from typing import Any

from verdictpad.format.model import (
    MOST_DIGITS,
    Expression,
    Index,
    Item,
    Leaf,
    Name,
    Operation,
    Range,
    Scope,
    Total,
    Trait,
)
from verdictpad.format.properties import MENDS, ROUNDINGS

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
    "letter": lambda word, place: word[place - 1] if 0 < place <= len(word) else "",
    "high unless": lambda is_lifted, high: ENDLESS if is_lifted else high,
    "low unless": lambda is_lifted, low: -ENDLESS if is_lifted else low,
    **ROUNDINGS,
    **MENDS,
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


def rows_of(trait: Trait) -> Expression:
    """How many rows each of its groups has."""
    return combine_all("+", (total(1, names[0].scope, trait.scope) for names in trait.variants))


def item(name: Name, place: Expression) -> Name | Item:
    """The name's value at a place in its group. At a row's own place, that is the name itself."""
    scopes = [name.scope.outer, *(leaf.scope for leaf in leaves(place))]
    return name if place == Index(name.scope) else Item(name, place, max(scopes, key=lambda scope: len(scope.path)))


def offset(place: Expression, scope: Scope) -> int | None:
    """How far a place such as `i + 1` is ahead of the row's own, if that is the same in every row."""
    match place:
        case Operation("+" | "-" as sign, Index() as index, int(distance)) if index.scope is scope:
            return distance if sign == "+" else -distance
    return None


def outside(place: Expression, scope: Scope) -> Expression:
    """Whether a group of the scope has no such place."""
    before, after = combine("<=", place, 0), combine("<=", combine("+", scope.count, 1), place)
    ahead = offset(place, scope)
    return combine("or", before, after) if ahead is None else after if ahead > 0 else before


def nodes(expression: Expression) -> Iterator[Expression]:
    """Itself and all its parts, but not those inside a sum or a subscript."""
    yield expression
    if isinstance(expression, Operation):
        yield from nodes(expression.left)
        yield from nodes(expression.right)


def leaves(expression: Expression) -> list[Leaf]:
    return list(dict.fromkeys(node for node in nodes(expression) if isinstance(node, Leaf)))


def names_in(expression: Expression) -> list[Name]:
    """Those inside a sum or a subscript too."""
    match expression:
        case Operation():
            return [name for leaf in leaves(expression) for name in names_in(leaf)]
        case Total(term):
            return names_in(term)
        case Item(name, place):
            return [name, *names_in(place)]
    return [expression] if isinstance(expression, Name) else []


def substitute(expression: Expression, new: Mapping[Leaf, Expression]) -> Expression:
    if isinstance(expression, Operation):
        return combine(expression.symbol, substitute(expression.left, new), substitute(expression.right, new))
    if isinstance(expression, Item) and expression not in new:
        return item(expression.name, substitute(expression.place, new))
    return expression if isinstance(expression, int | str) else new.get(expression, expression)


def compute(expression: Expression, column: Callable[[Leaf], Iterable[Any]]) -> Iterable[Any]:
    """Its value in each row, given those of its leaves. A constant's values never end."""
    if isinstance(expression, Operation):
        return map(_FUNCTIONS[expression.symbol], compute(expression.left, column), compute(expression.right, column))
    return repeat(expression) if isinstance(expression, int | str) else column(expression)


def compiled(expression: Expression, reader: Callable[[Leaf], Callable[[int], Any]]) -> Callable[[int], Any]:
    """A function from a row to its value there, given such a function for each leaf."""
    if isinstance(expression, Operation):
        function = _FUNCTIONS[expression.symbol]
        left, right = compiled(expression.left, reader), compiled(expression.right, reader)
        return lambda row: function(left(row), right(row))
    return (lambda _: expression) if isinstance(expression, int | str) else reader(expression)


def simplest(bounds: Range) -> int:
    """The value nearest to zero."""
    return max(bounds[0], min(0, bounds[1]))


def range_of(expression: Expression, ranges: Mapping[Leaf, Range]) -> Range:
    """A range that holds all its values, by interval arithmetic. A comparison's is within 0 and 1."""
    match expression:
        case int():
            return expression, expression
        case Operation("count", Name(length=Name() as length) | Item(Name(length=Name() as length)), _):
            return 0, range_of(length, ranges)[1]
        case Operation(symbol) if symbol in ("letter", *MENDS):
            pass
        case Operation(symbol, left, int(step)) if symbol in ROUNDINGS:
            low, high = range_of(left, ranges)
            if high <= 10**MOST_DIGITS:
                return ROUNDINGS[symbol](low, step), ROUNDINGS[symbol](high, step)
        case Item(name):
            return range_of(name, ranges)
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
        case "%" if c == d > 0 and a // c == b // c:
            return a % c, b % c
        case "%":
            return (0, d - 1) if c > 0 else (-max(reach, -c), max(reach, d))
        case "//" if c <= 0 <= d:
            return -reach, reach
        case "^" if a < 1:
            most = max(1, _power(reach, d))
            return 0 if a == 0 or (c == d and d % 2 == 0) else -most, most
    corners = [_FUNCTIONS[symbol](x, y) for x in left for y in right]
    return min(corners), max(corners)
