"""The named values of a layout, with what the samples hold for each."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from verdictpad.drafting.formulas import Node, call, key_of
from verdictpad.drafting.layout import NUMBER, ROW, Layout, Line, Repeat, Row, Stated, Values, rows_of
from verdictpad.drafting.sentences import Sentence


@dataclass(eq=False)
class Column:
    name: str
    """In the format."""
    stated: Stated
    rows: list[Row]
    """Several if alternatives share it."""
    repeats: tuple[Repeat, ...]
    is_array: bool
    words: list[str] = field(default_factory=list)
    lengths: set[str] | None = None
    """The variables whose value is the word's length, for every word so far."""
    is_word: bool = False

    @property
    def formula(self) -> Node:
        """Stands for it even if the statement gives it no name."""
        return Node("value", text=self.name)

    @property
    def length(self) -> Node:
        return call("abs", self.formula)

    @property
    def depth(self) -> int:
        """How many lists it is in."""
        return len(self.repeats) + self.is_array

    @property
    def is_in_rows(self) -> bool:
        """Whether it is on a repeated line, rather than in a test case of several."""
        body = self.repeats[-1].body if self.repeats else ()
        return not self.is_array and len(body) == 1

    @property
    def is_list(self) -> bool:
        return self.is_array or self.is_in_rows

    @property
    def is_numeric(self) -> bool:
        return all(map(NUMBER.fullmatch, self.words))

    @property
    def decimals(self) -> int:
        return max((len(word.partition(".")[2]) for word in self.words), default=0)

    @property
    def looks_like_word(self) -> bool:
        """Digits do too, if there are several and their number is always one of the input's values."""
        return not self.is_numeric or bool(self.lengths and not self.decimals and max(map(len, self.words)) > 2)


def columns_of(layout: Layout, samples: list[list[Line]], sentences: list[Sentence]) -> list[Column]:
    """One for each variable. Alternatives share the column of a name, unless the statement bounds it in two ways."""
    chains = {node for each in sentences for node in each.nodes() if node.kind == "chain" and each.is_about_input}
    bounds = Counter(key for node in chains if "<" in node.text for key in {key_of(each) for each in _bounded(node)})
    columns: list[Column] = []
    for row, repeats in rows_of(layout.parts):
        for variable in row.variables:
            stated = layout.stated[variable]
            twins = (each for each in columns if each.stated.key == stated.key and each.repeats == repeats)
            if row.tag and stated.key and bounds[stated.key] < 2 and (twin := next(twins, None)):
                twin.rows.append(row)
                columns.append(twin)
            else:
                columns.append(Column("", stated, [row], repeats, bool(row.length) and variable == row.variables[-1]))

    def record(variable: int, word: str, values: Values) -> None:
        column = columns[variable]
        column.words.append(word)
        earlier = values if column.lengths is None else column.lengths
        column.lengths = {
            each for each in earlier if values.get(each) == len(word) and each != ROW and int(each) < variable
        }

    for lines in samples:
        layout.read(lines, record)
    _name(list(dict.fromkeys(columns)))
    return columns


def _bounded(chain: Node) -> list[Node]:
    return [name for term in chain.parts[1:-1] for name in term.names]


def _name(columns: list[Column]) -> None:
    """Gives each the statement's name if that is still free, and else one like it."""
    wished = [re.sub(r"\W|_", "", each.stated.key.replace("'", "2")) for each in columns]
    taken = set(wished)
    for position, (column, name) in enumerate(zip(columns, wished, strict=True)):
        letters = [name] if name else "s" if column.looks_like_word else "abcdefgh" if column.is_array else "nmxyzuvw"
        others = (f"{letter}{number if number > 1 else ''}" for number in count(1) for letter in letters)
        column.name = name if name and name not in wished[:position] else next(n for n in others if n not in taken)
        taken.add(column.name)
