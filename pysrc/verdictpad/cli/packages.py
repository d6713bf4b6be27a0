"""A contest package as a command's PUZZLE, and the compiling of its programs."""

import atexit
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from verdictpad.checking.files import Files, in_folder, in_zip, is_zip, refusing
from verdictpad.cli.console import say, tell
from verdictpad.messages import InputError, Message
from verdictpad.problems.folder import naming, problem_with_tests
from verdictpad.problems.problem import Problem, Program, Role
from verdictpad.reading.source import opened
from verdictpad.wording import visible

_MARKS = ("problem.yaml", "problem.xml", "tests/*.a")
_COMPILERS = {
    "cpp": ("main.cpp", ["c++", "-std=gnu++20", "-O2", "-w", "-DONLINE_JUDGE"]),
    "c": ("main.c", ["cc", "-O2", "-w", "-DONLINE_JUDGE"]),
}
_INTERPRETERS = {"python": ("main.py", sys.executable), "javascript": ("main.js", "node")}
_COMPILING_SECONDS = 300

_until_exit = ExitStack()
"""Holds a zip, whose tests are read as they are needed, and the compiled programs."""
atexit.register(_until_exit.close)


def package_at(path: Path) -> Problem | None:
    """None if it is no package. Says what was taken."""
    with naming(str(path)):
        if not (files := _files_at(path)):
            return None
        from verdictpad.packages.opening import notes_on, open_package  # Slow to import, as it has the drafter.

        if not (found := open_package(files)):
            return None
        package, format = found
        problem = problem_with_tests(path, package.statement, format, package.every_test)
    problem.most_vetted, problem.sources = len(package.samples), package.helpers
    for note in notes_on(package, format):
        tell(Message("note", note))
    return problem


def _files_at(path: Path) -> Files:
    if not path.is_dir():
        source = _until_exit.enter_context(opened(path)) if path.is_file() else None
        return in_zip(source) if source and is_zip(source) else {}
    if not any(any(path.glob(mark)) for mark in _MARKS):
        return {}
    root = path.resolve()

    def is_outside(each: Path) -> bool:
        return not Path(os.path.realpath(each)).is_relative_to(root)

    found = in_folder(path, skips=lambda folder: folder.name.startswith(".") or is_outside(folder))
    outside = refusing("it is a link that leads out of the package")
    return {name.removesuffix("/"): outside if is_outside(path / name) else found[name] for name in found}


def commands_for(programs: dict[Role, Program]) -> dict[Role, list[str]]:
    """Compiles them side by side."""
    with ThreadPoolExecutor() as pool:
        return dict(zip(programs, pool.map(_command_for, programs, programs.values()), strict=True))


def _command_for(role: Role, program: Program) -> list[str]:
    """The files get names of our own, so nothing in the package chooses a path or a command."""
    folder = Path(_until_exit.enter_context(TemporaryDirectory()))
    name, tool = _INTERPRETERS.get(program.language) or _COMPILERS[program.language]
    (folder / name).write_bytes(program.text.encode(errors="replace"))
    if isinstance(tool, str):
        return [tool, str(folder / name)]
    fault = partial(InputError, hint=f"Build it yourself, and give its command with --{role}.")
    shown = visible(program.name, 200)
    if not shutil.which(tool[0]):
        raise fault(f"{shown} needs a compiler, and there is no {tool[0]}")
    say(f"Compiling {shown} …")
    command = [*tool, name, "-o", "main.exe", "-lm"]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_COMPILING_SECONDS, check=False)
    except subprocess.TimeoutExpired as late:
        raise fault(f"{shown} took too long to compile") from late
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        raise fault(f"{shown} does not compile: {visible(next((each for each in lines if 'error' in each), ''), 300)}")
    return [str(folder / "main.exe")]
