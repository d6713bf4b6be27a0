"""What the page shows of each puzzle before Python has loaded, taken from the puzzle's own files."""

import inspect
import io
import keyword
import tokenize
from itertools import accumulate

from verdictpad import puzzles
from verdictpad.generating.kinds import kinds_of
from verdictpad.puzzle import Puzzle, Table
from verdictpad.wording import listed


def catalogue() -> list[dict[str, object]]:
    return [_entry(puzzle) for puzzle in puzzles.every()]


def _entry(puzzle: Puzzle) -> dict[str, object]:
    solver = inspect.getmodule(puzzle.solve)
    assert solver
    tables = "; then ".join(map(_format, puzzle.tables))
    return {
        "name": puzzle.name,
        "title": puzzle.title,
        "credit": puzzle.credit,
        "summary": puzzle.summary,
        "statement": _paragraphs(puzzle.statement),
        "format": f"{puzzle.cases.subject}; then for each case, {tables}." if puzzle.cases else f"{tables}.",
        "limits": [f"{limit.subject} is {limit.legend}" if limit.legend else str(limit) for limit in puzzle.limits],
        "sample": puzzle.sample,
        "method": _paragraphs(solver.__doc__ or ""),
        "source": _highlighted(inspect.getsource(solver).replace(f'"""{solver.__doc__}"""', "", 1).lstrip()),
        "kinds": [{"name": kind.name, "catches": kind.catches} for kind in kinds_of(puzzle)],
    }


def _format(table: Table) -> str:
    return f"{table.count.subject}, and for each {table.item} its {listed(list(table.fields))}"


def _paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in inspect.cleandoc(text).split("\n\n")]


def _highlighted(source: str) -> list[str | tuple[str, str]]:
    """The source in stretches: plain text, or a style and its text."""
    line_starts = list(accumulate(map(len, source.splitlines(keepends=True)), initial=0))
    stretches: list[str | tuple[str, str]] = []
    done = 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        is_remark = token.type == tokenize.COMMENT or token.string.startswith('"""')
        if is_remark or keyword.iskeyword(token.string):
            start = line_starts[token.start[0] - 1] + token.start[1]
            stretches += [source[done:start], ("remark" if is_remark else "keyword", token.string)]
            done = start + len(token.string)
    return [*stretches, source[done:]]
