"""The turns that win, or the count at which the game sticks."""

from itertools import accumulate
from operator import floordiv
from typing import NamedTuple

from verdictpad.puzzles.frozen_1.solver import play

from verdictpad.proving.figure import Figure, Marks, Scene
from verdictpad.proving.proof import Proof, Prover
from verdictpad.wording import brief, listed

_FRUIT = {2: ("apple", "🍎"), 3: ("orange", "🍊"), 5: ("banana", "🍌")}
_MOST_TURNS_TOLD = 60
_MOST_DRAWN = 60
_PER_LINE = 12


class _Stage(NamedTuple):
    pieces: int
    fruit: str
    symbol: str

    def __str__(self) -> str:
        return f"{brief(self.pieces)} {self.fruit}{'' if self.pieces == 1 else 's'}"


def prover() -> Prover:
    return _prove


def _prove(fruit: int) -> Proof:
    bundles, left = play(fruit)
    start, *counts = accumulate(bundles, floordiv, initial=fruit)
    stages = [
        _Stage(start, "piece", "🍐"),
        *(_Stage(n, *_FRUIT[size]) for n, size in zip(counts, bundles, strict=True)),
    ]
    if left == 1:
        stages.append(_Stage(1, "watermelon", "🍉"))
    return Proof(_text(stages, left), {"bundles": bundles, "left": left}, lambda _: _scene(stages, left))


def _text(stages: list[_Stage], left: int) -> str:
    if left == 0:
        return "An empty row stays empty whatever the turn, so it never comes down to one fruit."
    told = [brief(stages[0].pieces), *map(str, stages[1:])]
    if len(told) > _MOST_TURNS_TOLD:
        told[5:-5] = [f"({len(told) - 10:,} more turns)"]
    turns = " → ".join(told)
    if left == 1:
        return f"{turns}."
    remainders = listed([f"{left % size} over in {size}s" for size in _FRUIT])
    stuck = f"The game sticks at {brief(left)}, which leaves {remainders}."
    return f"{turns}. {stuck} Any other order of turns ends there too." if stages[1:] else stuck


def _scene(stages: list[_Stage], left: int) -> Scene:
    figures = []
    if drawn := [stage for stage in stages if 0 < stage.pieces <= _MOST_DRAWN]:
        caption = "Turn by turn" if drawn == stages else "The last turns"
        figures.append(_rows_of_fruit(caption, [(str(stage.pieces), stage) for stage in drawn]))
    if left > 1:
        spare = [(f"in {size}s", stages[-1]._replace(pieces=left % size)) for size in _FRUIT]
        figures.append(_rows_of_fruit(f"Left over when {brief(left)} is bundled", spare))
    return Scene(figures)


def _rows_of_fruit(caption: str, stages: list[tuple[str, _Stage]]) -> Figure:
    marks, labels, row = [], [], 0
    for label, stage in stages:
        lines = [min(_PER_LINE, stage.pieces - done) for done in range(0, stage.pieces, _PER_LINE)]
        runs = [(0, row + line, pieces) for line, pieces in enumerate(lines)]
        marks.append(Marks(stage.fruit, "symbol", runs, symbol=stage.symbol))
        labels.append((row, label))
        row += len(lines)
    columns = min(_PER_LINE, max(stage.pieces for _, stage in stages))
    description = f"Rows of {listed([str(stage) for _, stage in stages])}."
    return Figure(caption, description, columns, row, marks, row_labels=labels)
