"""Short ways for the unit tests to call the package."""

import contextlib
import io
import signal
import sys
import traceback
from unittest import mock

import pytest

import verdictpad
from sitebuild.tools import ROOT
from verdictpad import InputError, puzzles
from verdictpad.cli import main
from verdictpad.reading.pieces import BLOCK_SIZE
from verdictpad.reading.source import Source
from verdictpad.solution import Solution
from verdictpad.stress.facts import fact
from verdictpad.stress.trial import Run

COMMAND = [sys.executable, "-m", "verdictpad"]


def solution(name, data, block_size=BLOCK_SIZE):
    return Solution(puzzles.named(name), Source.of(data), block_size, puzzles.every())


def verdicts(name, *cases):
    return verdictpad.solve(name, puzzles.named(name).write(list(cases))).verdicts


def refusal(name, data):
    with pytest.raises(InputError) as caught:
        verdictpad.solve(name, data)
    return caught.value


def cli(*words, stdin=b""):
    """Runs a command in this process, and gives its exit code, its output and its errors."""
    source, output, errors = (io.TextIOWrapper(io.BytesIO(data)) for data in (stdin, b"", b""))
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)}  # `stress` sets them.
    try:
        with mock.patch.multiple(sys, stdin=source, stdout=output, stderr=errors), contextlib.chdir(ROOT / "pysrc"):
            code = main(list(map(str, words)))
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    return code, output.buffer.getvalue().decode(), errors.buffer.getvalue().decode()


class _TooSlowError(BaseException):
    pass


def _give_up(number, frame):
    raise _TooSlowError


@contextlib.contextmanager
def processor_time_limit(seconds):
    """Raises once the block has used this much processor time, which a busy machine does not change."""
    signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def run_here(program, text, seconds=10.0):
    """Runs a program in this process, which is a hundred times quicker than starting one."""
    output, stdin = io.StringIO(), sys.stdin
    sys.stdin = io.StringIO(text)
    try:
        with processor_time_limit(seconds), contextlib.redirect_stdout(output):
            exec(program, {"__name__": "__main__"})
    except _TooSlowError:
        return Run("time-out")
    except Exception:
        return Run("crash", errors=traceback.format_exc(limit=0), cause=fact("exit-code", 1))
    finally:
        sys.stdin = stdin
    return Run("finished", output.getvalue())
