"""Orders the names for drawing, and gives each the bounds that leave room for the names after it.

This is Fourier-Motzkin elimination. The last name's lower bounds must not exceed its upper bounds, which is a new
condition on earlier names: from `l < r` and `r <= n` follows `l <= n - 1`, and then `n >= 2`.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product

from verdictpad.format.bounds import solve, surely_has_rows
from verdictpad.format.expressions import (
    combine,
    combine_all,
    how_many,
    leaves,
    names_in,
    nodes,
    range_of,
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
    Leaf,
    Name,
    Operation,
    Scope,
    Total,
    Trait,
)
from verdictpad.format.parsing.declarations import rows_of

_LARGEST_DERIVED = 60
"""Nodes in a derived condition. Leaving one out only costs the generator some retries."""
_MOST_BOUNDS_PAIRED = 8


@dataclass
class Rule:
    """What a name or a sum must keep to, given everything that is drawn before it."""

    lows: list[Expression] = field(default_factory=list)
    highs: list[Expression] = field(default_factory=list)
    tests: list[Condition] = field(default_factory=list)
    """The conditions that can first be tested once the name is drawn."""
    totals: list[Total] = field(default_factory=list)
    """The bounded sums that the name completes."""
    traits: list[Trait] = field(default_factory=list)

    @property
    def low(self) -> Expression:
        return combine_all("max", self.lows)

    @property
    def high(self) -> Expression:
        return combine_all("min", self.highs)


@lru_cache(maxsize=8)
def plan_of(form: Format) -> "Plan":
    return Plan(form)


class Plan:
    def __init__(self, form: Format) -> None:
        self._form = form
        self.rules: dict[Leaf, Rule] = defaultdict(Rule)
        counts = [scope.count for scope in form.scopes if not scope.is_alternative]
        counts += [end for trait in form.traits for end in (trait.first_vertex, trait.last_vertex)]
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
        """Whether it has a choice of values, unlike the length of a grid's row."""
        return set(self.rules[name].lows).isdisjoint(self.rules[name].highs)

    def is_pointer(self, name: Name) -> bool:
        """Whether it is bounded by a count or a place, as an index into an array or a vertex is."""
        limits = (leaf for high in self.rules[name].highs for leaf in leaves(high))
        return name not in self.sizes and any(isinstance(leaf, Index) or leaf in self.sizes for leaf in limits)

    def is_parent(self, name: Name) -> bool:
        """Whether it is bounded by its own place, so that it points at an earlier row."""
        return any(Index(name.scope) in leaves(high) for high in self.rules[name].highs)

    @cached_property
    def intervals(self) -> list[tuple[Name, Name]]:
        """The pairs such as l <= r, in the rows of a list."""
        plain = [name for name in self.names if name.scope.parent and name not in self.sizes]
        lows = {name: [leaf for low in self.rules[name].lows for leaf in leaves(low)] for name in plain}
        return [(start, end) for start, end in product(plain, plain) if start.scope is end.scope and start in lows[end]]

    @cached_property
    def case_counts(self) -> list[Name]:
        """The counts of the repeats whose rows have sizes of their own, as test cases do."""

        def has_own_size(scope: Scope) -> bool:
            return any(name in self.sizes and self.is_free(name) for name in scope.names)

        cases = [scope for scope in self._form.scopes[1:] if not scope.is_alternative and has_own_size(scope)]
        return [name for scope in cases for name in names_in(scope.count)]

    def _urgency(self, name: Name) -> tuple[bool, ...]:
        """Edges come first, then sizes, then what must be sorted or distinct, then divisors. The rest adapts."""
        parts = (node for condition in self._form.conditions for node in nodes(condition.test))
        is_divisor = any(isinstance(node, Operation) and node.symbol == "%" and node.right is name for node in parts)
        kinds = [trait.kinds for trait in self._form.traits if any(name in names for names in trait.variants)]
        return not any("graph" in each for each in kinds), name not in self.sizes, not kinds, not is_divisor

    def _position(self, leaf: Leaf) -> tuple[int, ...]:
        """When its value is known."""
        if isinstance(leaf, Total):
            start = (self._form.scopes.index(leaf.rows), -1)
            return *max([start, *map(self._position, leaves(leaf.term))]), self._totals.setdefault(
                leaf, len(self._totals)
            )
        return self._form.scopes.index(leaf.scope), self.order[leaf.scope].index(leaf) if isinstance(leaf, Name) else -1

    def _file(self, condition: Condition) -> None:
        """Keeps a condition for its last leaf. One that ends with an index must hold for the first and the last row."""
        if not (found := leaves(condition.test)):
            return
        last = max(found, key=self._position)
        if isinstance(last, Index):
            for place in (1, last.scope.count):
                self._derive(substitute(condition.test, last, place), condition)
        elif names := names_in(last):
            self._pending[last].append(condition)
            self.rules[max(names, key=self._position)].tests.append(condition)

    def _derive(self, test: Expression, source: Condition) -> None:
        """Files a consequence of a condition, in the outermost scope that has its values."""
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
        rule = self.rules[name]
        if not name.length:
            self._bound(name)
        while totals := [leaf for leaf in self._pending if isinstance(leaf, Total) and self._ends_with(leaf, name)]:
            last = max(totals, key=self._position)
            rule.totals.insert(0, last)
            self._make_room(last, name, self._bound(last))
        for trait in rule.traits:
            if "distinct" in trait.kinds and "permutation" not in trait.kinds:
                choices = combine_all("*", (self._choices(each, trait.scope) for each in trait.variants[0]))
                source = Condition(1, trait.scope, trait.origin)
                self._derive(combine("<=", rows_of(trait), combine("max", choices, 0)), source)
        if name in self.sizes:
            # A value that forces a size up must stay as small as a size.
            lows = rule.lows + [low for leaf in rule.totals for low in self.rules[leaf].lows]
            self.sizes.update(each for low in lows for each in names_in(low) if not each.length)

    def _ends_with(self, leaf: Total, name: Name) -> bool:
        return leaf.rows is name.scope and max(leaves(leaf.term), key=self._position, default=None) is name

    def _bound(self, leaf: Name | Total) -> Condition | None:
        """Solves the leaf's conditions for it. Returns one of them, to blame for what follows."""
        rule, ranges = self.rules[leaf], self._form.ranges
        low, high = range_of(leaf, ranges)
        rule.lows, rule.highs, source = [low], [high], None
        for condition in self._pending.pop(leaf, []):
            for is_upper, value in solve(condition.test, leaf, ranges) if condition.scope is leaf.scope else ():
                bounds = rule.highs if is_upper else rule.lows
                if isinstance(value, int):
                    bounds[0] = combine("min" if is_upper else "max", bounds[0], value)
                elif value not in bounds and len(bounds) < _MOST_BOUNDS_PAIRED:
                    bounds.append(value)
                source = condition
        if source:
            for pair in product(rule.lows, rule.highs):
                self._derive(combine("<=", *pair), source)
        return source

    def _make_room(self, leaf: Total, name: Name, source: Condition | None) -> None:
        """A sum can keep its bounds only if it does so with the name at its least, or at its most."""
        if not source:
            return
        least, most = self._extremes(leaf.term, name)
        for term, bound in product(least, self.rules[leaf].highs):
            self._derive(combine("<=", total(term, leaf.rows, leaf.scope), bound), source)
        for term, bound in product(most, self.rules[leaf].lows):
            self._derive(combine("<=", bound, total(term, leaf.rows, leaf.scope)), source)

    def _extremes(self, term: Expression, name: Name) -> tuple[list[Expression], list[Expression]]:
        """Expressions without the name that the term is at least, and that it is at most."""
        rule, ranges = self.rules[name], self._form.ranges
        if name.length:
            return [], [name.length] if isinstance(term, Operation) and term.symbol == "count" else []
        low, high = range_of(name, ranges)
        at_low, at_zero, at_high = (
            range_of(term, {**ranges, name: (v, v)}) for v in (low, simplest((low, high)), high)
        )
        whole = range_of(term, ranges)
        if at_low != at_high and at_low <= at_zero <= at_high and (at_low[0], at_high[1]) == whole:
            least, most = ([substitute(term, name, bound) for bound in side] for side in (rule.lows, rule.highs))
            return least, most
        return [whole[0]], [whole[1]]

    def _choices(self, name: Name, outer: Scope) -> Expression:
        """At most how many different values the name can have within a row of `outer`."""
        if name.length:
            low, high = range_of(name.length, self._form.ranges)
            return MOST_WORDS if high > 22 else sum(len(name.letters) ** length for length in range(low, high + 1))
        lows, highs = self._outer_bounds(name, outer)
        return how_many(combine_all("max", lows), combine_all("min", highs))

    def _outer_bounds(self, name: Name, outer: Scope) -> tuple[list[Expression], list[Expression]]:
        low, high = range_of(name, self._form.ranges)
        bounds: dict[bool, list[Expression]] = {False: [low], True: [high]}
        for condition in self._form.conditions:
            for is_upper, value in solve(condition.test, name, self._form.ranges):
                if all(isinstance(leaf, Name) and leaf.scope in outer.path for leaf in leaves(value)):
                    bounds[is_upper].append(value)
        return list(dict.fromkeys(bounds[False])), list(dict.fromkeys(bounds[True]))
