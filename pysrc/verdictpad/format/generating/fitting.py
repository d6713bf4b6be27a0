"""Changes a name's drawn values as little as possible, so that they meet conditions that chance would seldom meet."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, cycle, filterfalse, islice, pairwise, product
from typing import Any

from verdictpad.format.bounds import lifted, solve_unless
from verdictpad.format.expressions import combine, combine_all, compiled, names_in
from verdictpad.format.generating.distinct import separate_tuples
from verdictpad.format.generating.limits import Limits, limits_of
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Expression, Format, Index, Item, Leaf, Name, Operation, Total, Trait
from verdictpad.format.properties import MENDS, single_spaced
from verdictpad.format.validating.validity import Listing, flaws, mirrored, repeats
from verdictpad.format.values import Column, Values
from verdictpad.generating.dice import Dice

_MOST_ROWS_UNMENDED = 100
"""After this many, a pass over the rows is given up, as the list is probably too long for its conditions."""


class Fitter:
    """The names that the plan puts before this one must have their values."""

    def __init__(self, form: Format, dice: Dice, values: Values, name: Name) -> None:
        self._form = form
        self._rules = plan_of(form).rules
        self._dice = dice
        self._values = values
        self._name = name
        self._rule = self._rules[name]

    def fit(self) -> list[tuple[int, Trait]]:
        """Returns the rows that still break a trait. Conditions may still be broken too."""
        name, rule, values = self._name, self._rule, self._values
        if not values[name]:
            return []
        limits = limits_of(self._form, values, name) if rule.totals or rule.chains or rule.traits else Limits([], [])
        if name.length:
            self._fit_words()
        for total in rule.totals:
            self._fit_total(total, limits)
        if rule.chains:
            self._fit_chains(limits)
        traits = [trait for trait in rule.traits if "graph" not in trait.kinds]
        broken = [(row, trait) for trait in traits for row in self._fit_trait(trait, limits)]
        if any("permutation" in trait.kinds for trait in traits):
            self._swap_misfits(limits)
        return broken

    def _fit_words(self) -> None:
        name, values = self._name, self._values
        if " " in name.letters:
            values[name] = [single_spaced(word, name.letters) for word in values[name]]
        for condition in self._rule.tests:
            match condition.test:
                case Operation("==", Operation(symbol) as mended, _) if symbol in MENDS:
                    values[name] = values.evaluate(mended, name.scope)
                case Operation("==", Operation("letter", word, place), str(letter)) if word is name:
                    if condition.scope is name.scope:
                        places = zip(values[name], values.evaluate(place, name.scope), strict=True)
                        values[name] = [w[: at - 1] + letter + w[at:] if 0 < at <= len(w) else w for w, at in places]

    def _fit_total(self, total: Total, limits: Limits) -> None:
        wanted = limits_of(self._form, self._values, total)
        match total.term:
            case Operation("count" | "==", left, int() | str() as value) if left is self._name and value != "":
                self._fit_count(total, value, wanted, limits)
            case _ if not self._name.length:
                self._fit_sum(total, wanted, limits)

    def _fit_sum(self, total: Total, wanted: Limits, limits: Limits) -> None:
        """Moves each value of a group the same fraction of the way to the value that makes the sum least, or most."""
        name, values = self._name, self._values
        column, sums = values[name], values.evaluate(total, total.scope)
        if (goals := wanted.confined(sums)) == sums:
            return
        targets = [limits.lows, limits.highs, limits.confined([0] * len(column))]
        reached = []
        for target in targets:
            values[name] = target
            reached.append(values.evaluate(total, total.scope))
        for rows, now, goal, *ends in zip(values.groups(total.rows, total.scope), sums, goals, *reached, strict=True):
            end = min(ends) if goal < now else max(ends)
            if goal != now != end:
                target, needed, possible = targets[ends.index(end)], abs(goal - now), abs(end - now)
                # Rounding the running total, and not each step, makes a plain sum land exactly on its goal.
                distances = accumulate((abs(target[row] - column[row]) for row in rows), initial=0)
                moved = (-(-distance * min(needed, possible) // possible) for distance in distances)
                for row, (before, after) in zip(rows, pairwise(moved), strict=True):
                    column[row] += after - before if target[row] > column[row] else before - after
        values[name] = limits.confined(column)

    def _fit_count(self, total: Total, value: Any, wanted: Limits, limits: Limits) -> None:
        """Puts a letter or a value into more cells of a group, or fewer. Cells that another count needs change last."""
        name, dice, values = self._name, self._dice, self._values
        column, is_letter = values[name], bool(name.letters) and len(value) == 1
        counted = [each.term.right for each in self._rule.totals if isinstance(each.term, Operation)]
        spare = [letter for letter in name.letters if letter not in counted] or name.letters.replace(str(value), "")
        is_against_another_count = name in names_in(self._rules[total].low)

        def replacement(cell: Any, row: int, is_added: bool) -> Any:
            if name.letters:
                return value if is_added else dice.pick(spare or name.letters) * len(cell)
            return limits.nearest(row, value if is_added else value + dice.pick([-1, 1]))

        for rows, low, high in zip(values.groups(total.rows, total.scope), wanted.lows, wanted.highs, strict=True):
            span = slice(rows.start, rows.stop)
            cells = list("".join(column[span])) if is_letter else column[span]
            now = cells.count(value)
            if low <= now <= high or low > high:
                continue
            goal = low if now < low else dice.log_uniform(max(low, 0), max(high, 0))
            if is_against_another_count and dice.between(0, 1):
                goal = (goal + now + 1) // 2  # A changed cell may also move the other count, so half may be enough.
            places = dice.shuffled([place for place, cell in enumerate(cells) if (cell == value) == (goal < now)])
            for place in sorted(places, key=lambda place: cells[place] in counted)[: abs(goal - now)]:
                cells[place] = replacement(cells[place], rows.start + place, goal > now)
            if is_letter:
                ends = pairwise(accumulate(map(len, column[span]), initial=0))
                cells = ["".join(cells[start:end]) for start, end in ends]
            column[span] = cells
        values[name] = column  # This updates the lengths, which change if a whole word was put in.

    def _fit_chains(self, limits: Limits) -> None:
        """Goes through the rows in order, and changes each value that does not go with those before it."""
        name, values, column = self._name, self._values, self._values[self._name]
        test = combine_all("and", (chain.test for chain in self._rule.chains))
        holds, confined = self._live(test), self._confiner(name, limits)
        if self._rule.direction:
            for rows in values.groups(name.scope, name.scope.outer):
                column[rows.start : rows.stop] = sorted(column[rows.start : rows.stop])[:: self._rule.direction]
            column[:] = limits.confined(column)
            # From the end, make room for the values that follow.
            previous = Item(name, combine("-", Index(name.scope), 1), name.scope)
            rows_before, confined_before = values.rows_at(previous), self._confiner(previous, limits)
            for row in reversed(range(len(column))):
                if (before := rows_before[row]) >= 0 and not holds(row):
                    column[before] = confined_before(row, before, column[before])
        failures = 0
        for row in filterfalse(holds, range(len(column))):
            for value in self._alternatives(column[row], column[row - 1], partial(confined, row, row)):
                column[row] = value
                if holds(row):
                    break
            else:
                if (failures := failures + 1) > _MOST_ROWS_UNMENDED:
                    return

    def _alternatives(self, drawn: Any, previous: Any, confined: Callable[[int], int]) -> Iterator[Any]:
        """Values to try in place of one that was drawn, the nearest first."""
        if letters := self._name.letters:
            for place in self._dice.many(4, 0, len(drawn) - 1):
                yield from (drawn[:place] + letter + drawn[place + 1 :] for letter in letters[:3])
            return
        yield (drawn := confined(drawn))
        yield from (confined(drawn + step) for step in self._dice.pick([(1, -1), (-1, 1)]))
        yield from (confined(previous * factor) for factor in self._dice.shuffled((1, 2, 3)))
        low, high = self._form.ranges[self._name]
        yield from (confined(drawn + self._dice.log_uniform(low - high, high - low)) for _ in range(8))

    def _live(self, expression: Expression) -> Callable[[int], Any]:
        """Its value in a row, which follows later changes to the name's column."""
        name, values, column = self._name, self._values, self._values[self._name]

        def reader(leaf: Leaf) -> Callable[[int], Any]:
            if isinstance(leaf, Item) and leaf.name is name and leaf.scope is name.scope:
                rows = values.rows_at(leaf)
                return lambda row: column[rows[row]]
            return (column if leaf is name else values.evaluate(leaf, name.scope)).__getitem__

        return compiled(expression, reader)

    def _confiner(self, leaf: Leaf, limits: Limits) -> Callable[[int, int, int], int]:
        """Brings a value of the leaf within the bounds that the chains set in one row, and the limits of another."""
        chains = () if self._name.letters else self._rule.chains
        bounds = [each for chain in chains for each in solve_unless(chain.test, leaf, self._form.ranges)]
        sides = [(bound.is_upper, self._live(lifted(bound, unless))) for bound, unless in bounds]

        def confined(row: int, own_row: int, value: int) -> int:
            step = -1
            for is_upper, bound in sides:
                limit = bound(row)
                if limit < value if is_upper else limit > value:
                    value, step = limit, -1 if is_upper else 1
            return limits.nearest(own_row, value, step)

        return confined

    def _fit_trait(self, trait: Trait, limits: Limits) -> list[int]:
        """Returns the name's rows that still break it."""
        name, values, kinds = self._name, self._values, trait.kinds
        if "distinct" in kinds and len(trait.variants) == 1 and len(trait.variants[0]) > 1:
            separate_tuples(self._form, self._dice, values, trait)
        listing = Listing(values, trait)
        names, own = next((names, span) for names, span in listing.spans() if name in names)
        keys, broken = listing.keys(), []
        if len(names) == 1 and not name.letters and len(trait.variants) > 1:
            limits = self._with_other_alternatives(listing, keys, limits)
        elif "permutation" in kinds and self._rule.guarded:  # A row with bounds of its own gets its value by a swap.
            limits = Limits(values.evaluate(trait.first, name.scope), values.evaluate(trait.last, name.scope))
        for group, times in zip(listing.groups, values.evaluate(trait.times, trait.scope), strict=True):
            drawn = [row for row in group if keys[row] is not None]
            mine = [row for row in group if own.start <= row < own.stop]
            if kinds & {"sorted", "symmetric"}:
                arranged = sorted if "sorted" in kinds else mirrored
                for row, key in zip(mine, arranged([keys[row] for row in mine]), strict=False):
                    keys[row] = key
            if len(names) == 1 and name.letters and "distinct" in kinds and len(trait.variants) == 1:
                self._separate_words(keys, mine, is_sorted="sorted" in kinds)
            elif len(names) == 1 and not name.letters and drawn and "symmetric" not in kinds:
                # Making values distinct keeps their order, so that a falling list becomes a falling permutation.
                ties = drawn if keys[drawn[0]] <= keys[drawn[-1]] else drawn[::-1]
                rising = group if "sorted" in kinds else sorted(ties, key=keys.__getitem__)
                gaps = [0] * (min(times, len(rising)) - 1) + [int(bool(kinds & {"distinct", "permutation"}))]
                _make_rising(keys, rising, limits, list(islice(cycle(gaps), len(rising))))
            broken += [drawn[place] for place, _ in flaws([keys[row] for row in drawn], kinds, times)]
        for place, each in enumerate(names):
            values[each] = keys[own] if len(names) == 1 else [key[place] for key in keys[own]]
        return [row - own.start for row in broken if own.start <= row < own.stop]

    def _swap_misfits(self, limits: Limits) -> None:
        """A value of a permutation cannot change alone, so one that breaks a condition swaps places with another."""
        values, scope, column = self._values, self._name.scope, self._values[self._name]
        misfits = {row for test in self._rule.tests if test.scope is scope for row in values.breaking(test)}
        owners, starts = values.owners(scope, scope.listing.outer), values.starts(scope, scope.listing.outer)
        for count, row in enumerate(sorted(misfits)):
            start, end = starts[owners[row]], starts[owners[row] + 1]
            other = self._dice.between(start, end - 1)
            if count < _MOST_ROWS_UNMENDED and limits.lows[row] == limits.highs[row] in column[start:end]:
                other = column.index(limits.lows[row], start, end)
            column[row], column[other] = column[other], column[row]

    def _separate_words(self, words: Column, rows: list[int], is_sorted: bool) -> None:
        """Replaces each repeated word by the first unused word of its length, or else of the next length."""
        group, letters = [words[row] for row in rows], self._name.letters.replace(" ", "")
        taken, longest = set(group), self._form.ranges[self._name.length or self._name][1]
        unused: dict[int, Iterator[str]] = {}
        for place in repeats(group):
            for length in range(len(group[place]), longest + 1):
                if length not in unused:
                    unused[length] = (w for w in map("".join, product(letters, repeat=length)) if w not in taken)
                if word := next(unused[length], ""):
                    group[place] = word
                    break
        for row, word in zip(rows, sorted(group) if is_sorted else group, strict=True):
            words[row] = word

    def _with_other_alternatives(self, listing: Listing, keys: Column, limits: Limits) -> Limits:
        """Limits for all rows of a trait. Another alternative's value is fixed if it is drawn, or else free."""
        lows: list[int] = []
        highs: list[int] = []
        for (variant,), span in listing.spans():
            low, high = self._form.ranges[variant]
            lows += limits.lows if variant is self._name else [low if key is None else key for key in keys[span]]
            highs += limits.highs if variant is self._name else [high if key is None else key for key in keys[span]]
        return Limits(lows, highs)


def _make_rising(keys: list[Any], rows: Sequence[int], limits: Limits, gaps: list[int]) -> None:
    """Makes the keys of the rows rise, each by at least its gap to the next. A key moves only as far as it must."""
    lows, highs, rounded = limits
    ceilings, ceiling = [], highs[rows[-1]] + gaps[-1]
    for row, gap in zip(reversed(rows), reversed(gaps), strict=True):
        ceiling = highs[row] if highs[row] < ceiling - gap else ceiling - gap
        ceilings.append(ceiling := rounded(row, ceiling, -1) if rounded else ceiling)
    floor = lows[rows[0]]
    for row, gap, ceiling in zip(rows, gaps, reversed(ceilings), strict=True):
        value = max(floor, lows[row])
        if (key := keys[row]) is not None:
            value = max(value, min(key, ceiling))
            keys[row] = value = min(rounded(row, value, 1) if rounded else value, highs[row])
        floor = value + gap
