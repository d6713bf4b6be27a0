"""The ends of a format's ranges: which of them an input reaches, and how to make an input that reaches one."""

from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from verdictpad.format.bounds import find_ranges, solve
from verdictpad.format.expressions import combine, combine_all, leaves, names_in, range_of
from verdictpad.format.generating.drawing import Wish
from verdictpad.format.generating.generator import generate_values
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.sizes import MOST_LETTERS, MOST_ROWS
from verdictpad.format.generating.styles import STYLES
from verdictpad.format.model import MOST_WORDS, Condition, Expression, Format, FormatError, Index, Name, Scope, Total
from verdictpad.format.values import Values
from verdictpad.format.writer import spell

_WORK_TO_START = 100_000
_WORK_PER_ITEM = 20
"""An end may be impossible, so the generator gives up sooner than usual."""


class End(NamedTuple):
    text: str
    """Such as "n = 200,000". A stricter format has the same text for the same end."""
    leaf: Name | Total
    value: int
    is_size: bool


@lru_cache(maxsize=8)
def ends_of(form: Format) -> list[End]:
    """Both ends of each count and length, and each end of another number or of a sum that is stated as a constant."""
    return list({end.text: end for end in _ends(form)}.values())


def _ends(form: Format) -> Iterator[End]:
    plan = plan_of(form)

    def end_of(name: Name, value: int) -> End:
        number = "".join(spell(name, [value])) if name.decimals else f"{value:,}"
        return End(f"{name.text} = {number}", name, value, name in plan.sizes)

    for name in filter(plan.sizes.__contains__, form.names):
        yield end_of(name, range_of(plan.rules[name].low, form.ranges)[0])
        if (high := range_of(plan.rules[name].high, form.ranges)[1]) < MOST_WORDS or name not in form.unwritten_counts:
            yield end_of(name, high)
    for condition in form.conditions:
        match leaves(condition.test):
            case [Name(letters="", choices=()) as name] if name not in plan.sizes:
                yield from (
                    end_of(name, form.ranges[name][is_upper])
                    for is_upper, _ in solve(condition.test, name, form.ranges)
                )
            case [Total() as total]:
                for is_upper, value in solve(condition.test, total, form.ranges):
                    if value == (end := range_of(total, form.ranges)[is_upper]):
                        text = f"a total of {end:,} in “{condition.origin.text}”"
                        yield End(text, total, end, not plan.sizes.isdisjoint(names_in(total)))


def reached(form: Format, values: Values) -> frozenset[str]:
    return frozenset(end.text for end in ends_of(form) if end.value in values.evaluate(end.leaf, end.leaf.scope))


def unreached(form: Format, texts: Set[str]) -> list[str]:
    """The ends that are not among those reached, leaving out any that the other conditions plainly rule out."""
    return [end.text for end in ends_of(form) if end.text not in texts and any(_pinned(form, end))]


def reaching(form: Format, end: End, seed: int) -> Values | None:
    """An input that reaches the end, and is otherwise as short as can be. None if none is found, or it is too large."""
    is_length = any(name.length in names_in(end.leaf) for name in form.names)
    if not end.is_size or end.value <= (MOST_LETTERS if is_length else MOST_ROWS):
        most_work = _WORK_TO_START + _WORK_PER_ITEM * end.value * end.is_size
        for pinned in _pinned(form, end):
            with suppress(FormatError):
                return generate_values(pinned, seed, Wish(STYLES["uniform"], 1, None), most_work)
    return None


def _pinned(form: Format, end: End) -> Iterator[Format]:
    """The format, with conditions that put the end in every row; or else in the last row, or in the first."""
    scope, origin = end.leaf.scope, end.leaf.scope.origin
    for row in ("every", "last", "first") if scope.parent else ("every",):
        pins = [Condition(combine("or", _is_other(scope, row), combine("==", end.leaf, end.value)), scope, origin)]
        for each in scope.path[:-1]:
            exists = each.count if each.is_alternative else combine("<=", 1, each.count)
            pins.append(Condition(combine("or", _is_other(each.outer, row), exists), each.outer, origin))
        pinned = replace(form, conditions=form.conditions + pins, ranges=dict(form.ranges))
        try:
            find_ranges(pinned)
        except FormatError:
            continue
        yield pinned


def _is_other(scope: Scope, row: str) -> Expression:
    """Whether a row of the scope is not one of those meant."""
    lists = [each for each in scope.path[:-1] if not each.is_alternative and row != "every"]
    return combine_all("or", [0, *(combine("!=", Index(each), each.count if row == "last" else 1) for each in lists)])
