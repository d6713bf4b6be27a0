"""A short game piece by piece, or a long one factor by factor; and where it sticks, what each bundling leaves over."""

from verdictpad.proving.figure import Figure, Marks, Polygon, Scene, Streak, short_label
from verdictpad.puzzles.smooth.game import FRUITS, Game, power
from verdictpad.wording import brief, listed

_MOST_DRAWN = 60
_PER_LINE = 15


class _Sheet:
    """A figure that is written like text: from left to right, on labelled lines that wrap."""

    def __init__(self) -> None:
        self.marks: list[Marks] = []
        self.boxes: list[Polygon] = []
        self.labels: list[tuple[int, str]] = []
        self.column, self.row, self.columns = 0, -1, 1

    def start_line(self, label: str) -> None:
        self.column, self.row = 0, self.row + 1
        self.labels.append((self.row, label))

    def take(self, cells: int) -> list[Streak]:
        if self.column + cells > _PER_LINE:
            self.column, self.row = 0, self.row + 1
        self.column += cells
        self.columns = max(self.columns, self.column)
        return [(self.column - cells, self.row, cells)]

    def take_boxed(self, cells: int, label: str) -> list[Streak]:
        runs = self.take(cells)
        left, right, top, bottom = self.column - cells - 0.42, self.column - 0.58, self.row - 0.4, self.row + 0.4
        self.boxes.append(Polygon(label, [(left, top), (right, top), (right, bottom), (left, bottom)]))
        return runs

    def add_bundles(self, count: int, size: int) -> None:
        self.marks += [Marks("", "dot", self.take_boxed(size, "a bundle"), "soft") for _ in range(count)]

    def add_ellipsis(self) -> None:
        self.marks.append(Marks("", "symbol", self.take(1), symbol="…"))

    def figure(self, caption: str, description: str) -> Figure:
        rows = self.row + 1
        return Figure(caption, description, self.columns, rows, self.marks, row_labels=self.labels, polygons=self.boxes)


def scene(game: Game) -> Scene:
    if game.fruit == 0:
        return Scene()
    sheet = _Sheet()
    is_short = game.fruit <= _MOST_DRAWN
    (_draw_turns if is_short else _draw_factors)(sheet, game)
    if game.is_won:
        sheet.start_line(str(game.stages[len(game.bundles)]))
        sheet.marks.append(Marks("down to one", "ring", sheet.take(1), "accent"))
    else:
        _draw_left_over(sheet, game.left)
    caption = "Turn by turn" if is_short or not game.bundles else "Each turn removes one factor"
    turns = [f"{times:,} in {size}s" for size, times in game.turns.items()]
    description = f"{caption}. Turns: {listed(turns or ['none'])}. The row ends at {brief(game.left)}."
    return Scene([sheet.figure(caption, description)])


def _draw_turns(sheet: _Sheet, game: Game) -> None:
    for stage, size in zip(game.stages, game.bundles, strict=False):
        sheet.start_line(str(stage))
        sheet.add_bundles(stage.pieces // size, size)


def _draw_factors(sheet: _Sheet, game: Game) -> None:
    for size, times in game.turns.items():
        sheet.start_line(power(size, times))
        for _ in range(min(times, _MOST_DRAWN - 1)):
            sheet.marks.append(Marks("", "symbol", sheet.take_boxed(1, ""), symbol=str(size)))
        if times >= _MOST_DRAWN:
            sheet.add_ellipsis()


def _draw_left_over(sheet: _Sheet, pieces: int) -> None:
    for size in FRUITS:
        sheet.start_line(f"{short_label(pieces)} in {size}s")
        if pieces <= _PER_LINE:
            sheet.add_bundles(pieces // size, size)
        else:
            sheet.add_bundles(1, size)
            sheet.add_ellipsis()
            sheet.add_bundles(1, size)
        sheet.marks.append(Marks("left over", "square", sheet.take(pieces % size)))
