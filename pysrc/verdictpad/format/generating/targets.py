"""Aims a single number at a list beside it. A capacity or a target that is drawn alone is nearly always far off."""

from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Name
from verdictpad.format.validating.validity import first_breach
from verdictpad.format.values import Values
from verdictpad.generating.dice import Dice


def targets_of(form: Format) -> dict[Name, list[Name]]:
    """Each plain number, with the lists of plain numbers that its own row has."""
    plan = plan_of(form)
    plain = [
        n for n in form.names if n.is_written and not (n.letters or n.choices or n in plan.sizes or plan.is_pointer(n))
    ]
    lists = {name: [each for each in plain if each.scope.parent is name.scope] for name in plain}
    return {name: beside for name, beside in lists.items() if beside}


def aim(form: Format, dice: Dice, values: Values) -> None:
    """Changes only what leaves the values valid."""
    for target, lists in targets_of(form).items():
        amounts, before = dice.pick(lists), values[target]
        low, high = form.ranges[target]
        aimed = []
        for rows in values.groups(amounts.scope, target.scope):
            items = dice.shuffled(values[amounts][rows.start : rows.stop])
            total = sum(items[: dice.between(1, len(items) or 1)]) * 10**target.decimals // 10**amounts.decimals
            near = dice.pick([total, total, total, total - 1, total + 1, *dice.many(3, *sorted((0, total)))])
            aimed.append(max(low, min(near, high)))
        values[target] = aimed
        if first_breach(form, values):
            values[target] = before
