"""Takes items out of an input, or changes its values, and mends whatever depended on them.

A dimension is a name that says how many items there are: an array's count, a word's length, a number of vertices.
A pointer is a number that is bounded by a dimension, and so probably names one of its items.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import TypeVar

from verdictpad.format.bounds import solve
from verdictpad.format.expressions import leaves
from verdictpad.format.generating.fitting import Fitter
from verdictpad.format.generating.limits import limits_of
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Index, Name, Scope, Total, Trait
from verdictpad.format.validating.validity import first_breach, repeats
from verdictpad.format.values import Column, Values
from verdictpad.generating.dice import Dice

T = TypeVar("T")
Changes = dict[Name, Column]
"""New columns, with as many rows as the old."""


class Pointers(Enum):
    """What becomes of a pointer when its item goes."""

    DROP = auto()
    """The pointer's row is dropped too, as the edges of a vertex are."""
    MERGE = auto()
    """It points at a neighbour of the item instead, which contracts an edge of a tree."""
    KEEP = auto()
    """It stays as it is, since it may be a plain value that only happens to have that bound."""


@dataclass(frozen=True)
class Cut:
    dimension: Name
    row: int
    """Which of the dimension's values is cut, if it has one in each test case."""
    kept: Sequence[int]
    """The items that stay, counted from 0."""
    pointers: Pointers = Pointers.MERGE


def dimensions(form: Format) -> list[Name]:
    """The outermost first. A length that must equal another dimension is left out."""
    plan = plan_of(form)
    limits = {leaf for name in form.names for high in plan.rules[name].highs for leaf in leaves(high)}
    free = filter(plan.is_free, plan.names)
    return [name for name in free if name in plan.sizes or (name in limits and not name.decimals)]


def pointers_to(form: Format, dimension: Name) -> list[Name]:
    def is_limit(leaf: object) -> bool:
        return leaf is dimension or (isinstance(leaf, Index) and dimension in leaves(leaf.scope.count))

    plan = plan_of(form)
    numbers = [name for name in form.names if name not in plan.sizes and not name.decimals]
    return [name for name in numbers if any(is_limit(leaf) for high in plan.rules[name].highs for leaf in leaves(high))]


def changed(form: Format, values: Values, changes: Changes, cut: Cut | None = None) -> Values | None:
    """The input with these changes and this cut, mended to be valid. None if that fails."""
    edit = _Edit(form, values, changes, cut)
    for is_refitted in (False, True):
        if (new := edit.result(is_refitted)) is None or not first_breach(form, new):
            return new
    return None


class _Edit:
    def __init__(self, form: Format, old: Values, changes: Changes, cut: Cut | None) -> None:
        self._form = form
        self._plan = plan_of(form)
        self._old = old
        self._cut = cut
        self._columns = old.columns | changes
        self._dropped: dict[Scope, set[int]] = {}
        self._new = Values()
        if cut:
            self._copied(cut.dimension)[cut.row] = len(cut.kept)
            if cut.pointers is not Pointers.KEEP:
                self._renumber(cut)
                self._lower_counts(cut)

    def result(self, is_refitted: bool) -> Values | None:
        """Copies the rows that stay, scope by scope, and brings each number back within its bounds.

        Refitting changes more: it renumbers a permutation, say, or gives a new start to a maze that has lost its own.
        """
        if self._cut and len(self._cut.kept) < self._form.ranges[self._cut.dimension][0]:
            return None
        self._new = Values()
        kept: dict[Scope, list[int]] = {}
        for scope in self._form.scopes:
            rows = self._rows_kept(scope, kept[scope.parent]) if scope.parent else [0]
            if rows is None:
                return None
            kept[scope] = rows
            for name in self._plan.order[scope]:
                self._new[name] = self._mended(name, rows, is_refitted)
                if is_refitted or " " in name.letters:
                    Fitter(self._form, Dice("mend", len(rows)), self._new, name).fit()
        self._follow_sums()
        return self._new

    def _copied(self, name: Name) -> Column:
        """A copy of a column, which may be changed in place."""
        self._columns[name] = list(self._columns[name])
        return self._columns[name]

    def _rows_of(self, scope: Scope, cut: Cut) -> range:
        starts = self._old.starts(scope, cut.dimension.scope)
        return range(starts[cut.row], starts[cut.row + 1])

    def _first_item(self, pointer: Name, cut: Cut) -> int:
        """Whether items are numbered from 0 or from 1."""
        low, high = self._form.ranges[pointer]
        return 0 if low <= 0 and high < self._form.ranges[cut.dimension][1] else 1

    def _renumber(self, cut: Cut) -> None:
        """Gives each pointer its item's new number, and notes the rows that go with their items."""
        if not (pointers := pointers_to(self._form, cut.dimension)):
            return
        stays = [False] * self._old[cut.dimension][cut.row]
        for item in cut.kept:
            stays[item] = True
        # A pointer to a dropped item gets the kept item before it, or else one that the input links to it.
        numbers = [max(0, passed - 1) for passed in accumulate(stays)]
        graphs = [trait for trait in self._form.traits if "graph" in trait.kinds and trait.variants[0][0] in pointers]
        if cut.pointers is Pointers.MERGE:
            links = (link for link in self._links(cut, pointers, graphs) if 0 <= link[1] < len(stays))
            for item, into in _merges(cut.kept, links):
                numbers[item] = numbers[into]
        for name in pointers:
            column, first, lost = self._copied(name), self._first_item(name, cut), []
            for row in self._rows_of(name.scope, cut):
                if 0 <= (item := column[row] - first) < len(stays):
                    column[row] = numbers[item] + first
                    if not stays[item]:
                        lost.append(row)
            is_item = cut.dimension in leaves(name.scope.count) or name.scope is cut.dimension.scope
            is_permutation = any("permutation" in trait.kinds for trait in self._plan.rules[name].traits)
            if cut.pointers is Pointers.DROP and (is_permutation or not is_item):
                self._drop(name.scope, lost)
        for graph in graphs:
            self._drop_collapsed_edges(graph, cut)

    def _links(self, cut: Cut, pointers: list[Name], graphs: list[Trait]) -> Iterator[tuple[int, int]]:
        """Pairs of an item and one that may be merged into it: the ends of an edge, or a parent and its child."""
        for u, v in (names for graph in graphs for names in graph.variants):
            first = self._first_item(u, cut)
            for row in self._rows_of(u.scope, cut):
                ends = self._old[u][row] - first, self._old[v][row] - first
                yield from (ends, ends[::-1])
        for name in pointers if not graphs else ():
            if cut.dimension in leaves(name.scope.count) and name.scope.parent is cut.dimension.scope:
                rows, first = self._rows_of(name.scope, cut), self._first_item(name, cut)
                # An array of n - 1 parents starts with the second item.
                items = range(self._old[cut.dimension][cut.row])[::-1]
                yield from ((self._old[name][row] - first, item) for row, item in zip(rows[::-1], items, strict=False))

    def _drop_collapsed_edges(self, graph: Trait, cut: Cut) -> None:
        """Drops the edges that merging vertices has turned into loops, or into repeats in a simple graph."""
        for u, v in graph.variants:
            gone = self._dropped.get(u.scope.listing, ())
            rows = [row for row in self._rows_of(u.scope, cut) if u.scope.is_alternative or row not in gone]
            edges = [(self._columns[u][row], self._columns[v][row]) for row in rows]
            loops = (row for row, (a, b) in zip(rows, edges, strict=True) if a == b)
            self._drop(u.scope, [row for row in loops if self._old[u][row] != self._old[v][row]])
            if "simple" in graph.kinds:
                pairs = edges if "directed" in graph.kinds else [(min(edge), max(edge)) for edge in edges]
                self._drop(u.scope, [rows[place] for place in repeats(pairs)])

    def _drop(self, scope: Scope, rows: list[int]) -> None:
        owners = self._old.owners(scope, scope.listing)
        self._dropped.setdefault(scope.listing, set()).update(map(owners.__getitem__, rows))

    def _lower_counts(self, cut: Cut) -> None:
        """Subtracts the dropped rows from their counts. A count such as n - 1 has already fallen with the dimension."""
        for scope, rows in self._dropped.items():
            match leaves(scope.count):
                case [Name() as count] if count is not cut.dimension and count.scope is scope.parent:
                    column = self._copied(count)
                    for owner, lost in Counter(map(self._old.owners(scope, count.scope).__getitem__, rows)).items():
                        column[owner] -= lost

    def _rows_kept(self, scope: Scope, parents: list[int]) -> list[int] | None:
        starts, dropped = self._old.starts(scope, scope.outer), self._dropped.get(scope)
        is_cut = self._cut is not None and self._cut.dimension in leaves(scope.count)
        kept: list[int] = []
        for parent, count in zip(parents, self._new.evaluate(scope.count, scope.outer), strict=True):
            rows: Sequence[int] = range(starts[parent], starts[parent + 1])
            rows = [row for row in rows if row not in dropped] if dropped else rows
            if not 0 <= count <= len(rows):
                return None
            kept += self._shortened(rows, count, is_cut)
        return kept

    def _shortened(self, items: Sequence[T], count: int, is_cut: bool) -> Sequence[T]:
        """The `count` items that stay.

        If the list has one place for each item of the cut's dimension (give or take a few at the start), or a run of
        places for each, then the places of the kept items stay. Any other list loses its end.
        """
        if self._cut and is_cut and count < len(items):
            kept, before = self._cut.kept, self._old[self._cut.dimension][self._cut.row]
            if len(items) - count == before - len(kept):
                extra = len(items) - before
                places = [*range(extra), *(item + extra for item in kept if item + extra >= 0)]
                return [items[place] for place in places[len(places) - count :]]
            if (run := len(items) // before) * before == len(items) and run * len(kept) == count:
                return [item for start in kept for item in items[start * run : (start + 1) * run]]
        return items[:count]

    def _mended(self, name: Name, rows: list[int], is_refitted: bool) -> Column:
        column, rule, new = list(map(self._columns[name].__getitem__, rows)), self._plan.rules[name], self._new
        if name.length:
            related = [name.length, *leaves(self._plan.rules[name.length].low)]
            is_cut = self._cut is not None and self._cut.dimension in related
            return ["".join(self._shortened(*pair, is_cut)) for pair in zip(column, new[name.length], strict=True)]
        if is_refitted and any("graph" not in t.kinds and len(t.variants[0]) == 1 for t in rule.traits):
            return column  # Moving values to their bounds would lose their order, which refitting keeps.
        return limits_of(self._form, new, name).confined(column)

    def _follow_sums(self) -> None:
        """Updates a number that a condition ties to a sum, such as the s of `sum(a) == s`."""
        for condition in self._form.conditions:
            found = leaves(condition.test)
            plain = [leaf for leaf in found if isinstance(leaf, Name) and leaf not in self._plan.sizes]
            if plain and plain[0].scope is condition.scope and any(isinstance(leaf, Total) for leaf in found):
                for is_upper, bound in solve(condition.test, plain[0], self._form.ranges):
                    bounds = self._new.evaluate(bound, condition.scope)
                    self._new[plain[0]] = list(map(min if is_upper else max, self._new[plain[0]], bounds))


def _merges(kept: Sequence[int], links: Iterator[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Searches breadth first from the kept items. Yields each dropped item with the one that it was reached from."""
    onward: dict[int, list[int]] = {}
    for into, item in links:
        onward.setdefault(into, []).append(item)
    reached, queue = set(kept), deque(kept)
    while queue:
        into = queue.popleft()
        for item in onward.get(into, ()):
            if item not in reached:
                reached.add(item)
                queue.append(item)
                yield item, into
