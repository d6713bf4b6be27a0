"""An input's values, held as columns so that an expression is computed for all its rows at once."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, compress, islice, pairwise, repeat
from operator import not_
from typing import Any

from verdictpad.format.expressions import compute
from verdictpad.format.model import Condition, Expression, Index, Item, Leaf, Name, Scope, Total

Column = list[Any]
"""Integers, or words."""


class Values:
    """How many rows a scope has follows from its count. That is computed once, so set outer columns first."""

    def __init__(self) -> None:
        self.columns: dict[Name, Column] = {}
        self._starts: dict[tuple[Scope, Scope], Sequence[int]] = {}
        self._owners: dict[tuple[Scope, Scope], Sequence[int]] = {}

    def __getitem__(self, name: Name) -> Column:
        return self.columns[name]

    def __setitem__(self, name: Name, column: Column) -> None:
        self.columns[name] = column
        if name.length:
            self.columns[name.length] = list(map(len, column))

    def size(self, scope: Scope) -> int:
        """How many rows it has in the whole input."""
        return self.starts(scope, scope.parent)[-1] if scope.parent else 1

    def starts(self, scope: Scope, outer: Scope) -> Sequence[int]:
        """The first row of `scope` within each row of `outer`, and then the end of the last."""
        if scope is outer:
            return range(self.size(scope) + 1)
        if (scope, outer) not in self._starts:
            if outer is scope.parent:
                starts = [0, *accumulate(self.evaluate(scope.count, outer))]
            else:
                starts = list(map(self.starts(scope, scope.outer).__getitem__, self.starts(scope.outer, outer)))
            self._starts[scope, outer] = starts
        return self._starts[scope, outer]

    def groups(self, scope: Scope, outer: Scope) -> list[range]:
        return [range(start, end) for start, end in pairwise(self.starts(scope, outer))]

    def owners(self, scope: Scope, outer: Scope) -> Sequence[int]:
        """For each row of `scope`, the row of `outer` that it lies in."""
        if scope is outer:
            return range(self.size(scope))
        if (scope, outer) not in self._owners:
            groups = enumerate(pairwise(self.starts(scope, outer)))
            self._owners[scope, outer] = list(chain.from_iterable(repeat(row, b - a) for row, (a, b) in groups))
        return self._owners[scope, outer]

    def evaluate(self, expression: Expression, scope: Scope, rows: Sequence[int] | None = None) -> Column:
        """Its value in the given rows of a scope, or in all."""
        size = self.size(scope) if rows is None else len(rows)

        def in_rows(leaf: Leaf) -> Iterable[Any]:
            column = self._column(leaf)
            if len(column) == 1:
                return repeat(column[0])
            if rows is None and leaf.scope is scope:
                return column
            owners = self.owners(scope, leaf.scope)
            return map(column.__getitem__, owners if rows is None else map(owners.__getitem__, rows))

        return list(islice(compute(expression, in_rows), size))

    def breaking(self, condition: Condition, rows: Sequence[int] | None = None) -> list[int]:
        """Those of the rows in which a condition does not hold."""
        holds = self.evaluate(condition.test, condition.scope, rows)
        return [] if all(holds) else list(compress(range(len(holds)) if rows is None else rows, map(not_, holds)))

    def rows_at(self, item: Item) -> list[int]:
        """For each row of the item's scope, the row of the name that it reads; -1 where there is no such place."""
        rows = item.name.scope
        starts, owners = self.starts(rows, rows.outer), self.owners(item.scope, rows.outer)
        places = zip(owners, self.evaluate(item.place, item.scope), strict=True)
        return [starts[o] + place - 1 if 0 < place <= starts[o + 1] - starts[o] else -1 for o, place in places]

    def _column(self, leaf: Leaf) -> Column:
        match leaf:
            case Index(scope):
                return [place for group in self.groups(scope, scope.outer) for place in range(1, len(group) + 1)]
            case Item(name):
                # A condition does not apply where a place is missing, so any value will do there.
                return list(map((self[name] or ["" if name.letters else 0]).__getitem__, self.rows_at(leaf)))
            case Total(term, rows, scope):
                terms = self.evaluate(term, rows)
                return [sum(terms[start:end]) for start, end in pairwise(self.starts(rows, scope))]
        return self.columns[leaf]
