"""The page's tabs: one for each folder among the puzzles, but for those that are broken."""

import sys
from collections.abc import Iterator

from sitebuild.catalogue import PuzzleEntry, entry, folder_entry
from sitebuild.lessons import LessonPage, lesson_page, solver_as_lesson
from verdictpad import InputError, puzzles


def tabs() -> Iterator[tuple[PuzzleEntry, LessonPage]]:
    for name in puzzles.names():
        try:
            if puzzle := puzzles.declared(name):
                yield entry(puzzle), lesson_page(puzzle)
                continue
            problem = puzzles.problem(name)
            found = folder_entry(problem)
            solver = problem.programs["trusted"].read_text("utf-8-sig", "replace")
            yield found, solver_as_lesson(solver, solver)
        except InputError as error:
            print(f"error: the folder “{name}” gets no tab: {error}. {error.hint}".rstrip(), file=sys.stderr)
