"""A puzzle's kinds of input: the standard ones, and its own, which replace any of the same name."""

import zipfile
from collections.abc import Iterator
from typing import IO

from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.standard import standard_kinds
from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source
from verdictpad.solution import Solution
from verdictpad.wording import listed, quoted

_SMALLEST = ("sample", "tiny")
_BROADEST = ("random", "limits")


def kinds_of(puzzle: Puzzle) -> list[Kind]:
    """In the order to try them: those most likely to give a small failing input first."""
    module = puzzle.part("generators")
    own: list[Kind] = module.KINDS if module else []
    by_name = {kind.name: kind for kind in standard_kinds(puzzle) + own}
    return sorted(by_name.values(), key=lambda kind: (kind.size, kind.name not in _SMALLEST, kind.name in _BROADEST))


def routine_kinds(puzzle: Puzzle) -> list[Kind]:
    """Those that a pack and a stress test use."""
    return [kind for kind in kinds_of(puzzle) if kind.size < Size.ON_REQUEST]


def kind_named(puzzle: Puzzle, name: str) -> Kind:
    known = {kind.name: kind for kind in kinds_of(puzzle)}
    if name not in known:
        raise InputError(f"{puzzle.title} has no kind of input {quoted(name)}; choose {listed(list(known), 'or')}")
    return known[name]


def write_pack(puzzle: Puzzle, seed: int, file: IO[bytes]) -> None:
    """A zip of NAME.in and NAME.ans for each kind. It carries no dates, so that a seed fixes its contents."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in _packed_files(puzzle, seed):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def _packed_files(puzzle: Puzzle, seed: int) -> Iterator[tuple[str, bytes]]:
    for kind in routine_kinds(puzzle):
        text = b"".join(kind.chunks(puzzle, seed))
        yield f"{kind.name}.in", text
        yield f"{kind.name}.ans", b"".join(Solution(puzzle, Source.of(text)).output())
