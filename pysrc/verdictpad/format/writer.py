"""Writes values in a format's own layout."""

from collections.abc import Callable, Iterable
from itertools import islice, repeat

from verdictpad.format.model import Choice, Format, Line, Name, Part, Scope
from verdictpad.format.values import Column, Values


def spell(name: Name, column: Column) -> Iterable[str]:
    """A real is written with no more decimals than it needs."""
    if not name.decimals:
        return map(str, column)
    padded = (f"{value:0{name.decimals + 1 + (value < 0)}}" for value in column)
    return (f"{digits[: -name.decimals]}.{digits[-name.decimals :]}".rstrip("0").rstrip(".") for digits in padded)


def write(form: Format, values: Values, typed: Callable[[Name], Iterable[str]] | None = None) -> str:
    """`typed` gives reals as they were typed. Words are made only as they are needed, to save memory."""

    def joined(separator: str, texts: Iterable[str], scope: Scope) -> Iterable[str]:
        counts = values.evaluate(scope.count, scope.outer)
        return map(separator.join, map(islice, repeat(iter(texts)), counts))

    def column(item: Name | str, scope: Scope) -> Iterable[str]:
        if isinstance(item, str):
            return repeat(item, values.size(scope))
        words = typed(item) if typed and item.decimals else spell(item, values[item])
        return words if item.scope is scope else joined(" ", words, item.scope)

    def block(parts: list[Part]) -> Iterable[str]:
        """The text of the parts, for each row of their scope."""
        columns: list[Iterable[str]] = []
        for part in parts:
            if isinstance(part, Line):
                rows = zip(*(column(item, part.scope) for item in part.items), strict=True)
                columns.append(" ".join(filter(None, row)) + "\n" for row in rows)  # An empty array leaves no space.
            else:
                repeats = part.alternatives.values() if isinstance(part, Choice) else [part]
                columns += [joined("", block(each.body), each.scope) for each in repeats]
        return columns[0] if len(columns) == 1 else map("".join, zip(*columns, strict=True))

    return "".join(block(form.layout))
