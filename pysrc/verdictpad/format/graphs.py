"""Makes the edges of a tree or a graph in a given shape."""

from array import array
from collections.abc import Iterator, MutableSequence
from itertools import combinations, islice, permutations, repeat
from math import isqrt
from typing import Any

from verdictpad.format.validity import Edge
from verdictpad.generating.dice import Dice


def make_edges(dice: Dice, vertices: range, count: int, kinds: frozenset[str], shape: str, attempt: int) -> list[Edge]:
    """The first attempt usually hides the shape by shuffling. Later ones are tidier, for conditions such as u < v."""
    if not count:
        return []
    available = vertices.stop - vertices.start
    used = min(available, 2 * count)
    has_skeleton = "connected" in kinds or shape not in ("dense", "parallel", "random")
    edges = list(islice(_tree(dice, used, shape), count)) if has_skeleton else []
    if shape == "dense":
        used = min(used, isqrt(2 * count) + 2)
    if len(edges) < count:
        edges = _extended(dice, edges, used, count, kinds, shape, has_loops=not attempt)

    return _labelled(dice, edges, vertices, "directed" in kinds, attempt)


def _labelled(dice: Dice, edges: list[Edge], vertices: range, is_directed: bool, attempt: int) -> list[Edge]:
    is_tidy = attempt > 1 or not dice.between(0, 4)
    available = vertices.stop - vertices.start
    used = max(map(max, edges)) + 1 if available > 4 * len(edges) else available
    places = array("l", range(used))
    if not is_tidy:
        _shuffle(dice, edges, 0)
        if not (attempt and is_directed):
            # Many problems root a tree at its first vertex, so that often keeps its place.
            _shuffle(dice, places, dice.between(0, 1))
    first, step = vertices.start, (available - 1) // max(used - 1, 1)
    flips = dice.many(len(edges), 0, 1) if not is_tidy and not is_directed else repeat(is_tidy and dice.between(0, 1))
    ends = ((first + places[u] * step, first + places[v] * step) for u, v in edges)
    if attempt == 1:
        return [(u, v) if u < v else (v, u) for u, v in ends]
    edges = [(v, u) if flip else (u, v) for (u, v), flip in zip(ends, flips, strict=False)]
    return sorted(edges) if is_tidy and not dice.between(0, 2) else edges


def _shuffle(dice: Dice, items: MutableSequence[Any], start: int) -> None:
    """Fisher-Yates, in place from `start` on. For a large tree it is much quicker than `Dice.shuffled`, which sorts."""
    for passed, roll in enumerate(dice.many(len(items) - start, 0, 2**30)):
        here, there = start + passed, start + roll % (passed + 1)
        items[here], items[there] = items[there], items[here]


def _tree(dice: Dice, vertices: int, shape: str) -> Iterator[Edge]:
    """Joins each vertex to an earlier one."""
    children = range(1, vertices)
    rolls = zip(children, dice.many(len(children), 0, 2**24), strict=True)
    spine = dice.between(1, vertices)
    match shape:
        case "path":
            return ((child - 1, child) for child in children)
        case "star":
            return ((0, child) for child in children)
        case "binary":
            return (((child - 1) // 2, child) for child in children)
        case "caterpillar":
            return ((child - 1 if child < spine else roll % spine, child) for child, roll in rolls)
        case "deep":
            return ((max(0, child - 1 - roll % 3), child) for child, roll in rolls)
    return ((roll % child, child) for child, roll in rolls)


def _extended(
    dice: Dice, edges: list[Edge], vertices: int, count: int, kinds: frozenset[str], shape: str, has_loops: bool
) -> list[Edge]:
    """The edges, with more among the first `vertices`. An acyclic graph's all run upwards."""
    is_upwards = "acyclic" in kinds or "directed" not in kinds
    has_loops = (has_loops or vertices == 1) and not kinds & {"simple", "acyclic"}

    def drawn(number: int) -> list[Edge]:
        starts = dice.many(number, 0, vertices - 1)
        # A path stays long only if the other edges are short too.
        reach = min(3, vertices - 1) if shape in ("path", "deep") and count < 2 * vertices else vertices - 1
        steps = dice.many(number, int(not has_loops), reach)
        pairs = [(u, (u + step) % vertices) for u, step in zip(starts, steps, strict=True)]
        return [(u, v) if u < v or not is_upwards else (v, u) for u, v in pairs]

    if "simple" not in kinds:
        if shape != "parallel":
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
