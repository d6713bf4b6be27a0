"""The test cases of an input that has several, each of which is a valid input by itself."""

from verdictpad.format.generating.plan import plan_of
from verdictpad.format.model import Format, Line, Name, Repeat
from verdictpad.format.shrinking.cutting import Cut, Pointers, changed
from verdictpad.format.validating.reader import read
from verdictpad.format.writer import write

_USUAL_COUNTS = ("t", "tc", "tests", "cases")


def case_count(form: Format) -> Name | None:
    """The name that counts the test cases, if the format has them.

    A list of n points has the same layout as t cases, but its rows are not independent. Only the name tells them apart.
    """
    match form.layout:
        case [Line([Name() as count]), Repeat() as cases] if cases.scope.count is count:
            return count if count.text.lower() in _USUAL_COUNTS else None
        case [Repeat(until=tuple()) as cases] | [Repeat(until=tuple()) as cases, Line()]:
            return next((count for count in plan_of(form).case_counts if count is cases.scope.count), None)
    return None


def count_cases(form: Format, count: Name, text: str) -> int:
    return int(read(form, text)[count][0])


def keep_cases(form: Format, count: Name, text: str, kept: range) -> str | None:
    """The input with only these cases, counted from 0. None if that is not valid."""
    values = changed(form, read(form, text), {}, Cut(count, 0, kept, Pointers.KEEP))
    return write(form, values) if values else None
