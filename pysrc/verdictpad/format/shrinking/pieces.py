"""Cuts a large input into smaller valid ones, for when the trusted program cannot answer the whole."""

from collections.abc import Iterator

from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import MOST_WORDS, Format
from verdictpad.format.shrinking.cutting import Cut, Pointers, changed, dimensions
from verdictpad.format.validating.reader import read
from verdictpad.format.values import Values
from verdictpad.format.writer import write

_PLACES = 5
"""Stretches are taken from the start, the end, and evenly between."""
_MOST_CASES_ALONE = 100
_MOST_CASES_CUT = 5
"""Only so many cases have their own lists cut, as each cut copies the whole input."""


def pieces(form: Format, text: str) -> Iterator[str]:
    """Valid parts of a large input, the shortest first: each test case alone, and ever shorter stretches."""
    values, found = read(form, text), []
    for cases in plan_of(form).case_counts[:1]:
        count = values[cases][0] if values[cases] else 0
        for case in range(0, count, count // _MOST_CASES_ALONE + 1):
            found.append(changed(form, values, {}, Cut(cases, 0, [case], Pointers.KEEP)))
    for place in range(_PLACES):
        found += _stretches(form, values, place)
    texts = dict.fromkeys(write(form, each) for each in found if each)
    texts.pop(write(form, values), None)
    yield from sorted(texts, key=len)


def _stretches(form: Format, values: Values, place: int) -> Iterator[Values]:
    """Cuts every long list to a stretch at the same place, again and again. Each is cut from the one before."""
    longest = max((count for name in plan_of(form).sizes for count in values[name]), default=0)
    width = min(longest, MOST_WORDS)
    while width := width // 8 if width > 1000 else width * 2 // 3:
        for dimension in (name for name in dimensions(form) if name in plan_of(form).sizes):
            for row in range(_MOST_CASES_CUT):
                count = values[dimension][row] if row < len(values[dimension]) else 0
                if width < count <= MOST_WORDS:
                    start = (count - width) * place // (_PLACES - 1)
                    cuts = (Cut(dimension, row, range(start, start + width), pointers) for pointers in Pointers)
                    values = next(filter(None, (changed(form, values, {}, cut) for cut in cuts)), values)
        yield values
