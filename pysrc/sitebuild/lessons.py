"""Each puzzle's lesson, as the page fetches it. Its pictures and outputs come from running the real code."""

import ast
import contextlib
import inspect
import io
import keyword
import sys
import tokenize
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from unittest.mock import patch

from sitebuild.catalogue import paragraphs
from verdictpad.proving.explainer import Explainer
from verdictpad.proving.figure import Scene
from verdictpad.proving.lesson import Lesson, Mistake, WorkedExample
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source
from verdictpad.solution import Solution

Styled = list[str | tuple[str, str]]
"""Text in stretches: each is plain, or a style and its text."""


@dataclass(frozen=True)
class ShownExample:
    task: Styled
    steps: list[Styled]
    input: str
    scene: Scene


@dataclass(frozen=True)
class ShownMistake:
    title: str
    text: list[Styled]
    input: str
    output: str
    """All that the mistaken program prints."""
    given: str | None
    """Its first wrong verdict, or None if it crashes instead."""
    right: str


@dataclass(frozen=True)
class LessonPage:
    hints: list[Styled]
    example: ShownExample | None
    why: list[Styled]
    cost: list[Styled]
    mistakes: list[ShownMistake]
    source: Styled
    program: str | None
    """The whole of solver.py, if it runs by itself."""


def lesson_page(puzzle: Puzzle) -> LessonPage:
    solver = puzzle.part("solver") or inspect.getmodule(puzzle.solve)
    assert solver
    source = inspect.getsource(solver)
    program = source if "__main__" in source else None
    if not (module := puzzle.part("lesson")):
        return solver_as_lesson(source, program)
    lesson: Lesson = module.LESSON
    return LessonPage(
        hints=list(map(_styled, lesson.hints)),
        example=_example(puzzle, lesson.example),
        why=_prose(lesson.why),
        cost=_prose(lesson.cost),
        mistakes=[_mistake(puzzle, source, mistake) for mistake in lesson.mistakes],
        source=_highlighted(source),
        program=program,
    )


def solver_as_lesson(source: str, program: str | None) -> LessonPage:
    """For want of a lesson: the solver's docstring, and its code."""
    docstring = ast.get_docstring(ast.parse(source), clean=False) or ""
    code = source.replace(f'"""{docstring}"""', "", 1).lstrip()
    return LessonPage([], None, _prose(docstring), [], [], _highlighted(code), program)


def _example(puzzle: Puzzle, example: WorkedExample) -> ShownExample:
    solution = Solution(puzzle, Source.of(example.input))
    scene = Explainer(solution).prove(solution.query(1)).scene([])
    return ShownExample(_styled(example.task), list(map(_styled, example.steps)), example.input, scene)


def _mistake(puzzle: Puzzle, source: str, mistake: Mistake) -> ShownMistake:
    output = _run(mistaken_program(source, mistake), mistake.input)
    answer = b"".join(Solution(puzzle, Source.of(mistake.input)).output()).decode()
    for given, right in zip_longest(output.splitlines(), answer.splitlines()):
        if given != right:
            return ShownMistake(mistake.title, _prose(mistake.text), mistake.input, output, given, right)
    raise ValueError(f"{puzzle.name}: the input for “{mistake.title}” does not expose that mistake")


def mistaken_program(source: str, mistake: Mistake) -> str:
    for old, new in mistake.edits.items():
        if source.count(old) != 1:
            raise ValueError(f"“{mistake.title}” edits {old!r}, which must occur exactly once in solver.py")
        source = source.replace(old, new)
    return source


def _run(program: str, text: str) -> str:
    """What a program prints before it ends or crashes. Other errors, such as an unknown name, mean a faulty edit."""
    with (
        patch.object(sys, "stdin", io.StringIO(text)),
        contextlib.redirect_stdout(io.StringIO()) as output,
        contextlib.suppress(ArithmeticError, LookupError, RecursionError),
    ):
        exec(program, {"__name__": "__main__"})
    return output.getvalue()


def _prose(text: str) -> list[Styled]:
    return [_styled(paragraph) for paragraph in paragraphs(text) if paragraph]


def _styled(text: str) -> Styled:
    return [("code", part) if position % 2 else part for position, part in enumerate(text.split("`"))]


def _highlighted(source: str) -> Styled:
    line_starts = list(accumulate(map(len, source.splitlines(keepends=True)), initial=0))
    stretches: Styled = []
    done = 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        is_comment = token.type == tokenize.COMMENT or token.string.startswith('"""')
        if is_comment or keyword.iskeyword(token.string):
            start = line_starts[token.start[0] - 1] + token.start[1]
            stretches += [source[done:start], ("comment" if is_comment else "keyword", token.string)]
            done = start + len(token.string)
    return [*stretches, source[done:]]
