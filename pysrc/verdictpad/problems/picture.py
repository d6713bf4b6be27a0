"""Draws the tree, graph or grid of a small input."""

import math
from collections import defaultdict
from itertools import count

from verdictpad.format.shape import Graph, Grid
from verdictpad.proving.figure import Arrows, Cell, Figure, Marks, Note, Polygon, Scene, Streak, axis_labels
from verdictpad.wording import plural, visible

# In cells.
_VERTEX_RADIUS = 0.4
_ARROW_SHORTFALL = 0.25
"""The page ends an arrow this far before the cell that it points at."""
_NOTE_OFFSET = 0.5
"""The page puts a note about this far above its cell."""
_SPACING = 1.5

_LONGEST_LABEL = 14


def picture_of(shape: Graph | Grid | None) -> Scene | None:
    if isinstance(shape, Grid):
        return Scene([_grid(shape.rows)])
    return Scene([_graph(shape)]) if shape and shape.vertices else None


def _grid(rows: list[str]) -> Figure:
    cells: dict[str, list[Streak]] = defaultdict(list)
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            cells[character].append((x, y, 1))
    marks = [
        Marks("#", "square", streaks, "soft") if each == "#" else Marks("", "symbol", streaks, symbol=each)
        for each, streaks in cells.items()
        if each != "."
    ]
    width = len(rows[0])
    return Figure(
        "The grid",
        f"A grid of {plural(len(rows), 'row')} and {plural(width, 'column')}: {', '.join(rows)}",
        width,
        len(rows),
        marks,
        column_labels=axis_labels(range(1, width + 1)),
        row_labels=axis_labels(range(1, len(rows) + 1)),
        blank_label=".",
    )


def _graph(graph: Graph) -> Figure:
    places = _as_tree(graph) if graph.is_tree else _in_a_circle(graph.vertices)
    labels: dict[tuple[int, int], list[str]] = defaultdict(list)
    for u, v, label in graph.edges:
        labels[(u, v) if graph.is_directed or u < v else (v, u)].append(label)
    legs, notes = [], []
    for (u, v), each in labels.items():
        text = visible(", ".join(each) if any(each) else f"× {len(each)}" * (len(each) > 1), _LONGEST_LABEL)
        start, end = places[u], places[v]
        if u == v:
            notes.append(Note(f"↻ {text}".strip(), start, "above", "accent"))
            continue
        gap = _VERTEX_RADIUS - _ARROW_SHORTFALL * graph.is_directed
        legs.append((_towards(start, end, _VERTEX_RADIUS), _towards(end, start, gap)))
        if text:  # Off the middle, where diagonals cross and an edge in the other direction has its own label.
            x, y = _towards(start, end, 0.4 * math.dist(start, end))
            notes.append(Note(text, (x, y + _NOTE_OFFSET), "above", "accent"))
    marks = [Marks("", "symbol", [(*places[vertex], 1)], symbol=str(vertex)) for vertex in graph.vertices]
    if max(map(len, map(str, graph.vertices))) == 1:  # A longer name does not fit in a ring.
        marks.append(Marks("", "ring", [(*place, 1) for place in places.values()], "soft"))
    kind, link = "tree" if graph.is_tree else "graph", " to " if graph.is_directed else " and "
    edges = "; ".join(f"{u}{link}{v}" for u, v, _ in graph.edges) or "none"
    columns, rows = (math.ceil(max(axis) + 0.99) for axis in zip(*places.values(), strict=True))
    return Figure(
        f"The {kind}",
        f"A {kind} on the vertices {graph.vertices[0]} to {graph.vertices[-1]}. Its edges: {edges}.",
        columns,
        rows,
        marks,
        arrows=[Arrows("", legs)] if graph.is_directed and legs else [],
        polygons=[] if graph.is_directed else [Polygon("", leg, "plain") for leg in legs],
        notes=notes,
    )


def _towards(start: Cell, end: Cell, distance: float) -> Cell:
    part = distance / math.dist(start, end)
    return start[0] + part * (end[0] - start[0]), start[1] + part * (end[1] - start[1])


def _in_a_circle(vertices: list[int]) -> dict[int, Cell]:
    radius = max(2, _SPACING * len(vertices) / math.tau)
    angles = (math.tau * (position + 0.5) / len(vertices) for position in range(len(vertices)))
    points = [(-radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]
    left, top = map(min, zip(*points, strict=True))
    return {vertex: (x - left, y - top + _NOTE_OFFSET) for vertex, (x, y) in zip(vertices, points, strict=True)}


def _as_tree(graph: Graph) -> dict[int, Cell]:
    """Hangs it from its first vertex. The leaves stand side by side, and each other vertex above its children."""
    neighbours = defaultdict(list)
    for u, v, _ in graph.edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    places: dict[int, Cell] = {}
    leaves = count()

    def place(vertex: int, parent: int | None, depth: int) -> float:
        below = [place(child, vertex, depth + 1) for child in sorted(neighbours[vertex]) if child != parent]
        x = (below[0] + below[-1]) / 2 if below else _SPACING * next(leaves)
        places[vertex] = x, _SPACING * depth
        return x

    place(graph.vertices[0], None, 0)
    return places
