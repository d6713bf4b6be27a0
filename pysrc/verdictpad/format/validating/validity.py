"""Decides whether values keep a format's conditions and traits. Nothing is generated or shrunk without passing here."""

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress, groupby, pairwise
from math import isqrt
from operator import itemgetter, ne
from typing import Any, NamedTuple

from verdictpad.format.expressions import leaves, names_in
from verdictpad.format.model import Condition, Format, Item, Leaf, Name, Origin, Scope, Trait
from verdictpad.format.values import Column, Values

Edge = tuple[int, int]

_MOST_HASHED = 1_000_000
"""A set finds repeats sooner than sorting does, but a larger one needs too much memory."""


class Breach(NamedTuple):
    origin: Origin
    cells: list[tuple[Name, int]]
    """The names and rows of the values that break it."""
    reason: str = ""


class Listing:
    """A trait's rows, numbered through all its variants, one variant after another."""

    def __init__(self, values: Values, trait: Trait) -> None:
        self._values = values
        self._variants = trait.variants
        scopes = [names[0].scope for names in trait.variants]
        self.groups: Sequence[Sequence[int]] = values.groups(scopes[0], trait.scope)
        """The rows of each group, in the order of the input."""
        if len(scopes) > 1:
            places = [place for scope in scopes for place in values.owners(scope, scope.listing)]
            owners = [owner for scope in scopes for owner in values.owners(scope, trait.scope)]
            groups: list[list[int]] = [[] for _ in self.groups]
            for row in sorted(range(len(places)), key=places.__getitem__):
                groups[owners[row]].append(row)
            self.groups = groups

    def keys(self) -> Column:
        """For each row, the value of its one name, or a tuple of its names' values; None if not yet generated."""
        keys: Column = []
        for names, span in self.spans():
            if all(name in self._values.columns for name in names):
                columns = [self._values[name] for name in names]
                keys += columns[0] if len(names) == 1 else zip(*columns, strict=True)
            else:
                keys += [None] * (span.stop - span.start)
        return keys

    def spans(self) -> Iterator[tuple[tuple[Name, ...], slice]]:
        """Each variant, and the rows that it has."""
        start = 0
        for names in self._variants:
            end = start + self._values.size(names[0].scope)
            yield names, slice(start, end)
            start = end

    def deal(self, *columns: Column) -> None:
        """Sets the names' values, from columns that are in the order of the input."""
        if len(self._variants) > 1:
            rows = list(chain.from_iterable(self.groups))
            places = sorted(range(len(rows)), key=rows.__getitem__)
            columns = tuple([column[place] for place in places] for column in columns)
        for names, span in self.spans():
            for name, column in zip(names, columns, strict=True):
                self._values[name] = column[span]

    def cells(self, row: int) -> list[tuple[Name, int]]:
        return next([(name, row - span.start) for name in names] for names, span in self.spans() if row < span.stop)


def first_breach(form: Format, values: Values) -> Breach | None:
    return next(_breaches(form, values), None)


def _breaches(form: Format, values: Values) -> Iterator[Breach]:
    for name in form.names:
        if name.letters and (strangers := set("".join(values[name])).difference(name.letters)):
            row = next(row for row, word in enumerate(values[name]) if not strangers.isdisjoint(word))
            letter = next(letter for letter in values[name][row] if letter in strangers)
            yield Breach(name.origin, [(name, row)], f"it has the character {letter!r}")
    # A plain bound makes the clearest message, so conditions with fewer names go first.
    for condition in sorted(form.conditions, key=lambda condition: len(leaves(condition.test))):
        for row in values.breaking(condition)[:1]:
            cells = [cell for leaf in leaves(condition.test) for cell in _cells(values, leaf, condition.scope, row)]
            yield Breach(condition.origin, cells or _cells_near(values, condition, row))
    for trait in form.traits:
        yield from trait_breaches(values, trait)


def trait_breaches(values: Values, trait: Trait) -> Iterator[Breach]:
    """The bounds of its values, and its number of rows, must be right."""
    listing = Listing(values, trait)
    keys = listing.keys()
    ends = (values.evaluate(each, trait.scope) for each in (trait.first, trait.last, trait.times))
    for rows, first, last, times in zip(listing.groups, *ends, strict=True):
        items, kinds = list(map(keys.__getitem__, rows)), trait.kinds
        found = _graph_flaws(items, first, last, kinds) if "graph" in kinds else flaws(items, kinds, times)
        yield from (Breach(trait.origin, listing.cells(rows[place]), reason) for place, reason in found)


def _cells(values: Values, leaf: Leaf, scope: Scope, row: int) -> list[tuple[Name, int]]:
    """The one value that a leaf reads in a row of the scope, if it reads one."""
    own = values.owners(scope, leaf.scope)[row]
    if isinstance(leaf, Item):
        return [(leaf.name, values.rows_at(leaf)[own])]
    return [(leaf, own)] if isinstance(leaf, Name) else []


def _cells_near(values: Values, condition: Condition, row: int) -> list[tuple[Name, int]]:
    """For a condition on only sums and indexes: the last value that it sums, or else a value of its own row."""
    for name in (*names_in(condition.test), *condition.scope.names):
        if condition.scope in name.scope.path and (group := values.groups(name.scope, condition.scope)[row]):
            return [(name, group[-1])]
    return []


def repeats(items: Sequence[Any]) -> list[int]:
    """The places of the items that are equal to an earlier one."""
    if len(items) <= _MOST_HASHED and len(set(items)) == len(items):
        return []
    twice = {a for a, b in pairwise(sorted(items)) if a == b}
    firsts: dict[Any, int] = {}
    return [place for place, item in enumerate(items) if item in twice and firsts.setdefault(item, place) != place]


def mirrored(items: Column) -> Column:
    """A square table of words, or of numbers row by row, with its upper half copied to the lower."""
    if items and isinstance(items[0], str):
        columns = map("".join, zip(*items, strict=False))
        return [column[:row] + word[row:] for row, (word, column) in enumerate(zip(items, columns, strict=False))]
    side = isqrt(len(items))
    return [items[min(row, column) * side + max(row, column)] for row in range(side) for column in range(side)]


def flaws(items: Column, kinds: frozenset[str], times: int = 1) -> Iterator[tuple[int, str]]:
    """The places of the items that break a trait, each with the reason."""
    if "sorted" in kinds:
        yield from (
            (place, "it is less than the one before") for place, (a, b) in enumerate(pairwise(items), 1) if b < a
        )
    if "distinct" in kinds:
        yield from ((place, "it occurs twice") for place in repeats(items))
    elif "permutation" in kinds:
        counts, places = Counter(items), {item: place for place, item in enumerate(items)}
        yield from ((places[item], f"it occurs {count} times") for item, count in counts.items() if count > times)
    if "symmetric" in kinds:
        places_changed = compress(range(len(items)), map(ne, items, mirrored(items)))
        yield from ((place, "it differs from its mirror image") for place in places_changed)


def _graph_flaws(edges: list[Edge], first: int, last: int, kinds: frozenset[str]) -> Iterator[tuple[int, str]]:
    if "simple" in kinds and "forest" not in kinds:
        yield from ((place, "it is a loop") for place, (u, v) in enumerate(edges) if u == v)
        pairs = edges if "directed" in kinds else [(u, v) if u < v else (v, u) for u, v in edges]
        yield from ((place, "this edge occurs twice") for place in repeats(pairs))
    if kinds & {"connected", "forest"} and edges:
        spare = _spare_edges(edges, first, last)
        if spare and "forest" in kinds:
            yield spare[0], "this edge closes a cycle"
        if "connected" in kinds and len(edges) - len(spare) < last - first:
            yield len(edges) - 1, "the edges end here, and some vertices are not connected"
    if "acyclic" in kinds:
        yield from ((place, "this edge is on a cycle") for place in _edge_on_a_cycle(edges))


def _spare_edges(edges: list[Edge], first: int, last: int) -> list[int]:
    """The places of the edges whose ends earlier edges have already connected, by union-find."""
    if last - first > 2 * len(edges):  # Most vertices have no edge, so number only the others.
        numbers = {vertex: number for number, vertex in enumerate(set(chain.from_iterable(edges)))}
        edges, first, last = [(numbers[u], numbers[v]) for u, v in edges], 0, len(numbers)
    leader, spare = array("l", range(last - first + 1)), []
    for place, (u, v) in enumerate(edges):
        u, v = u - first, v - first
        while (up := leader[u]) != u:
            leader[u] = u = leader[up]
        while (up := leader[v]) != v:
            leader[v] = v = leader[up]
        if u == v:
            spare.append(place)
        elif u < v:
            leader[v] = u
        else:
            leader[u] = v
    return spare


def _edge_on_a_cycle(edges: list[Edge]) -> Iterator[int]:
    """Removes vertices that no edge enters. Walking backwards among those that remain must lead round a cycle."""
    entering = Counter(v for _, v in edges)
    onward = sorted(edges, key=itemgetter(0))
    starts = [u for u, _ in onward]
    removed = [u for u, _ in groupby(starts) if u not in entering]
    for u in removed:
        for _, v in onward[bisect_left(starts, u) : bisect_right(starts, u)]:
            entering[v] -= 1
            if not entering[v]:
                removed.append(v)
    if back := {v: place for place, (u, v) in enumerate(edges) if entering[u]}:
        vertex = next(iter(back))
        for _ in back:
            vertex = edges[back[vertex]][0]
        yield back[vertex]
