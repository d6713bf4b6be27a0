"""The page's tabs: one for each folder among the puzzles, but for those that are broken."""

import sys
from collections.abc import Iterator

from sitebuild.catalogue import ProblemEntry, PuzzleEntry, entry, problem_entry
from sitebuild.lessons import LessonPage, lesson_page, solver_as_lesson
from verdictpad import InputError, puzzles


def tabs() -> Iterator[tuple[PuzzleEntry | ProblemEntry, LessonPage]]:
    for name in puzzles.names():
        try:
            if puzzle := puzzles.declared(name):
                yield entry(puzzle), lesson_page(puzzle)
                continue
            problem = puzzles.problem(name)
            found = problem_entry(problem)
            solver = str(found.bundled["trusted"])
            yield found, solver_as_lesson(solver, solver)
        except InputError as error:
            print(f"error: the folder “{name}” gets no tab: {error}. {error.hint}".rstrip(), file=sys.stderr)
