"""The first tree, graph or grid in a small input, as plain data to draw."""

from dataclasses import dataclass

from verdictpad.format.expressions import leaves
from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Name, Operation, Trait
from verdictpad.format.validating.reader import read
from verdictpad.format.values import Values
from verdictpad.format.writer import spell

MOST_VERTICES = 30
MOST_EDGES = 60
LONGEST_SIDE = 30


@dataclass(frozen=True)
class Graph:
    vertices: list[int]
    edges: list[tuple[int, int, str]]
    """Each with the other words of its row, such as a weight."""
    is_directed: bool
    is_tree: bool


@dataclass(frozen=True)
class Grid:
    rows: list[str]


def shape(form: Format, text: str) -> Graph | Grid | None:
    """Of the first test case, if there are several. None if there is nothing to draw, or too much."""
    values = read(form, text)
    graphs = (_graph(values, trait) for trait in form.traits if "graph" in trait.kinds)
    trees = (_rooted_tree(form, values, name) for name in form.names if plan_of(form).is_parent(name))
    grids = (_grid(form, values, name) for name in form.names if name.length and name.scope.parent)
    return next(filter(None, (*graphs, *trees, *grids)), None)


def _first_group(values: Values, name: Name) -> range:
    return next(iter(values.groups(name.scope, name.scope.listing.outer)), range(0))


def _graph(values: Values, trait: Trait) -> Graph | None:
    if not values.size(trait.scope):
        return None
    first, last = (values.evaluate(end, trait.scope)[0] for end in (trait.first, trait.last))
    if last - first >= MOST_VERTICES or sum(len(_first_group(values, u)) for u, _ in trait.variants) > MOST_EDGES:
        return None
    edges = []
    for u, v in trait.variants:
        others = [name for name in u.scope.names if name.is_written and name not in (u, v)]
        for row in _first_group(values, u):
            label = " ".join(word for name in others for word in spell(name, [values[name][row]]))
            edges.append((values[u][row], values[v][row], label))
    return Graph(list(range(first, last + 1)), edges, "directed" in trait.kinds, "tree" in trait.kinds)


def _rooted_tree(form: Format, values: Values, name: Name) -> Graph | None:
    """From an array of n - 1 parents, each of which comes before its child."""
    parents, root = [values[name][row] for row in _first_group(values, name)], form.ranges[name][0]
    edges = [(parent, child, "") for child, parent in enumerate(parents, root + 1)]
    lacks_the_root = isinstance(name.scope.count, Operation)
    if not lacks_the_root or len(edges) >= MOST_VERTICES or any(parent >= child for parent, child, _ in edges):
        return None
    return Graph(list(range(root, root + len(edges) + 1)), edges, is_directed=False, is_tree=True)


def _grid(form: Format, values: Values, name: Name) -> Grid | None:
    """Words whose length is one value for them all."""
    rows, rule = [values[name][row] for row in _first_group(values, name)], plan_of(form).rules[name.length or name]
    widths = set(rule.lows) & set(rule.highs) - {1}
    is_grid = any(all(leaf.scope is not name.scope for leaf in leaves(width)) for width in widths)
    return Grid(rows) if is_grid and rows and max(len(rows), len(rows[0])) <= LONGEST_SIDE else None
