"""The commands about inputs alone: generate, pack and validate."""

import io
import sys
from argparse import Namespace
from pathlib import Path

from verdictpad.checking.files import is_zip
from verdictpad.cli.console import progress, source_named, tell
from verdictpad.cli.problems import answering, problem_named
from verdictpad.messages import InputError, Message
from verdictpad.problems.pack import write_pack
from verdictpad.reading.source import opened
from verdictpad.stress import TIME_LIMIT
from verdictpad.wording import visible


def generate(arguments: Namespace) -> int:
    problem = problem_named(arguments)
    if arguments.list:
        for kind, catches in problem.kinds().items():
            print(f"{kind:<15} {catches}")
        return 0
    with progress() as show:
        sys.stdout.buffer.writelines(problem.generate(arguments.kind, arguments.seed, show))
    return 0


def pack(arguments: Namespace) -> int:
    problem = problem_named(arguments)
    _refuse_to_overwrite(Path(arguments.zip))
    solver = answering(problem, arguments, TIME_LIMIT)
    notes = solver.wait(write_pack(problem, arguments.seed, solver.answer, archive := io.BytesIO()))
    try:
        Path(arguments.zip).write_bytes(archive.getvalue())
    except OSError as fault:
        raise InputError(f"cannot write {visible(arguments.zip, 200)}: {fault.strerror}") from fault
    for note in notes:
        tell(Message("note", note))
    return 0


def _refuse_to_overwrite(path: Path) -> None:
    """Only a zip or an empty file may be replaced. The suffix counts too, as a .docx or a .jar is a zip inside."""
    if not path.is_file():
        return
    with opened(path) as source:
        if source.read(0, 1) and not (is_zip(source) and path.suffix.lower() in ("", ".zip")):
            hint = "Give the pack a new name, such as tests.zip."
            raise InputError(f"{visible(str(path), 200)} exists and is not a zip, so it is left as it is", hint=hint)


def validate(arguments: Namespace) -> int:
    problem = problem_named(arguments)
    with source_named(arguments.input) as source:
        problem.validate(source)
    return 0
