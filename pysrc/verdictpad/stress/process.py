"""Runs a command on a trial, and leaves none of its processes behind."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from verdictpad.messages import InputError
from verdictpad.stress.trial import Ending, Run, Trial
from verdictpad.wording import quoted

_MOST_ERRORS = 64 * 1024**2
_ERRORS_KEPT = 4000


def run_command(command: Sequence[str], trial: Trial) -> Run:
    # Files and not pipes: nothing blocks, and a program may ask for its input's size as it can on a judge.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(trial.input)
        stdin.seek(0)
        started = time.monotonic()
        try:
            process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True)
        except OSError as fault:
            raise InputError(f"cannot run {quoted(command[0])}: {fault.strerror}") from fault
        try:
            ending = _watch(process, trial, stdout, stderr)
        finally:
            _end_all(process)
        seconds = time.monotonic() - started
        stdout.seek(0)
        stderr.seek(max(0, _size(stderr) - _ERRORS_KEPT))
        cause = _cause(process.returncode) if ending == "crash" else ""
        return Run(ending, stdout.read(trial.most_output), stderr.read().decode(errors="replace"), cause, seconds)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _watch(process: subprocess.Popen[bytes], trial: Trial, stdout: IO[bytes], stderr: IO[bytes]) -> Ending:
    deadline = time.monotonic() + trial.seconds
    while True:
        code = process.poll()
        if _size(stdout) > trial.most_output or _size(stderr) > _MOST_ERRORS:
            return "runaway output"
        if code is not None:
            return "crash" if code else "finished"
        if time.monotonic() > deadline:
            return "time-out"
        time.sleep(0.002)


def _end_all(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _cause(code: int) -> str:
    return f"signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exit code {code}"
