"""Each puzzle's lesson, as the page fetches it."""

import inspect
import io
import keyword
import tokenize
from dataclasses import dataclass
from itertools import accumulate

from sitebuild.catalogue import paragraphs
from verdictpad.puzzle import Puzzle


@dataclass(frozen=True)
class LessonPage:
    method: list[str]
    source: list[str | tuple[str, str]]


def lesson_page(puzzle: Puzzle) -> LessonPage:
    solver = puzzle.part("solver") or inspect.getmodule(puzzle.solve)
    assert solver
    source = inspect.getsource(solver).replace(f'"""{solver.__doc__}"""', "", 1).lstrip()
    return LessonPage(paragraphs(solver.__doc__ or ""), _highlighted(source))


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
