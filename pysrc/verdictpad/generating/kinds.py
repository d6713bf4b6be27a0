"""A puzzle's kinds of input: the standard ones, and its own, which replace any of the same name."""

import zipfile
from collections.abc import Iterator
from typing import IO

from verdictpad.generating.joined import JOINED, joined_kind
from verdictpad.generating.kind import Kind, Size
from verdictpad.generating.standard import standard_kinds
from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source
from verdictpad.solution import Solution
from verdictpad.wording import listed, quoted

_SMALLEST = ("sample", "tiny")
_BROADEST = ("random", "limits")

_README = """\
Tricky tests for {puzzle.title}, made by Verdictpad with seed {seed}

NAME.in is an input within the judge's limits, and NAME.ans is its right output.

To check your program:

1. Run it on each NAME.in, and save what it prints as NAME.out in the same folder.

     bash or zsh:     for f in *.in; do ./program < "$f" > "${{f%.in}}.out"; done
     Windows (cmd):   for %f in (*.in) do program.exe < "%f" > "%~nf.out"

2. Open that folder in the Verdictpad page, or run this in it:

     verdictpad check {puzzle.name} .

   Both NAME.ans and NAME.out are checked, and you are told the first wrong verdict of each.

If you would rather run your program just once, use {joined}.in.

The tests:

{tests}
"""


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
    known = {kind.name: kind for kind in kinds_of(puzzle)}
    if name not in known:
        raise InputError(f"{puzzle.title} has no kind of input {quoted(name)}; choose {listed(list(known), 'or')}")
    return known[name]


def write_pack(puzzle: Puzzle, seed: int, file: IO[bytes]) -> None:
    """A zip of a README, and NAME.in and NAME.ans for each kind. It has no dates, so a seed fixes its bytes."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in _packed_files(puzzle, seed):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def _packed_files(puzzle: Puzzle, seed: int) -> Iterator[tuple[str, bytes]]:
    kinds = routine_kinds(puzzle)
    tests = "\n".join(f"  {kind.name:<15} {kind.catches}" for kind in kinds)
    yield "README.txt", _README.format(puzzle=puzzle, seed=seed, joined=JOINED, tests=tests).encode()
    for kind in kinds:
        text = b"".join(kind.chunks(puzzle, seed))
        yield f"{kind.name}.in", text
        yield f"{kind.name}.ans", b"".join(Solution(puzzle, Source.of(text)).output())
