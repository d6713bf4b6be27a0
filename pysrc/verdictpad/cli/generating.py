"""The commands that make inputs: generate and pack."""

import io
import sys
from argparse import Namespace
from pathlib import Path

from verdictpad import puzzles
from verdictpad.cli.console import progress
from verdictpad.generating.kinds import kind_named, kinds_of, write_pack
from verdictpad.messages import InputError
from verdictpad.wording import visible


def generate(arguments: Namespace) -> int:
    puzzle = puzzles.named(arguments.puzzle)
    if arguments.list:
        for kind in kinds_of(puzzle):
            print(f"{kind.name:<15} {kind.catches}")
        return 0
    kind = kind_named(puzzle, arguments.kind)
    with progress() as show:
        sys.stdout.buffer.writelines(kind.chunks(puzzle, arguments.seed, show))
    return 0


def pack(arguments: Namespace) -> int:
    write_pack(puzzles.named(arguments.puzzle), arguments.seed, archive := io.BytesIO())
    try:
        Path(arguments.zip).write_bytes(archive.getvalue())
    except OSError as fault:
        raise InputError(f"cannot write {visible(arguments.zip, 200)}: {fault.strerror}") from fault
    return 0
