"""The reachable points, with the moves, the destination and the route drawn over them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from verdictpad.proving.figure import Arrows, Cell, Figure, Marks, Run, Scene, axis_labels
from verdictpad.puzzles.risk.definition import point
from verdictpad.puzzles.risk.route import Moves, Route
from verdictpad.puzzles.risk.solver import Lattice, Point

ORIGIN: Point = (0, 0)
_WIDEST = 60
_CLOSE = 7
"""How far a close-up reaches from its centre."""


@dataclass(frozen=True)
class _Window:
    xs: range
    ys: range
    """From the top down."""

    @staticmethod
    def around(points: Sequence[Point], margin: int) -> "_Window":
        xs, ys = zip(*points, strict=True)
        return _Window(range(min(xs) - margin, max(xs) + margin + 1), range(max(ys) + margin, min(ys) - margin - 1, -1))

    def __contains__(self, at: Point) -> bool:
        return at[0] in self.xs and at[1] in self.ys

    def cell(self, at: Point) -> Cell:
        return at[0] - self.xs[0], self.ys[0] - at[1]

    def runs(self, points: Sequence[Point]) -> list[Run]:
        return [(*self.cell(at), 1) for at in points if at in self]

    def leg(self, start: Point, end: Point) -> tuple[Cell, Cell] | None:
        """An arrow with an end in view; the other end, if far off, is pulled in along the arrow's line."""
        if start in self:
            return self.cell(start), self.cell(_pulled_in(end, start))
        return (self.cell(_pulled_in(start, end)), self.cell(end)) if end in self else None


def _pulled_in(far: Point, anchor: Point) -> Point:
    dx, dy = far[0] - anchor[0], far[1] - anchor[1]
    excess = max(abs(dx), abs(dy)) // 1000 + 1
    return anchor[0] + dx // excess, anchor[1] + dy // excess


def _fit(points: Sequence[Point]) -> bool:
    return all(max(values) - min(values) <= _WIDEST for values in zip(*points, strict=True))


def scene(moves: Moves, target: Point, route: Route | None) -> Scene:
    shown = [move for _, move in route] if route else moves.spanning
    stops = list(accumulate(route or [], _after_step, initial=ORIGIN))

    def figure(caption: str, window: _Window) -> Figure:
        return _figure(caption, window, moves.lattice, target, shown, stops)

    if _fit(everything := [target, *stops, *shown]):
        return Scene([figure("From the start to the destination", _Window.around(everything, 3))])
    start = _Window.around([ORIGIN, *shown], 4) if _fit([ORIGIN, *shown]) else _Window.around([ORIGIN], _CLOSE)
    return Scene(
        [figure("Around the start", start), figure("Around the destination", _Window.around([target], _CLOSE))]
    )


def _after_step(at: Point, step: tuple[int, Point]) -> Point:
    times, (x, y) = step
    return at[0] + times * x, at[1] + times * y


def _figure(
    caption: str, window: _Window, lattice: Lattice, target: Point, moves: list[Point], stops: list[Point]
) -> Figure:
    reachable = window.runs([(x, y) for y in window.ys for x in window.xs if (x, y) in lattice])
    corners = f"{point(window.xs[0], window.ys[-1])} to {point(window.xs[-1], window.ys[0])}"
    verdict = f"The destination {point(*target)} is {'' if target in lattice else 'not '}reachable."
    return Figure(
        caption,
        f"The points from {corners}, of which {len(reachable)} can be reached. {verdict}",
        len(window.xs),
        len(window.ys),
        [
            Marks("out of reach", "dot", [(0, row, len(window.xs)) for row in range(len(window.ys))], "faint"),
            Marks("reachable", "dot", reachable, "soft"),
            Marks("start", "square", window.runs([ORIGIN])),
            Marks("destination", "ring", window.runs([target]), "accent"),
        ],
        [
            Arrows("route", list(filter(None, (window.leg(*leg) for leg in pairwise(stops)))), "accent"),
            Arrows("move", list(filter(None, (window.leg(ORIGIN, move) for move in moves if ORIGIN in window)))),
        ],
        column_labels=axis_labels(window.xs),
        row_labels=axis_labels(window.ys),
    )
