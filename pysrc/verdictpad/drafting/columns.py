"""The named values of a layout, with what the samples hold for each."""

import re
from dataclasses import dataclass, field
from itertools import count

from verdictpad.drafting.layout import FORMS_OF_COUNT, Count, Layout, Line, Part, Values

_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,29})(?:\.(\d{1,18}))?")


@dataclass(eq=False)
class Column:
    name: str
    stated: str
    """Its name in the statement, or "" if it has none. It differs from `name` if two lines share that name."""
    part: Part
    is_array: bool
    words: list[str] = field(default_factory=list)
    lengths: set[Count] | None = None
    """The counts whose value is the word's length, for every word so far."""
    is_word: bool = False

    @property
    def is_list(self) -> bool:
        return self.is_array or bool(self.part.repeat)

    @property
    def count(self) -> Count | None:
        """How many values it has, if it is a list."""
        return self.part.rows[0].length if self.is_array else self.part.repeat

    @property
    def is_numeric(self) -> bool:
        return all(map(_NUMBER.fullmatch, self.words))

    @property
    def looks_like_word(self) -> bool:
        """Digits do too, if there are several and their number is always one of the input's values."""
        is_counted = any(count == Count(count.variable) for count in self.lengths or ())
        return not self.is_numeric or (is_counted and not self.decimals and max(map(len, self.words)) > 2)

    @property
    def decimals(self) -> int:
        return max((len(word.partition(".")[2]) for word in self.words), default=0)


def columns_of(layout: Layout, stated: tuple[str, ...], samples: list[list[Line]]) -> list[Column]:
    """One for each variable. Alternatives that use the same name share a column."""
    columns: list[Column] = []
    for part in layout.parts:
        for row in part.rows:
            for variable in row.variables:
                name, is_array = stated[variable], bool(row.length) and variable == row.variables[-1]
                shared = next((each for each in columns if name and each.stated == name and each.part is part), None)
                if not shared or len(part.rows) == 1:
                    taken = {each.name for each in columns}
                    is_free = name and name not in taken
                    shared = Column(
                        name if is_free else _new_name(name, is_array, taken | {*stated}), name, part, is_array
                    )
                columns.append(shared)

    def record(variable: int, word: str, values: Values) -> None:
        column = columns[variable]
        column.words.append(word)
        if column.lengths is None or column.lengths:
            counts = (Count(each, *form) for each in values if each < variable for form in FORMS_OF_COUNT)
            lengths = {each for each in counts if each.value(values) == len(word)}
            column.lengths = lengths if column.lengths is None else lengths & column.lengths

    for lines in samples:
        layout.read(lines, record)
    for column in columns:
        if column.looks_like_word and not column.stated:
            column.name = _new_name("s", False, {each.name for each in columns} | {*stated})
    return columns


def _new_name(stated: str, is_array: bool, taken: set[str]) -> str:
    letters = [stated] if stated else "abcdefgh" if is_array else "nmxyzuvw"
    names = (f"{letter}{number if number > 1 else ''}" for number in count(1) for letter in letters)
    return next(name for name in names if name not in taken)
