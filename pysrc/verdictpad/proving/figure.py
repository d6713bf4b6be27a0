"""A picture as plain data: a grid of cells with marks and arrows. The page draws it without knowing the puzzle.

A cell is (column, row), counted from 0 at the top left, so every number here is small whatever the input.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Cell = tuple[int, int]
Run = tuple[int, int, int]
"""A first cell's column and row, and how many marks go rightwards from it."""
Tone = Literal["faint", "soft", "plain", "accent"]


@dataclass(frozen=True)
class Marks:
    label: str
    shape: Literal["square", "dot", "ring", "symbol"]
    runs: Sequence[Run]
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
class Choice:
    """Something the visitor can do next. Its `action` comes back, after those before it, to get the next scene."""

    label: str
    action: str
    cell: Cell | None = None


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
    row_labels: Sequence[tuple[int, str]] = ()
    blank_label: str = ""
    """What an unmarked cell means; if it means something, the cells are drawn as a board."""


@dataclass(frozen=True)
class Scene:
    figures: Sequence[Figure] = ()
    status: str = ""
    choices: Sequence[Choice] = ()


def axis_labels(values: range) -> list[tuple[int, str]]:
    """Labels for an axis whose cells stand for `values`: round ones, few enough to be read."""
    if max(abs(values[0]), abs(values[-1])) >= 10**5:
        ends = {position: str(values[position]) for position in (0, len(values) - 1)}
        return [(position, text if len(text) < 10 else f"…{text[-5:]}") for position, text in ends.items()]
    most = 12 if max(abs(values[0]), abs(values[-1])) < 100 else 6
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if len(values) <= most * step)
    return [(position, str(value)) for position, value in enumerate(values) if value % every == 0]
