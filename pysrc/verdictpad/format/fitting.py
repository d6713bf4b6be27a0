"""Changes a drawn column as little as it takes to keep its sums, its counts and its order."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from verdictpad.format.expressions import leaves
from verdictpad.format.model import Format, Name, Operation, Total, Trait
from verdictpad.format.plan import plan_of
from verdictpad.format.validity import Listing, flaws
from verdictpad.format.values import Column, Values
from verdictpad.generating.dice import Dice


class Limits(NamedTuple):
    """The least and the most that each row may have."""

    lows: list[int]
    highs: list[int]


def fit_total(form: Format, dice: Dice, values: Values, name: Name, total: Total, limits: Limits) -> None:
    rule = plan_of(form).rules[total]
    wanted = Limits(values.evaluate(rule.low, total.scope), values.evaluate(rule.high, total.scope))
    match total.term:
        case Operation("count" | "==", left, int() | str() as value) if left is name:
            _fit_count(form, dice, values, name, total, value, wanted, limits)
        case _ if not name.length:
            _fit_sum(values, name, total, wanted, limits)


def _fit_sum(values: Values, name: Name, total: Total, wanted: Limits, limits: Limits) -> None:
    """Moves a group's values, in proportion, towards those that make its sum least or most."""
    column, sums = values[name], values.evaluate(total, total.scope)
    goals = list(map(min, map(max, sums, wanted.lows), wanted.highs))
    if goals == sums:
        return
    targets = [limits.lows, limits.highs, list(map(min, (max(low, 0) for low in limits.lows), limits.highs))]
    reached = []
    for target in targets:
        values[name] = target
        reached.append(values.evaluate(total, total.scope))
    values[name] = column
    for rows, now, goal, *ends in zip(values.groups(total.rows, total.scope), sums, goals, *reached, strict=True):
        end = min(ends) if goal < now else max(ends)
        if goal != now != end:
            target, needed, possible = targets[ends.index(end)], abs(goal - now), abs(end - now)
            # Rounding the running total, and not each step, makes a plain sum land exactly on its goal.
            distances = accumulate((abs(target[row] - column[row]) for row in rows), initial=0)
            moved = (-(-distance * min(needed, possible) // possible) for distance in distances)
            for row, (before, after) in zip(rows, pairwise(moved), strict=True):
                column[row] += after - before if target[row] > column[row] else before - after


def _fit_count(
    form: Format, dice: Dice, values: Values, name: Name, total: Total, value: Any, wanted: Limits, limits: Limits
) -> None:
    """Puts a letter or a value into more cells of a group, or into fewer. It spares other counted ones if it can."""
    column, is_letter = values[name], isinstance(total.term, Operation) and total.term.symbol == "count"
    terms = [each.term for each in plan_of(form).rules[name].totals]
    counted = [term.right for term in terms if isinstance(term, Operation)]
    spare = [letter for letter in name.letters if letter not in counted] or name.letters.replace(str(value), "")
    is_relative = any(
        isinstance(leaf, Total) and leaf.rows is total.rows for leaf in leaves(plan_of(form).rules[total].low)
    )
    for rows, low, high in zip(values.groups(total.rows, total.scope), *wanted, strict=True):
        cells = list("".join(column[rows.start : rows.stop])) if is_letter else column[rows.start : rows.stop]
        now = cells.count(value)
        if low <= now <= high or low > high:
            continue
        goal = low if now < low else dice.log_uniform(max(low, 0), max(high, 0))
        if is_relative and dice.between(0, 1):
            goal = (goal + now + 1) // 2  # The cells that change may be those that it is compared with.
        places = dice.shuffled([place for place, cell in enumerate(cells) if (cell == value) == (goal < now)])
        others = [place for place in places if cells[place] not in counted]
        for place in (others if len(others) >= abs(goal - now) else places)[: abs(goal - now)]:
            if not name.length:
                least, most = limits.lows[rows[place]], limits.highs[rows[place]]
                other = dice.pick([each for each in (value - 1, value + 1) if least <= each <= most] or [least])
                cells[place] = value if goal > now and least <= value <= most else other
            else:
                cells[place] = value if goal > now else dice.pick(spare or name.letters) * len(cells[place])
        if is_letter:
            ends = pairwise(accumulate((len(column[row]) for row in rows), initial=0))
            cells = ["".join(cells[start:end]) for start, end in ends]
        column[rows.start : rows.stop] = cells


def fit_order(form: Format, values: Values, name: Name, trait: Trait, limits: Limits) -> list[int]:
    """Sorts each group, or makes its numbers distinct. Returns the name's rows that are still out of order."""
    listing = Listing(values, trait)
    (names, own), *_ = ((names, span) for names, span in listing.spans() if name in names)
    is_number = len(names) == 1 and not name.length
    keys: Column = []
    lows, highs = [], []
    for variant, span in listing.spans():
        size = span.stop - span.start
        if is_drawn := all(each in values.columns for each in variant):
            keys += values[variant[0]] if len(variant) == 1 else zip(*map(values.__getitem__, variant), strict=True)
        else:
            keys += [None] * size
        if is_number:
            # Another alternative's values stay as they are. Room is left for those not yet drawn.
            fixed = (
                Limits(keys[span], keys[span])
                if is_drawn
                else Limits(*([end] * size for end in form.ranges[variant[0]]))
            )
            lows += limits.lows if variant is names else fixed.lows
            highs += limits.highs if variant is names else fixed.highs
    broken = []
    for group in listing.groups:
        drawn = [row for row in group if keys[row] is not None] if len(trait.variants) > 1 else group
        if "sorted" in trait.kinds:
            mine = [row for row in group if own.start <= row < own.stop]
            for row, key in zip(mine, sorted(map(keys.__getitem__, mine)), strict=True):
                keys[row] = key
        if is_number and drawn:
            # Making values distinct keeps their order, so that a falling list becomes a falling permutation.
            ties = drawn if keys[drawn[0]] <= keys[drawn[-1]] else drawn[::-1]
            rising = group if "sorted" in trait.kinds else sorted(ties, key=keys.__getitem__)
            _make_rising(keys, rising, Limits(lows, highs), int("distinct" in trait.kinds))
        broken += [drawn[place] for place, _ in flaws(list(map(keys.__getitem__, drawn)), trait.kinds)]
    for place, each in enumerate(names):
        values[each] = keys[own] if len(names) == 1 else [key[place] for key in keys[own]]
    return [row - own.start for row in broken if own.start <= row < own.stop]


def separate_tuples(values: Values, names: tuple[Name, ...], groups: list[range], limits: list[Limits]) -> None:
    """Makes rows of several numbers distinct by reading each as one number, which works even if they fill a grid."""
    columns = [values[name] for name in names]
    for rows in filter(None, groups):
        span, keys, digits, choices = slice(rows.start, rows.stop), [0] * len(rows), [], 1
        for column, (lows, highs) in zip(columns, limits, strict=True):
            low = min(lows[span])
            base = max(1, max(highs[span]) - low + 1)
            keys = [key * base + (value - low) % base for key, value in zip(keys, column[span], strict=True)]
            digits.append((column, low, base))
            choices *= base
        if len(set(keys)) < len(keys):
            rising = sorted(range(len(keys)), key=keys.__getitem__)
            _make_rising(keys, rising, Limits([0] * len(keys), [choices - 1] * len(keys)), 1)
            for column, low, base in reversed(digits):
                column[span] = [low + key % base for key in keys]
                keys = [key // base for key in keys]


def _make_rising(keys: list[Any], rows: Sequence[int], limits: Limits, step: int) -> None:
    """Lowers a value only to leave room for those after it, and raises it only to pass the one before."""
    lows, highs = limits
    ceilings, ceiling = [], highs[rows[-1]] + step
    for row in reversed(rows):
        ceiling = highs[row] if highs[row] < ceiling else ceiling - step
        ceilings.append(ceiling)
    floor = lows[rows[0]]
    for row, ceiling in zip(rows, reversed(ceilings), strict=True):
        value = max(floor, lows[row])
        if (key := keys[row]) is not None:
            keys[row] = value = min(max(value, min(key, ceiling)), highs[row])
        floor = value + step
