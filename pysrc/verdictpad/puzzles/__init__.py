"""Every folder here is a tab of the page, found by looking: see docs/adding-a-puzzle.md.

It is either a problem's folder, with a format.txt, or a puzzle that is declared in Python:

definition.py  PUZZLE: the statement, fields, limits and verdicts
solver.py      the solution, as a whole program that can be submitted
proof.py       optional, prover: the reason for one verdict
generators.py  optional, KINDS: inputs that catch this puzzle's own mistakes
lesson.py      optional, LESSON: hints, a worked example and the usual mistakes
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle
from verdictpad.wording import listed, quoted

if TYPE_CHECKING:
    from verdictpad.problems.problem import Problem

ANY_PROBLEM = "any"
"""The name of the page's tab for any problem, and in a terminal of a problem that only its flags describe."""


def _folders() -> dict[str, Path]:
    """One that holds only Python's cache is left over from a puzzle that was deleted."""
    found = (path for root in __path__ for path in sorted(Path(root).iterdir()) if path.name[0] not in "._")
    return {path.name: path for path in found if path.is_dir() and any(map(_is_content, path.iterdir()))}


def _is_content(path: Path) -> bool:
    return path.name != "__pycache__"


def _is_declared(folder: Path) -> bool:
    return (folder / "definition.py").exists()


@cache
def every() -> tuple[Puzzle, ...]:
    """The puzzles that are declared in Python. A broken one is left out, and `named` says why."""
    found = []
    for name, folder in _folders().items():
        if _is_declared(folder):
            with suppress(InputError):
                found.append(_load(name))
    return tuple(sorted(found, key=lambda puzzle: (puzzle.order, puzzle.name)))


def names() -> list[str]:
    """Of every folder, in the order of the tabs."""
    return list(dict.fromkeys([*(puzzle.name for puzzle in every()), *_folders()]))


def declared(name: str) -> Puzzle | None:
    return next((puzzle for puzzle in every() if puzzle.name == name), None)


def named(name: str) -> Puzzle:
    if puzzle := declared(name):
        return puzzle
    if _is_declared(_folder(name)):
        return _load(name)
    raise InputError(f"{quoted(name)} is a problem's folder, and has no proofs")


def problem(name: str) -> "Problem":
    # Imported here, as the page's first verdict needs neither.
    if declared(name) or _is_declared(_folder(name)):
        from verdictpad.problems.of_puzzle import PuzzleProblem

        return PuzzleProblem(named(name), every())
    from verdictpad.problems.folder import problem_at

    found = problem_at(_folder(name))
    found.name = name
    found.require_format()
    return found


def _folder(name: str) -> Path:
    if name not in (folders := _folders()):
        hint = "The path of a problem's folder, or of a format, works too."
        raise InputError(f"there is no puzzle {quoted(name)}; choose {listed(names(), 'or')}", hint=hint)
    if name == ANY_PROBLEM:
        raise InputError(f"a puzzle's folder cannot be called {quoted(name)}, as the tab “Any problem” has that name")
    return folders[name]


def _load(name: str) -> Puzzle:
    _folder(name)
    try:
        definition: Puzzle = import_module(f"{__name__}.{name}.definition").PUZZLE
    except Exception as fault:  # It is someone's own code, and must not take the other puzzles down with it.
        raise InputError(f"puzzles/{name}/definition.py cannot be loaded: {type(fault).__name__}: {fault}") from fault
    return replace(definition, part=partial(_part, name))


def _part(folder: str, name: str) -> ModuleType | None:
    module = f"{__name__}.{folder}.{name}"
    return import_module(module) if find_spec(module) else None
