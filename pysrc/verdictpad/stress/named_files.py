"""Some judges, such as USACO, give a program its input in a file and take its output from another.

A terminal cannot see what a program opens, so it looks for the names among the strings in the program's file.
web/js/runners/named-files.js has the same two patterns.
"""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from verdictpad.stress.facts import fact
from verdictpad.stress.trial import Run, Trial

_INPUT_NAME = re.compile(r"\.inp?$|(^|[\W_])in(put)?\d*\.txt$", re.IGNORECASE)
_OUTPUT_NAME = re.compile(r"\.out?$|(^|[\W_])out(put)?\d*\.txt$", re.IGNORECASE)
_FILE_NAME = re.compile(rb"""(?<=["'\0])[\w-]{1,40}\.\w{2,3}(?=["'\0])""")
"""In the quotes of a script, or between the zeros of a compiled program."""
_LARGEST_PROGRAM = 4 * 1024**2
"""Bytes. A larger file is an interpreter."""


@cache
def named_in(command: tuple[str, ...]) -> list[str]:
    """The files for input and output that a command's program names."""
    files = [Path(word) for word in command if os.path.isfile(word)]  # noqa: PTH113 - Path's raises for a long word.
    if not files or files[-1].stat().st_size > _LARGEST_PROGRAM or not os.access(files[-1], os.R_OK):
        return []
    names = sorted({name.decode() for name in _FILE_NAME.findall(files[-1].read_bytes())})
    return [name for name in names if _INPUT_NAME.search(name) or _OUTPUT_NAME.search(name)]


def run_with_named_files(command: Sequence[str], trial: Trial, start: Callable[[Sequence[str], str], Run]) -> Run:
    """`start` runs a command in a folder. That is a new one, so that the user's own files are left alone."""
    names = named_in(tuple(command))
    with TemporaryDirectory() as folder:
        inputs = [Path(folder, name) for name in names if _INPUT_NAME.search(name)]
        for path in inputs:
            path.write_bytes(trial.input.encode())
            os.utime(path, (0, 0))  # Reading it moves its access time.
        run = start([os.path.abspath(word) if os.path.isfile(word) else word for word in command], folder)  # noqa: PTH100, PTH113
        read = next((path.name for path in inputs if path.exists() and path.stat().st_atime), None)
        if read:
            run = replace(run, has_read=True, notes=(fact("named-input", read),))
        outputs = (Path(folder, name) for name in names if _OUTPUT_NAME.search(name))
        written = next((path for path in outputs if path.is_file() and path.stat().st_size), None)
        # A program that reads standard input and answers on standard output may be keeping only a copy in its file.
        if not written or (run.output.strip() and not read):
            return run
        with written.open("rb") as file:
            output = file.read(trial.most_output).decode(errors="replace")
        return replace(run, output=output, notes=(*run.notes, fact("named-output", written.name)))
