"""A puzzle's kinds of input: the standard ones, and its own, which replace any of the same name."""

from verdictpad.generating.joined import JOINED, joined_kind
from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.standard import standard_kinds
from verdictpad.puzzle import Puzzle

_SMALLEST = ("sample", "tiny")
_BROADEST = ("random", "limits")


def kinds_of(puzzle: Puzzle) -> list[Kind]:
    """In the order to try them: those most likely to give a small failing input first."""
    module = puzzle.part("generators")
    own: list[Kind] = module.KINDS if module else []
    by_name = {kind.name: kind for kind in standard_kinds(puzzle) + own}
    kinds = sorted(by_name.values(), key=lambda kind: (kind.size, kind.name not in _SMALLEST, kind.name in _BROADEST))
    return kinds if JOINED in by_name else sorted([*kinds, joined_kind(puzzle, kinds)], key=lambda kind: kind.size)


def routine_kinds(puzzle: Puzzle) -> list[Kind]:
    """Those that a pack and a stress test use."""
    return [kind for kind in kinds_of(puzzle) if kind.size < Size.ON_REQUEST]


def kind_named(puzzle: Puzzle, name: str) -> Kind:
    return {kind.name: kind for kind in kinds_of(puzzle)}[name]
