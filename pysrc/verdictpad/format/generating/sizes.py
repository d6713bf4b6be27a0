"""Shares an input's size out among its counts and lengths, since nested ones multiply."""

from bisect import bisect_left
from itertools import groupby
from math import isqrt

from verdictpad.format.expressions import names_in, range_of
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.generating.styles import Style
from verdictpad.format.model import MOST_WORDS, Format, Leaf, Name, Range, Scope
from verdictpad.generating.dice import Dice

SMALL = 30
"""Up to this size, each of two nested counts may reach it."""
MOST_ROWS = 1_000_000
_MOST_CASES = 20_000
"""A count that may be larger, and is not called t, probably counts the items of a list."""
_LONG_WORD = 24
MOST_LETTERS = 5_000_000
_LARGEST_CAP = 2**31 - 1
"""The longest range that can be bisected in a browser."""
_UNSTATED_REPEATS = 20
"""For a `repeat until` that nothing bounds: more would blame a program for a size that no judge promised."""


def caps_of(form: Format, dice: Dice, size: int | None, style: Style) -> dict[Name, int]:
    """How large each size may be drawn, unless its bounds force it higher."""
    plan = plan_of(form)
    tops = {name: _top(form, name, size, style) for name in plan.names if name in plan.sizes}
    room = max(size, min(size, SMALL) ** 2, 64) if size else MOST_LETTERS
    lowest = _estimate(form, dict.fromkeys(tops, 0))

    def fits(caps: dict[Name, int]) -> bool:
        ranges = _estimate(form, caps)
        return not _is_crowded(form, caps, ranges, lowest) and _is_within(form, ranges, room)

    def grow(names: list[Name]) -> None:
        def raised(level: int) -> dict[Name, int]:
            return caps | {name: max(caps[name], min(level, tops[name])) for name in names}

        most = max(tops[name] for name in names)
        level = most if fits(raised(most)) else bisect_left(range(most), True, key=lambda v: not fits(raised(v))) - 1
        caps.update(raised(level))

    if fits(tops):
        return tops
    # Test cases are usually large by one long case, and a list of words or of lists by its length.
    is_list = any(tops.get(name, 0) > _MOST_CASES and name.text.lower() != "t" for name in plan.case_counts)
    usual = "cases" if is_list else "rest"
    first = "cases" if style.has_many_cases else dice.pick([usual, usual, usual, "rest", "cases", "all"])
    least = 4 if first == "cases" and size else 1  # Small cases need a few items each to leave any state behind.
    caps = {name: min(top, least) for name, top in tops.items()}

    def turn(name: Name) -> bool:
        return first != "all" and (name in plan.case_counts) != (first == "cases")

    for _, group in groupby(sorted(dice.shuffled(list(tops)), key=turn), turn):
        names = list(group)
        if dice.between(0, 3):
            grow(names)
        for name in names:
            grow([name])
    return caps


def _top(form: Format, name: Name, size: int | None, style: Style) -> int:
    high = form.ranges[name][1]
    if high == MOST_WORDS and name in form.unwritten_counts:
        high = _UNSTATED_REPEATS
    top = min(high, size or _LARGEST_CAP)
    for trait in form.traits:
        if "graph" in trait.kinds and "forest" not in trait.kinds:
            if style.has_few_vertices and name in names_in(trait.last) and top > 3:
                top = min(top, isqrt(3 * top) + 1)
            elif size and size <= SMALL and name in names_in(trait.variants[0][0].scope.count):
                top = size * 3 // 2  # A small graph needs more edges than vertices to have much of a shape.
    return max(top, 2) if style.has_many_cases and name in plan_of(form).case_counts else top


def _estimate(form: Format, caps: dict[Name, int]) -> dict[Leaf, Range]:
    """The ranges if every size is as near to its cap as its bounds allow."""
    ranges = dict(form.ranges)
    for name, cap in caps.items():
        rule = plan_of(form).rules[name]
        value = max(range_of(rule.low, ranges)[0], min(cap, range_of(rule.high, ranges)[1]))
        ranges[name] = value, value
    return ranges


def _is_crowded(form: Format, caps: dict[Name, int], ranges: dict[Leaf, Range], lowest: dict[Leaf, Range]) -> bool:
    """Whether one size takes another's room, as under `n * m <= 10^6` or `sum(n) <= 10^5`."""
    for name, cap in caps.items():
        rule = plan_of(form).rules[name]
        if range_of(rule.high, ranges)[1] < min(cap, range_of(rule.high, lowest)[1]):
            return True
        if any(range_of(total, ranges)[0] > range_of(total, form.ranges)[1] for total in rule.totals):
            return True
    return False


def _is_within(form: Format, ranges: dict[Leaf, Range], room: int) -> bool:
    rows = {form.root: 1}
    for scope in form.scopes[1:]:
        rows[scope] = rows[scope.outer] * max(0, range_of(scope.count, ranges)[1])
    words = sum(count * words_per_row(form, scope) for scope, count in rows.items())
    letters = [rows[name.scope] * ranges[name.length][1] for name in form.names if name.length]
    is_possible = words <= MOST_WORDS // 2 and max(rows.values()) <= MOST_ROWS and sum(letters) <= MOST_LETTERS
    return is_possible and max([*rows.values(), *letters]) <= room


def words_per_row(form: Format, scope: Scope) -> int:
    """A very long number or fixed word counts as several, so that a limit on words also limits the text."""
    numbers = [name for name in scope.names if name.is_written and not name.letters]
    digits = [len(str(max(map(abs, form.ranges[name])))) for name in numbers]
    lengths = [*digits, *map(len, scope.fixed_words), *(1 for name in scope.names if name.letters)]
    return sum(1 + length // _LONG_WORD for length in lengths)
