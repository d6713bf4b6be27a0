"""Runs a problem folder's own solver.py or checker.py inside this interpreter, since a browser has no processes.

Those files are part of the site. A visitor's programs never come here: they run in the sandbox.
"""

import math
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FrameType
from typing import Any, Literal

from verdictpad.problems.problem import Problem
from verdictpad.stress.answering import Answering
from verdictpad.stress.facts import fact
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Conditions, Run, Trial

_STREAMS: tuple[tuple[str, Literal["r", "w"]], ...] = (("stdin", "r"), ("stdout", "w"), ("stderr", "w"))
_LINES_PER_LOOK = 10_000


class _TimeIsUp(BaseException):
    """Not an `Exception`, which the program might catch."""


def answering(problem: Problem, seconds: float = math.inf, *, is_vetted: bool = True) -> Answering:
    """The build has tested the programs on the samples, so the page need not.

    A time limit slows them several times over. Without one, the page's Stop still ends them.
    """
    judge = Judge(problem, dict.fromkeys(problem.programs, Conditions(seconds)), is_vetted=is_vetted)
    return Answering(judge, lambda trial: _run(problem.programs[trial.program], trial))


def _run(path: Path, trial: Trial) -> Run:
    with TemporaryDirectory() as folder, chdir(folder):
        for name, text in {"stdin": trial.input, **trial.files}.items():
            Path(name).write_bytes(text.encode(errors="replace"))
        started = time.monotonic()
        try:
            with _as_a_process([path.name, *trial.arguments], started + trial.seconds):
                code = _exit_code(path)
        except _TimeIsUp:
            return Run("time-out", seconds=trial.seconds)
        output, errors = (Path(name).read_bytes().decode(errors="replace") for name in ("stdout", "stderr"))
    cause = fact("exit-code", code) if code else None
    return Run("crash" if code else "finished", output, errors, cause, time.monotonic() - started)


def _exit_code(path: Path) -> int:
    try:
        exec(compile(path.read_bytes(), path.name, "exec"), {"__name__": "__main__"})
    except SystemExit as leaving:
        if isinstance(leaving.code, int | None):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except Exception:
        traceback.print_exc()
        return 1
    return 0


@contextmanager
def _as_a_process(arguments: list[str], deadline: float) -> Iterator[None]:
    """Puts the working folder's files in place of the standard streams, and afterwards undoes all that it did."""
    with ExitStack() as undo:

        def swap(owner: object, name: str, value: object) -> None:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

        for descriptor, (name, mode) in enumerate(_STREAMS):
            undo.callback(os.close, saved := os.dup(descriptor))
            undo.callback(os.dup2, saved, descriptor)
            stream = Path(name).open(mode, encoding="utf-8")  # noqa: SIM115
            os.dup2(stream.fileno(), descriptor)
            undo.enter_context(suppress(OSError))  # The program may have closed the stream's descriptor.
            undo.callback(stream.close)
            swap(sys, name, stream)
        swap(sys, "argv", arguments)
        # Contest programs start a thread for its large stack, and a browser has none to start.
        swap(threading, "stack_size", lambda size=0: 0)
        swap(threading.Thread, "start", lambda thread: thread.run())
        swap(threading.Thread, "join", lambda thread, timeout=None: None)
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        if deadline < math.inf:
            undo.callback(sys.settrace, sys.gettrace())
            sys.settrace(_watching(deadline))
        yield


def _watching(deadline: float) -> Any:
    lines = 0

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        lines += 1
        if not lines % _LINES_PER_LOOK and time.monotonic() > deadline:
            raise _TimeIsUp
        return trace

    return trace
