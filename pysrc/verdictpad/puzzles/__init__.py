"""Every folder here is a puzzle, found by looking: see docs/adding-a-puzzle.md.

definition.py  PUZZLE: the statement, fields, limits and verdicts
solver.py      the solution, as a whole program that can be submitted
proof.py       optional, prover: the reason for one verdict
generators.py  optional, KINDS: inputs that catch this puzzle's own mistakes
lesson.py      optional, LESSON: hints, a worked example and the usual mistakes
"""

import pkgutil
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle
from verdictpad.wording import listed, quoted


@cache
def every() -> tuple[Puzzle, ...]:
    folders = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    return tuple(sorted(map(_load, folders), key=lambda puzzle: (puzzle.order, puzzle.name)))


def named(name: str) -> Puzzle:
    known = {puzzle.name: puzzle for puzzle in every()}
    if name not in known:
        raise InputError(f"there is no puzzle {quoted(name)}; choose {listed(list(known), 'or')}")
    return known[name]


def _load(folder: str) -> Puzzle:
    definition: Puzzle = import_module(f"{__name__}.{folder}.definition").PUZZLE
    return replace(definition, part=partial(_part, folder))


def _part(folder: str, name: str) -> ModuleType | None:
    module = f"{__name__}.{folder}.{name}"
    return import_module(module) if find_spec(module) else None
