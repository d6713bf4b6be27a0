"""Makes the edges of a tree or a graph in a given shape."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, compress, pairwise, permutations
from math import isqrt
from operator import mod

from verdictpad.format.validating.validity import Edge
from verdictpad.generating.dice import Dice

Ends = tuple[list[int], list[int]]
"""Each edge's first vertex, and each edge's second."""


def _any_earlier(dice: Dice, count: int) -> Iterable[int]:
    return map(mod, dice.many(count, 0, 2**30), range(1, count + 1))


def _just_before(_: Dice, count: int) -> Iterable[int]:
    return range(count)


def _shortly_before(dice: Dice, count: int) -> Iterable[int]:
    return (max(0, child - back) for child, back in enumerate(dice.many(count, 1, 3), 1))


def _on_a_spine(dice: Dice, count: int) -> Iterable[int]:
    spine = dice.between(1, count + 1)
    return [*range(spine - 1), *dice.many(count + 1 - spine, 0, spine - 1)]


@dataclass(frozen=True)
class Shape:
    """A graph is made as a tree, and then gets its other edges."""

    parents: Callable[[Dice, int], Iterable[int]] = _any_earlier
    """For each vertex from 1 to a given count, an earlier one."""
    needs_tree: bool = True
    """If not, only a graph that must be connected starts with one."""
    has_short_edges: bool = False
    """The other edges join near vertices, so that a long path stays long."""
    has_rings: bool = False
    is_dense: bool = False
    has_parallel_edges: bool = False


RANDOM = Shape(needs_tree=False)
DENSE = Shape(needs_tree=False, is_dense=True)
PARALLEL = Shape(needs_tree=False, has_parallel_edges=True)
PATH = Shape(_just_before, has_short_edges=True)
DEEP = Shape(_shortly_before, has_short_edges=True)
RINGS = Shape(_just_before, has_rings=True)
STAR = Shape(lambda _, count: [0] * count)
BINARY = Shape(lambda _, count: (child // 2 for child in range(count)))
CATERPILLAR = Shape(_on_a_spine)


def make_edges(dice: Dice, vertices: range, count: int, kinds: frozenset[str], shape: Shape, attempt: int) -> Ends:
    """The first attempt usually hides the shape by shuffling. Later ones are tidier, for conditions such as u < v."""
    if not count:
        return [], []
    used = min(vertices.stop - vertices.start, 2 * count)
    seconds: Sequence[int] = range(1, min(used, count + 1) if shape.needs_tree or "connected" in kinds else 0)
    firsts: Sequence[int] = _packed(shape.parents(dice, len(seconds)))
    if "forest" in kinds and "connected" not in kinds:
        seconds, firsts = zip(*dice.shuffled(list(enumerate(shape.parents(dice, used - 1), 1)))[:count], strict=True)
    elif len(seconds) < count or (shape.has_rings and "connected" not in kinds):
        among = min(used, isqrt(2 * count) + 2) if shape.is_dense else used
        edges = _rings(dice, used, count, kinds) if shape.has_rings else list(zip(firsts, seconds, strict=True))
        edges = _extended(dice, edges, among, count, kinds, shape, not attempt)
        firsts, seconds = _packed(u for u, _ in edges), _packed(v for _, v in edges)

    is_tidy = attempt > 1 or not dice.between(0, 4)
    is_relabelled = not is_tidy and not (attempt and "directed" in kinds)
    # Many problems root a tree at its first vertex, so that often keeps its place.
    labels = _permutation(dice, used, dice.pick([0, 0, 1]) if is_relabelled else used)
    order = _permutation(dice, len(firsts), len(firsts) if is_tidy else 0)
    start, step = vertices.start, (vertices.stop - vertices.start - 1) // max(used - 1, 1)
    us, vs = ([start + step * labels[ends[edge]] for edge in order] for ends in (firsts, seconds))
    if attempt == 1:
        return list(map(min, us, vs)), list(map(max, us, vs))
    if is_tidy:
        us, vs = (us, vs) if dice.between(0, 2) else (vs, us)
        rows = order if dice.between(0, 2) else sorted(order, key=us.__getitem__)
        return [us[edge] for edge in rows], [vs[edge] for edge in rows]
    for edge in compress(range(len(us)), dice.many(len(us), 0, int("directed" not in kinds))):
        us[edge], vs[edge] = vs[edge], us[edge]
    return us, vs


def _packed(numbers: Iterable[int]) -> "array[int]":
    """An array fits in the processor's cache where a list does not, which halves the time that a large tree takes."""
    return array("i", numbers)


def _permutation(dice: Dice, length: int, fixed: int) -> Sequence[int]:
    """Shuffles all but the first few, by Fisher-Yates."""
    items = _packed(range(length))
    choices = map(mod, dice.many(length - fixed, 0, 2**30), range(1, length + 1))
    for here, choice in enumerate(choices, fixed):
        items[here], items[fixed + choice] = items[fixed + choice], here
    return items


def _rings(dice: Dice, vertices: int, count: int, kinds: frozenset[str]) -> list[Edge]:
    """Up to `count` edges that make cycles and paths: apart from each other, or in a chain if they must connect."""
    path: list[Edge] = []
    closing: list[Edge] = []
    start, longest = 0, dice.pick([4, vertices])
    while start < vertices:
        end = min(vertices, start + dice.between(1, longest)) - 1
        path += pairwise(range(start - (start > 0 and "connected" in kinds), end + 1))
        if end - start >= 2:
            closing.append((end, start) if "directed" in kinds and "acyclic" not in kinds else (start, end))
        start = end + 1
    return (path + closing if "connected" in kinds else closing + path)[:count]


def _extended(
    dice: Dice, edges: list[Edge], vertices: int, count: int, kinds: frozenset[str], shape: Shape, has_loops: bool
) -> list[Edge]:
    """The edges, with more among the first `vertices`. An acyclic graph's all run upwards."""
    is_upwards = "acyclic" in kinds or "directed" not in kinds
    has_loops = (has_loops or vertices == 1) and not kinds & {"simple", "acyclic"}

    def drawn(number: int) -> list[Edge]:
        starts = dice.many(number, 0, vertices - 1)
        reach = min(3, vertices - 1) if shape.has_short_edges and count < 2 * vertices else vertices - 1
        steps = dice.many(number, int(not has_loops), reach)
        pairs = [(u, (u + step) % vertices) for u, step in zip(starts, steps, strict=True)]
        return [(u, v) if u < v or not is_upwards else (v, u) for u, v in pairs]

    if len(edges) == count:
        return edges
    if "simple" not in kinds:
        if not shape.has_parallel_edges:
            return edges + drawn(count - len(edges))
        pool = edges[:2] + drawn(dice.between(1, 1 + count // 3))
        return edges + [pool[place] for place in dice.many(count - len(edges), 0, len(pool) - 1)]
    unique = dict.fromkeys(edges)
    if 6 * count > vertices * (vertices - 1):
        everything = combinations(range(vertices), 2) if is_upwards else permutations(range(vertices), 2)
        unique |= dict.fromkeys(dice.shuffled(list(everything)))
    else:
        while len(unique) < count:
            unique |= dict.fromkeys(drawn(count - len(unique)))
    return list(unique)[:count]
