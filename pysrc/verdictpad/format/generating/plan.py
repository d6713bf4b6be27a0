"""Decides the order in which names are drawn, and gives each name bounds that leave room for the names after it.

This is Fourier-Motzkin elimination. A name's lower bounds must not exceed its upper bounds, which is a new condition
on the names before it: from `l < r` and `r <= n` follows `l <= n - 1`, and from that `n >= 2`.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import permutations, product

from verdictpad.format.bounds import Bound, lifted, solve_unless, surely_has_rows
from verdictpad.format.expressions import (
    combine,
    combine_all,
    how_many,
    item,
    leaves,
    names_in,
    nodes,
    offset,
    outside,
    range_of,
    rows_of,
    simplest,
    substitute,
    total,
)
from verdictpad.format.model import (
    MOST_CONDITIONS,
    MOST_WORDS,
    Condition,
    Expression,
    Format,
    Index,
    Item,
    Leaf,
    Name,
    Operation,
    Scope,
    Total,
    Trait,
)
from verdictpad.format.properties import ROUNDINGS

_LARGEST_DERIVED = 120
"""A derived condition with more nodes than this is dropped, which only costs the generator some retries."""
_MOST_BOUNDS_PAIRED = 8


@dataclass
class Rule:
    """What a name or a sum must satisfy, given everything that is drawn before it."""

    lows: list[Expression] = field(default_factory=list)
    highs: list[Expression] = field(default_factory=list)
    guarded: list[tuple[Bound, Expression]] = field(default_factory=list)
    """Bounds that apply only in the rows where their test is false."""
    rounding: Operation | None = None
    """A test that a value can be rounded to pass, such as `x % k == 1` or being prime."""
    tests: list[Condition] = field(default_factory=list)
    """The conditions that can be tested as soon as the name is drawn."""
    chains: list[Condition] = field(default_factory=list)
    """Those of the tests that compare the name with its own values in other rows."""
    direction: int = 0
    """1 if those make it rise, -1 if they make it fall."""
    totals: list[Total] = field(default_factory=list)
    """The sums with conditions of their own that are known as soon as the name is drawn."""
    traits: list[Trait] = field(default_factory=list)

    @property
    def low(self) -> Expression:
        return combine_all("max", self.lows + [lifted(*each) for each in self.guarded if not each[0].is_upper])

    @property
    def high(self) -> Expression:
        return combine_all("min", self.highs + [lifted(*each) for each in self.guarded if each[0].is_upper])


@lru_cache(maxsize=8)
def plan_of(form: Format) -> "Plan":
    return Plan(form)


class Plan:
    def __init__(self, form: Format) -> None:
        self._form = form
        self.rules: dict[Leaf, Rule] = defaultdict(Rule)
        counts = [scope.count for scope in form.scopes if not scope.is_alternative]
        counts += [end for trait in form.traits for end in (trait.first, trait.last)]
        self.sizes = {name for count in counts for name in names_in(count) if not name.length}
        """The names that decide how long an input is."""
        self.sizes |= {name.length for name in form.names if name.length}
        self.order = {scope: sorted(scope.names, key=self._urgency) for scope in form.scopes}
        self.names = [name for names in self.order.values() for name in names]
        self._pending: dict[Leaf, list[Condition]] = defaultdict(list)
        self._totals: dict[Total, int] = {}
        self._known: set[tuple[Expression, Scope]] = set()
        for condition in form.conditions:
            if any(leaf.scope is condition.scope for leaf in leaves(condition.test)):
                self._file(condition)
            else:
                self._derive(condition.test, condition)
        for trait in form.traits:
            for names in trait.variants:
                self.rules[max(names, key=self._position)].traits.append(trait)
        for name in reversed(self.names):
            self._eliminate(name)

    def is_free(self, name: Name) -> bool:
        """Whether it has a choice of values, unlike the length of a grid's row, which must equal the width."""
        return set(self.rules[name].lows).isdisjoint(self.rules[name].highs)

    def is_pointer(self, name: Name) -> bool:
        """Whether it is bounded by a count or a place, as an index into an array or a vertex is."""
        limits = (leaf for high in self.rules[name].highs for leaf in leaves(high))
        return name not in self.sizes and any(isinstance(leaf, Index) or leaf in self.sizes for leaf in limits)

    def is_parent(self, name: Name) -> bool:
        """Whether it is at most its own index, so that it names an earlier row, as a parent in a rooted tree does."""
        return any(Index(name.scope) in leaves(high) for high in self.rules[name].highs)

    @cached_property
    def ceilings(self) -> set[Leaf]:
        """The values that are upper bounds of a size, or of the values of a list."""
        bounded = [name for name in self.names if name in self.sizes or name.scope.parent]
        return {leaf for name in bounded for high in self.rules[name].highs for leaf in leaves(high)}

    @cached_property
    def intervals(self) -> list[tuple[Name, Name]]:
        """The pairs such as l <= r, in the rows of a list."""
        plain = [name for name in self.names if name.scope.parent and name not in self.sizes]
        lows = {name: [leaf for low in self.rules[name].lows for leaf in leaves(low)] for name in plain}
        return [(start, end) for start, end in product(plain, plain) if start.scope is end.scope and start in lows[end]]

    @cached_property
    def case_counts(self) -> list[Name]:
        """The names that count test cases: rows that each have a size of their own."""

        def has_own_size(scope: Scope) -> bool:
            return any(name in self.sizes and self.is_free(name) for name in scope.names)

        cases = [scope for scope in self._form.scopes[1:] if not scope.is_alternative and has_own_size(scope)]
        return [name for scope in cases for name in names_in(scope.count)]

    def _urgency(self, name: Name) -> tuple[bool, ...]:
        """The order of a scope's names: edges, then sizes, then lists with a trait, then divisors, then the rest."""
        parts = [node for condition in self._form.conditions for node in nodes(condition.test)]
        is_divisor = any(isinstance(node, Operation) and node.symbol == "%" and node.right is name for node in parts)
        kinds = [trait.kinds for trait in self._form.traits if any(name in names for names in trait.variants)]
        return not any("graph" in each for each in kinds), name not in self.sizes, not kinds, not is_divisor

    def _position(self, leaf: Leaf) -> tuple[int, ...]:
        """A sort key for the moment at which its value is known."""
        match leaf:
            case Total(term, rows):
                last = max(map(self._position, [Index(rows), *leaves(term)]))
                return *last, self._totals.setdefault(leaf, len(self._totals))
            case Item(name, place):
                own = (*self._position(name)[:2], offset(place, name.scope) or -MOST_WORDS)
                return max([own, *((*self._position(each), 0) for each in leaves(place))])
            case Name():
                return self._form.scopes.index(leaf.scope), self.order[leaf.scope].index(leaf), 0
        return self._form.scopes.index(leaf.scope), -1

    def _file(self, condition: Condition) -> None:
        """Keeps a condition with the leaf that is known last, which is the one that has to satisfy it."""
        if not (found := leaves(condition.test)):
            return
        last = max(found, key=self._position)
        if isinstance(last, Index):  # Nothing is drawn for an index, so the first and the last row must satisfy it.
            for place in (1, last.scope.count):
                self._derive(substitute(condition.test, {last: place}), condition)
        elif isinstance(last, Item) and (moved := _moved_to(last, condition)):
            self._file(moved)
        elif names := names_in(last):
            self._pending[last].append(condition)
            self.rules[max(names, key=self._position)].tests.append(condition)

    def _derive(self, test: Expression, source: Condition) -> None:
        """Files a consequence of a condition, in the outermost scope that has all its values."""
        ranges, scope = self._form.ranges, source.scope
        if range_of(test, ranges)[0] == 1:
            return
        while scope.parent and all(leaf.scope is not scope for leaf in leaves(test)):
            if not surely_has_rows(scope, scope.parent, ranges):
                test = combine("or", combine("==", scope.count, 0), test)
            scope = scope.parent
        is_small = len(list(nodes(test))) <= _LARGEST_DERIVED and len(self._known) < MOST_CONDITIONS
        if is_small and (test, scope) not in self._known:
            self._known.add((test, scope))
            self._file(Condition(test, scope, source.origin))

    def _eliminate(self, name: Name) -> None:
        """Fills in the name's rule, and derives what the names before it must satisfy."""
        rule = self.rules[name]
        rule.chains = [test for test in rule.tests if test.scope is name.scope and _has_item_of(name, test.test)]
        if not name.length:
            self._bound(name)
            self._find_direction(name)
        while totals := [leaf for leaf in self._pending if isinstance(leaf, Total) and self._ends_with(leaf, name)]:
            last = max(totals, key=self._position)
            rule.totals.insert(0, last)
            self._make_room(last, name, self._bound(last))
        for trait in self._form.traits:
            names = sorted(trait.variants[0], key=self._position)
            if "distinct" in trait.kinds and "permutation" not in trait.kinds and name is names[0]:
                choices = [self._choices(each, trait.scope) for each in names]
                for counts in (choices, [range_of(each, self._form.ranges)[1] for each in choices]):
                    fits = combine("<=", rows_of(trait), self._combinations(names, counts))
                    self._derive(fits, Condition(1, trait.scope, trait.origin))
        if name in self.sizes:
            # A name that is a lower bound of a size, as k is in `k <= n`, must be kept small too.
            lows = rule.lows + [low for leaf in rule.totals for low in self.rules[leaf].lows]
            self.sizes.update(each for low in lows for each in names_in(low) if not each.length)

    def _ends_with(self, leaf: Total, name: Name) -> bool:
        return leaf.rows is name.scope and max(leaves(leaf.term), key=self._position, default=None) is name

    def _bound(self, leaf: Name | Total) -> Condition | None:
        """Solves the leaf's conditions for it. Returns one of them, which is blamed if a consequence is not met."""
        rule, ranges = self.rules[leaf], self._form.ranges
        low, high = range_of(leaf, ranges)
        rule.lows, rule.highs, source = [low], [high], None
        for condition in self._pending.pop(leaf, []):
            if condition.scope is not leaf.scope or condition in rule.chains:
                continue
            if isinstance(condition.test, Operation) and _is_rounding(condition.test, leaf):
                rule.rounding, source = condition.test, condition
            for (is_upper, value), unless in solve_unless(condition.test, leaf, ranges):
                bounds, source = rule.highs if is_upper else rule.lows, condition
                if unless != 0:
                    rule.guarded.append((Bound(is_upper, value), unless))
                elif isinstance(value, int):
                    bounds[0] = combine("min" if is_upper else "max", bounds[0], value)
                elif value not in bounds and len(bounds) < _MOST_BOUNDS_PAIRED:
                    bounds.append(value)
        if source:
            self._pair_bounds(leaf, source)
        return source

    def _pair_bounds(self, leaf: Leaf, source: Condition) -> None:
        rule = self.rules[leaf]
        plain = [*(Bound(False, low) for low in rule.lows), *(Bound(True, high) for high in rule.highs)]
        bounds = [*((bound, 0) for bound in plain), *rule.guarded[:_MOST_BOUNDS_PAIRED]]
        for (low, unless), (high, nor) in product(bounds, bounds):
            if high.is_upper and not low.is_upper:
                self._derive(combine_all("or", (unless, nor, combine("<=", low.value, high.value))), source)
        for value in rule.lows:  # If a length must be even and equals n, then n must be even.
            if rule.rounding and value in rule.highs:
                self._derive(substitute(rule.rounding, {leaf: value}), source)

    def _find_direction(self, name: Name) -> None:
        """A list that rises by at least a fixed gap cannot be longer than its range allows."""
        rule, ranges, scope = self.rules[name], self._form.ranges, name.scope
        previous = item(name, combine("-", Index(scope), 1))
        steps = [(bound, chain) for chain in rule.chains for bound, _ in solve_unless(chain.test, name, ranges)]
        if len({bound.is_upper for bound, _ in steps}) != 1:
            return
        for (is_upper, value), chain in steps:
            sign = -1 if is_upper else 1
            gap, further = (substitute(value, {previous: start}) for start in (0, 1000))
            if previous in leaves(value) and range_of(combine("*", gap, sign), ranges)[0] >= 0:
                rule.direction = sign
            if isinstance(gap, int) and further == gap + 1000 and gap * sign > 0:
                needed = combine("+", combine("*", combine("-", scope.count, 1), gap * sign), 1)
                source = Condition(1, scope.outer, chain.origin)
                self._derive(combine("<=", needed, self._choices(name, scope.outer)), source)

    def _make_room(self, leaf: Total, name: Name, source: Condition | None) -> None:
        """Derives that a sum is low enough with the name at its least, and high enough with the name at its most."""
        if not source:
            return
        least, most = self._extremes(leaf.term, name)
        for term, bound in product(least, self.rules[leaf].highs):
            self._derive(combine("<=", total(term, leaf.rows, leaf.scope), bound), source)
        for term, bound in product(most, self.rules[leaf].lows):
            self._derive(combine("<=", bound, total(term, leaf.rows, leaf.scope)), source)

    def _extremes(self, term: Expression, name: Name) -> tuple[list[Expression], list[Expression]]:
        """Lower bounds and upper bounds of a term that do not use the name."""
        rule, ranges = self.rules[name], self._form.ranges
        if name.length:
            return [], [name.length] if isinstance(term, Operation) and term.symbol == "count" else []
        low, high = range_of(name, ranges)
        at_low, at_zero, at_high = (
            range_of(term, {**ranges, name: (v, v)}) for v in (low, simplest((low, high)), high)
        )
        whole = range_of(term, ranges)
        if at_low != at_high and at_low <= at_zero <= at_high and (at_low[0], at_high[1]) == whole:
            least, most = ([substitute(term, {name: bound}) for bound in side] for side in (rule.lows, rule.highs))
            return least, most
        return [whole[0]], [whole[1]]

    def _combinations(self, names: list[Name], choices: Sequence[Expression]) -> Expression:
        """About how many different rows the names can make. A pair loses some to `u < v` or `u != v`."""
        every, fewest, rule = combine_all("*", choices), combine_all("min", choices), self.rules[names[-1]]
        if len(names) == 2 and any(names[0] in leaves(bound) for bound in rule.lows + rule.highs):
            return combine("-", every, combine("//", combine("*", fewest, combine("-", fewest, 1)), 2))
        are_unequal = any(
            each.test in [Operation("!=", *pair) for pair in permutations(names, 2)] for each in rule.tests
        )
        return combine("-", every, fewest) if len(names) == 2 and are_unequal else every

    def _choices(self, name: Name, outer: Scope) -> Expression:
        """At most how many different values the name can have within a row of `outer`."""
        if name.length:
            low, high = range_of(name.length, self._form.ranges)
            return MOST_WORDS if high > 22 else sum(len(name.letters) ** length for length in range(low, high + 1))
        rule = self.rules[name]
        lows, highs = (
            [bound for bound in side if all(leaf.scope in outer.path for leaf in leaves(bound))]
            for side in (rule.lows, rule.highs)
        )
        choices = how_many(combine_all("max", lows), combine_all("min", highs))
        return choices if range_of(choices, self._form.ranges)[0] >= 0 else combine("max", choices, 0)


def _has_item_of(name: Name, test: Expression) -> bool:
    return any(isinstance(leaf, Item) and leaf.name is name for leaf in leaves(test))


def _is_rounding(test: Operation, leaf: Leaf) -> bool:
    match test:
        case Operation("==", Operation(symbol, left, right), other) if left == leaf:
            return symbol in ROUNDINGS or (symbol == "%" and leaf not in (*leaves(right), *leaves(other)))
    return False


def _moved_to(last: Item, condition: Condition) -> Condition | None:
    """The same condition, restated for the row that a subscript names, so that it can be solved for that row's value.

    `a[i] < a[i + 1]` becomes `a[i - 1] < a`, and `a[n] == 0` becomes `index(a) != n or a == 0`.
    """
    scope, test = last.name.scope, condition.test
    index = Index(scope)
    if condition.scope in scope.outer.path:
        test = combine("or", combine("!=", index, last.place), substitute(test, {last: last.name}))
        return Condition(test, scope, condition.origin)
    own = [leaf for leaf in leaves(test) if leaf.scope is scope]
    if (
        not (ahead := offset(last.place, scope))
        or condition.scope is not scope
        or any(isinstance(e, Total) for e in own)
    ):
        return None
    before = combine("-", index, ahead)
    moved: dict[Leaf, Expression] = {leaf: item(leaf, before) for leaf in own if isinstance(leaf, Name)}
    test = substitute(test, {**moved, index: before})
    return Condition(combine("or", outside(before, scope), test), scope, condition.origin)
