"""Turns words into values and back, and writes values in a format's own layout."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, repeat

from verdictpad.format.model import MOST_DIGITS, Choice, Format, Line, Name, Part, Scope
from verdictpad.format.values import Column, Values

INTEGER = re.compile(rf"0|-?[1-9][0-9]{{0,{MOST_DIGITS}}}")
REAL = re.compile(rf"(-?(?:0|[1-9][0-9]{{0,{MOST_DIGITS}}}))(?:\.([0-9]+))?")


def value_of(name: Name, word: str) -> int | str | None:
    """None if the word is not of the name's type."""
    if name.letters:
        return word
    if name.choices:
        return name.choices.index(word) if word in name.choices else None
    if not name.decimals:
        return int(word) if INTEGER.fullmatch(word) else None
    if (real := REAL.fullmatch(word)) and len(part := (real[2] or "").rstrip("0")) <= name.decimals:
        return int(real[1] + part.ljust(name.decimals, "0"))
    return None


def spell(name: Name, column: Column) -> Iterable[str]:
    """A real is written with no more decimals than it needs."""
    if name.choices:
        return map(name.choices.__getitem__, column)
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
