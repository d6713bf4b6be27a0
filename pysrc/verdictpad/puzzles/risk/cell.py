"""A sketch of the destination among the reachable points next to it. It reads the same at any size of number.

The reachable points cut the plane into equal parallelograms, the cells. A destination can be reached just when it
is a corner of one. The sketch gives each corner's true coordinates, but always draws a cell in the same shape.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from verdictpad.proving.figure import Cell, Figure, Marks, Note, Polygon, short_label
from verdictpad.puzzles.risk.definition import point
from verdictpad.puzzles.risk.solver import Lattice, Point
from verdictpad.puzzles.risk.vectors import ORIGIN, basis, cross, dot, moved, shortest_basis
from verdictpad.wording import listed

_COLUMNS, _ROWS = 13, 7
_LEFT, _BOTTOM, _WIDTH, _HEIGHT, _LEAN = 2.6, 4.8, 6.2, 3.6, 0.6
"""The parallelogram, in the figure's columns and rows."""
_CLEARANCE = 0.18
"""A point that is off an edge, by however little, is drawn at least this share of a cell from it."""
_LINE = 0.3
"""How far up the line is drawn, when all the moves lie on one."""
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


@dataclass(frozen=True)
class _Sketch:
    """A place in it is (along, up), in cells from the lower left corner."""

    caption: str
    corners: Mapping[Cell, Point]
    destination: Cell
    outlines: list[Polygon]


def figure(lattice: Lattice, target: Point) -> Figure:
    vectors = basis(lattice)
    sketch = _in_plane(target, *vectors) if len(vectors) == 2 else _by_line(target, *vectors)
    notes = [
        Note(_label(corner), _spot(*place), "above" if place[1] == 1 else "below")
        for place, corner in sketch.corners.items()
        if corner != target
    ]
    # The corners' labels are outside the cell, so the destination's goes inside unless it is a corner itself.
    is_below = target in lattice or sketch.destination[1] > 0.5
    notes.append(Note(_label(target), _spot(*sketch.destination), "below" if is_below else "above", "accent"))
    named = listed([point(*corner) for corner in sketch.corners.values()])
    return Figure(
        sketch.caption,
        f"{sketch.caption}. The piece can reach {named}. "
        f"The destination {point(*target)} is {'one of them' if target in lattice else 'out of reach'}.",
        _COLUMNS,
        _ROWS,
        [
            Marks("reachable", "dot", [(*_spot(*place), 1) for place in sketch.corners], "soft"),
            Marks("destination", "ring", [(*_spot(*sketch.destination), 1)], "accent"),
        ],
        polygons=sketch.outlines,
        notes=notes,
    )


def _label(at: Point) -> str:
    return f"({short_label(at[0])}, {short_label(at[1])})"


def _spot(along: float, up: float) -> Cell:
    return round(_LEFT + along * _WIDTH + up * _LEAN, 2), round(_BOTTOM - up * _HEIGHT, 2)


def _split(numerator: int, denominator: int) -> tuple[int, float]:
    """A fraction's whole part, and the rest as it is drawn."""
    whole, rest = divmod(numerator, denominator)
    return whole, min(max(rest / denominator, _CLEARANCE), 1 - _CLEARANCE) if rest else 0


def _in_plane(target: Point, *vectors: Point) -> _Sketch:
    # As drawn, u points right and v points up, so pick the ones that most nearly do.
    v, u = sorted(shortest_basis(*vectors), key=lambda each: each[0] ** 2 / dot(each, each))
    u = max(u, moved(ORIGIN, -1, u))
    v = v if cross(u, v) > 0 else moved(ORIGIN, -1, v)
    us, along = _split(cross(target, v), cross(u, v))  # Cramer's rule.
    vs, up = _split(cross(u, target), cross(u, v))
    corners: dict[Cell, Point] = {(i, j): moved(moved(ORIGIN, us + i, u), vs + j, v) for i, j in _SQUARE}
    outlines = [
        Polygon("", [_spot(x + i, y + j) for i, j in _SQUARE], "faint") for x, y in product((-1, 0, 1), repeat=2)
    ]
    outlines.append(Polygon("a cell, not to scale", [_spot(*place) for place in _SQUARE]))
    return _Sketch("The cell around the destination", corners, (along, up), outlines)


def _by_line(target: Point, step: Point = ORIGIN) -> _Sketch:
    if step == ORIGIN:
        return _Sketch("No move leaves the start", {(0, 0): ORIGIN}, (0, 0) if target == ORIGIN else (1, 1), [])
    steps, along = _split(dot(target, step), dot(step, step))
    corners: dict[Cell, Point] = {(i, _LINE): moved(ORIGIN, steps + i, step) for i in (0, 1)}
    line = Polygon("the moves' line, not to scale", [_spot(-1, _LINE), _spot(2, _LINE)])
    place = along, 1 if cross(step, target) else _LINE
    return _Sketch("The nearest reachable points", corners, place, [line])
