"""Writes values in a format's own layout."""

from collections.abc import Mapping
from itertools import pairwise

from verdictpad.format.model import Choice, Format, Line, Name, Part, Scope
from verdictpad.format.values import Column, Values


def spell(name: Name, column: Column) -> list[str]:
    """A real is written with no more decimals than it needs."""
    if not name.decimals:
        return column if name.letters else [f"{value}" for value in column]
    padded = (f"{value:0{name.decimals + 1 + (value < 0)}}" for value in column)
    return [f"{digits[: -name.decimals]}.{digits[-name.decimals :]}".rstrip("0").rstrip(".") for digits in padded]


def write(form: Format, values: Values, words: Mapping[Name, list[str]] | None = None) -> str:
    """`words` are the values as they were typed, if they were."""
    words = words or {name: spell(name, values[name]) for name in form.names if name.is_written}

    def joined(separator: str, texts: list[str], scope: Scope) -> list[str]:
        return [separator.join(texts[start:end]) for start, end in pairwise(values.starts(scope, scope.outer))]

    def line(part: Line) -> list[str]:
        columns = [
            [item] * values.size(part.scope)
            if isinstance(item, str)
            else (words[item] if item.scope is part.scope else joined(" ", words[item], item.scope))
            for item in part.items
        ]
        rows = zip(*columns, strict=True)
        if all(map(all, columns)):
            return [" ".join(row) + "\n" for row in rows]
        return [" ".join(filter(None, row)) + "\n" for row in rows]  # An empty array leaves no stray space.

    def block(parts: list[Part]) -> list[str]:
        """The text of the parts, for each row of their scope."""
        columns = []
        for part in parts:
            if isinstance(part, Line):
                columns.append(line(part))
            else:
                repeats = part.alternatives.values() if isinstance(part, Choice) else [part]
                columns += [joined("", block(each.body), each.scope) for each in repeats]
        return columns[0] if len(columns) == 1 else list(map("".join, zip(*columns, strict=True)))

    return block(form.layout)[0]
