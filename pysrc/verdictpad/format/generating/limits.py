"""The values that each row of a name may have, given the names that are drawn before it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from verdictpad.format.expressions import leaves
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Expression, Format, Name, Operation, Total
from verdictpad.format.properties import ROUNDINGS
from verdictpad.format.values import Values


class Limits(NamedTuple):
    lows: list[int]
    highs: list[int]
    rounded: Callable[[int, int, int], int] | None = None
    """If not all values between are allowed: rounds a row's value up (1) or down (-1) to one that is."""

    def nearest(self, row: int, value: int, step: int = -1) -> int:
        """An allowed value near this one, if the row has any. `step` is the way to round first."""
        low, high = self.lows[row], self.highs[row]
        value = min(max(value, low), high)
        for way in (step, -step):
            if self.rounded and low <= (near := self.rounded(row, value, way)) <= high:
                return near
        return value

    def confined(self, values: list[int]) -> list[int]:
        if self.rounded:
            return list(map(self.nearest, range(len(values)), values))
        return list(map(min, map(max, values, self.lows), self.highs))


def limits_of(form: Format, values: Values, leaf: Name | Total, rows: Sequence[int] | None = None) -> Limits:
    """For some rows of a number or a sum, or for all. A word has none."""
    if isinstance(leaf, Name) and leaf.length:
        return Limits([], [])
    rule, count = plan_of(form).rules[leaf], values.size(leaf.scope) if rows is None else len(rows)

    def column(bound: Expression) -> list[int]:
        if all(each.scope is form.root for each in leaves(bound)):
            return values.evaluate(bound, form.root) * count
        return values.evaluate(bound, leaf.scope, None if isinstance(rows, range) else rows)

    def to_remainder(row: int, value: int, step: int) -> int:
        return value + step * (step * (remainders[row] - value) % moduli[row]) if moduli[row] > 0 else value

    limits = Limits(column(rule.low), column(rule.high))
    match rule.rounding:
        case Operation(_, Operation("%", _, modulus), remainder):
            moduli, remainders = column(modulus), column(remainder)
            return limits._replace(rounded=to_remainder)
        case Operation(_, Operation(symbol), _):
            return limits._replace(rounded=lambda _, value, step: ROUNDINGS[symbol](value, step))
    return limits
