"""Makes a valid input by a few small changes to another, which keeps structure that chance would never give."""

from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Name
from verdictpad.format.shrinking.cutting import Changes, Cut, Pointers, changed, dimensions
from verdictpad.format.validating.reader import read
from verdictpad.format.values import Values
from verdictpad.format.writer import write
from verdictpad.generating.dice import Dice

_MOST_TRIES = 12


def vary(form: Format, text: str, seed: int) -> str:
    """`text` must be valid. It comes back as it is if no valid change is found."""
    dice, values, plan = Dice("vary", seed), read(form, text), plan_of(form)
    wanted = dice.pick([1, 1, 1, 2, 2, 3, 5])
    for _ in range(_MOST_TRIES):
        names = [name for name in form.names if name.is_written and name not in plan.sizes and values[name]]
        is_cut = not names or not dice.between(0, 7)
        new = _cut(form, dice, values) if is_cut else changed(form, values, _edit(form, dice, values, dice.pick(names)))
        if new and new.columns != values.columns:
            values, wanted = new, wanted - 1
        if not wanted:
            break
    return write(form, values)


def _cut(form: Format, dice: Dice, values: Values) -> Values | None:
    """Without one item of a list."""
    longest = sum(len(str(column)) for column in values.columns.values())
    lists = [(name, row) for name in dimensions(form) for row, count in enumerate(values[name]) if 0 < count < longest]
    if not lists:
        return None
    name, row = dice.pick(lists)
    kept = sorted(dice.shuffled(range(values[name][row]))[1:])
    return changed(form, values, {}, Cut(name, row, kept, dice.pick(list(Pointers))))


def _edit(form: Format, dice: Dice, values: Values, name: Name) -> Changes:
    """Swaps two values or letters, or changes one: to one that is used elsewhere, to a neighbour, or to any other."""
    column = list(values[name])
    row, other = dice.many(2, 0, len(column) - 1)
    if row != other and not dice.between(0, 3) and (not name.letters or len(column[row]) == len(column[other])):
        column[row], column[other] = column[other], column[row]
    elif name.letters:
        letters = list(column[row])
        here, there = dice.many(2, 0, len(letters) - 1)
        if dice.between(0, 2):
            letters[here] = dice.pick(dice.pick([name.letters, column[other]]))
        else:
            letters[here], letters[there] = letters[there], letters[here]
        column[row] = "".join(letters)
    else:
        value, unit, (low, high) = column[row], 10**name.decimals, form.ranges[name]
        column[row] = dice.pick([column[other], column[other], value - unit, value + unit, dice.log_uniform(low, high)])
    return {name: column}
