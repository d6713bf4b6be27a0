"""Changes a drawn column as little as it takes to keep its sums, its counts and its order."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from verdictpad.format.expressions import names_in
from verdictpad.format.generating.plan import Plan, plan_of
from verdictpad.format.model import Format, Name, Operation, Total, Trait
from verdictpad.format.validating.validity import Listing, flaws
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
        case Operation("count" | "==", left, int() | str() as value) if left is name and value != "":
            _fit_count(plan_of(form), dice, values, name, total, value, wanted, limits)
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
    plan: Plan, dice: Dice, values: Values, name: Name, total: Total, value: Any, wanted: Limits, limits: Limits
) -> None:
    """Puts a letter or a value into more cells of a group, or into fewer. It spares other counted ones if it can."""
    column, is_letter = values[name], bool(name.letters) and len(value) == 1
    counted = [each.term.right for each in plan.rules[name].totals if isinstance(each.term, Operation)]
    spare = [letter for letter in name.letters if letter not in counted] or name.letters.replace(str(value), "")
    is_relative = name in names_in(plan.rules[total].low)

    def replacement(cell: Any, row: int, is_added: bool) -> Any:
        if name.letters:
            return value if is_added else dice.pick(spare or name.letters) * len(cell)
        return max(limits.lows[row], min(value if is_added else value + dice.pick([-1, 1]), limits.highs[row]))

    for rows, low, high in zip(values.groups(total.rows, total.scope), *wanted, strict=True):
        span = slice(rows.start, rows.stop)
        cells = list("".join(column[span])) if is_letter else column[span]
        now = cells.count(value)
        if low <= now <= high or low > high:
            continue
        goal = low if now < low else dice.log_uniform(max(low, 0), max(high, 0))
        if is_relative and dice.between(0, 1):
            goal = (goal + now + 1) // 2  # The cells that change may be those that it is compared with.
        places = dice.shuffled([place for place, cell in enumerate(cells) if (cell == value) == (goal < now)])
        for place in sorted(places, key=lambda place: cells[place] in counted)[: abs(goal - now)]:
            cells[place] = replacement(cells[place], rows.start + place, goal > now)
        if is_letter:
            ends = pairwise(accumulate(map(len, column[span]), initial=0))
            cells = ["".join(cells[start:end]) for start, end in ends]
        column[span] = cells
    values[name] = column  # This renews the lengths, which a whole word that was put in may have changed.


def fit_order(form: Format, values: Values, name: Name, trait: Trait, limits: Limits) -> list[int]:
    """Sorts each group, or makes its numbers distinct. Returns the name's rows that are still out of order."""
    listing, is_sorted = Listing(values, trait), "sorted" in trait.kinds
    names, own = next((names, span) for names, span in listing.spans() if name in names)
    keys, broken = listing.keys(), []
    is_number = len(names) == 1 and not name.letters
    if is_number and len(trait.variants) > 1:
        limits = _with_other_alternatives(form, listing, keys, name, limits)
    for group in listing.groups:
        drawn = [row for row in group if keys[row] is not None]
        if is_sorted:
            mine = [row for row in group if own.start <= row < own.stop]
            for row, key in zip(mine, sorted(map(keys.__getitem__, mine)), strict=True):
                keys[row] = key
        if is_number and drawn:
            # Making values distinct keeps their order, so that a falling list becomes a falling permutation.
            ties = drawn if keys[drawn[0]] <= keys[drawn[-1]] else drawn[::-1]
            rising = group if is_sorted else sorted(ties, key=keys.__getitem__)
            _make_rising(keys, rising, limits, int("distinct" in trait.kinds))
        broken += [drawn[place] for place, _ in flaws(list(map(keys.__getitem__, drawn)), trait.kinds)]
    for place, each in enumerate(names):
        values[each] = keys[own] if len(names) == 1 else [key[place] for key in keys[own]]
    return [row - own.start for row in broken if own.start <= row < own.stop]


def _with_other_alternatives(form: Format, listing: Listing, keys: Column, name: Name, limits: Limits) -> Limits:
    """Another alternative's values must stay as they are, and those not yet drawn need room."""
    lows: list[int] = []
    highs: list[int] = []
    for (variant,), span in listing.spans():
        low, high = form.ranges[variant]
        lows += limits.lows if variant is name else [low if key is None else key for key in keys[span]]
        highs += limits.highs if variant is name else [high if key is None else key for key in keys[span]]
    return Limits(lows, highs)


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
