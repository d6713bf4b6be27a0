"""A puzzle's tables are shorthand for a format. This writes that format out."""

from functools import cache

from verdictpad.format.model import Format
from verdictpad.format.parsing.parser import parse
from verdictpad.puzzle import Limit, Puzzle


@cache
def format_of(puzzle: Puzzle) -> Format:
    limits: dict[str, Limit] = {"cases": puzzle.cases} if puzzle.cases else {}
    lines = []
    for number, table in enumerate(puzzle.tables):
        fields = {f"field{number}_{place}": limit for place, limit in enumerate(table.fields.values())}
        limits |= {f"rows{number}": table.count, **fields}
        lines += [f"rows{number}", f"repeat rows{number}:", " " + " ".join(fields)]
    if puzzle.cases:
        lines = ["cases", "repeat cases:", *(" " + line for line in lines)]
    return parse("\n".join(lines + [f"{limit.low} <= {name} <= {limit.high}" for name, limit in limits.items()]))
