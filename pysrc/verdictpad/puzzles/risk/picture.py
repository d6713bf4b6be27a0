"""The reachable points, with the moves, the destination and the route drawn over them, where all of that is small."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from verdictpad.proving.figure import Arrows, Cell, Figure, Marks, Scene, Streak, axis_labels
from verdictpad.puzzles.risk import cell
from verdictpad.puzzles.risk.definition import point
from verdictpad.puzzles.risk.route import Moves, Route
from verdictpad.puzzles.risk.solver import Lattice, Point
from verdictpad.puzzles.risk.vectors import ORIGIN, moved

_WIDEST_GRID = 32
_MARGIN = 2


def scene(moves: Moves, target: Point, route: Route | None) -> Scene:
    shown = [move for _, move in route] if route else moves.spanning
    stops = list(accumulate(route or [], lambda at, step: moved(at, *step), initial=ORIGIN))
    fits = all(max(values) - min(values) <= _WIDEST_GRID for values in zip(target, *stops, *shown, strict=True))
    return Scene([_grid(moves.lattice, target, shown, stops) if fits else cell.figure(moves.lattice, target)])


def _grid(lattice: Lattice, target: Point, moves: Sequence[Point], stops: Sequence[Point]) -> Figure:
    every_x, every_y = zip(target, *stops, *moves, strict=True)
    xs = range(min(every_x) - _MARGIN, max(every_x) + _MARGIN + 1)
    ys = range(max(every_y) + _MARGIN, min(every_y) - _MARGIN - 1, -1)

    def place(at: Point) -> Cell:
        return at[0] - xs[0], ys[0] - at[1]

    def runs(points: Iterable[Point]) -> list[Streak]:
        return [(*place(at), 1) for at in points]

    reachable = [(x, y) for y in ys for x in xs if (x, y) in lattice]
    return Figure(
        "From the start to the destination",
        f"The points from {point(xs[0], ys[-1])} to {point(xs[-1], ys[0])}, of which {len(reachable)} can be reached. "
        f"The destination {point(*target)} is {'one of them' if target in lattice else 'out of reach'}.",
        len(xs),
        len(ys),
        [
            Marks("out of reach", "dot", [(0, row, len(xs)) for row in range(len(ys))], "faint"),
            Marks("reachable", "dot", runs(reachable), "soft"),
            Marks("start", "square", runs([ORIGIN])),
            Marks("destination", "ring", runs([target]), "accent"),
        ],
        [
            Arrows("route", list(pairwise(map(place, stops))), "accent"),
            Arrows("move", [(place(ORIGIN), place(move)) for move in moves]),
        ],
        column_labels=axis_labels(xs),
        row_labels=axis_labels(ys),
    )
