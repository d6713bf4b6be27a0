"""A picture as plain data: a grid of cells with marks and arrows. The page draws it without knowing the puzzle.

A cell is (column, row), counted from 0 at the top left, so every number here is small whatever the input.
Whole numbers are the cells' centres, and fractions lie between them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Cell = tuple[float, float]
Streak = tuple[float, float, int]
"""A first cell's column and row, and how many marks go rightwards from it."""
Tone = Literal["faint", "soft", "plain", "accent"]


@dataclass(frozen=True)
class Marks:
    label: str
    """For the legend, which leaves out whatever has none."""
    shape: Literal["square", "dot", "ring", "symbol"]
    runs: Sequence[Streak]
    tone: Tone = "plain"
    step: int = 1
    """The distance between the marks of a run."""
    symbol: str = ""


@dataclass(frozen=True)
class Arrows:
    label: str
    legs: Sequence[tuple[Cell, Cell]]
    tone: Tone = "plain"


@dataclass(frozen=True)
class Polygon:
    """Drawn under the marks. With two corners it is a line."""

    label: str
    corners: Sequence[Cell]
    tone: Tone = "soft"


@dataclass(frozen=True)
class Note:
    text: str
    cell: Cell
    side: Literal["above", "below"]
    tone: Tone = "plain"


@dataclass(frozen=True)
class Choice:
    """Something the visitor can do next. Its `action` comes back, after those before it, to get the next scene."""

    label: str
    action: str
    cell: Cell | None = None


@dataclass(frozen=True)
class Direction:
    """A way to move, by 1 to `furthest` squares. What comes back is its `action`, a space, and the number chosen."""

    label: str
    action: str
    furthest: str
    """In digits, since it may be too large for JavaScript's numbers."""


@dataclass(frozen=True)
class Figure:
    caption: str
    description: str
    """What the picture shows, for someone who cannot see it."""
    columns: int
    rows: int
    marks: Sequence[Marks]
    arrows: Sequence[Arrows] = ()
    picks: Sequence[Choice] = ()
    column_labels: Sequence[tuple[int, str]] = ()
    """A label is left out if it would touch one that is earlier in the list."""
    row_labels: Sequence[tuple[int, str]] = ()
    blank_label: str = ""
    """What an unmarked cell means; if it means something, the cells are drawn as a board."""
    polygons: Sequence[Polygon] = ()
    notes: Sequence[Note] = ()
    column_gaps: Sequence[int] = ()
    """Columns that each stand for many that are left out."""
    row_gaps: Sequence[int] = ()


@dataclass(frozen=True)
class Scene:
    figures: Sequence[Figure] = ()
    status: str = ""
    choices: Sequence[Choice] = ()
    directions: Sequence[Direction] = ()


def short_label(value: int) -> str:
    """A number that fits beside a figure: a long one shows only its last digits."""
    digits = str(abs(value))
    return str(value) if len(digits) < 9 else f"{'-' if value < 0 else ''}…{digits[-5:]}"


def axis_labels(values: range) -> list[tuple[int, str]]:
    """Labels for an axis whose cells stand for `values`: round ones, few enough to be read."""
    largest = max(abs(values[0]), abs(values[-1]))
    if largest >= 10**5:
        return [(position, short_label(values[position])) for position in sorted({0, len(values) - 1})]
    most = 12 if largest < 100 else 6
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if len(values) <= most * step)
    return [(position, str(value)) for position, value in enumerate(values) if value % every == 0]
