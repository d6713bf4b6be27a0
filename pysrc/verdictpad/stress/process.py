"""Runs a command on a trial, and leaves none of its processes behind."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from verdictpad.messages import InputError
from verdictpad.problems.problem import Problem, Role
from verdictpad.stress.answering import SOLVING_TIME, Answering
from verdictpad.stress.facts import Fact, fact
from verdictpad.stress.judge import Judge
from verdictpad.stress.named_files import named_in, run_with_named_files
from verdictpad.stress.trial import HERE, Conditions, Ending, Run, T, Trial, Trials, drive
from verdictpad.wording import quoted

_MOST_ERRORS = 64 * 1024**2
"""Bytes of standard error, beyond which the older ones are thrown away."""
_ERRORS_KEPT = 4000
_INTERPRETERS = {
    ".py": "python" if sys.platform == "win32" else "python3",
    ".js": "node",
    ".java": "java",
    ".rb": "ruby",
    ".sh": "sh",
}
_AS_JUDGES_DO = "-O2 -DONLINE_JUDGE"
_COMPILERS = {
    ".c": f"gcc {_AS_JUDGES_DO}",
    ".cc": f"g++ {_AS_JUDGES_DO}",
    ".cpp": f"g++ {_AS_JUDGES_DO}",
    ".rs": "rustc -O",
}
_STACK = 512 * 1024**2
"""Bytes. A judge gives a program a stack as large as its memory limit, where a terminal's is 8 MB."""
_HELPER_CURE = "Give the whole command in quotes, such as --{0} ./a.out or --{0} 'python3 main.py'"


def commands_of(problem: Problem) -> dict[Role, list[str]]:
    """For the programs in a problem's folder."""
    return {role: [sys.executable, str(path)] for role, path in problem.programs.items()}


class AnsweringByCommands(Answering):
    def __init__(self, problem: Problem, commands: Mapping[Role, Sequence[str]], seconds: float = SOLVING_TIME) -> None:
        super().__init__(Judge(problem, dict.fromkeys(commands, Conditions(seconds))))
        self._commands = commands

    def wait(self, trials: Trials[T]) -> T:
        return with_commands(trials, self._commands)


def with_commands(trials: Trials[T], commands: Mapping[Role, Sequence[str]]) -> T:
    return drive(trials, lambda trial: run_command(commands[trial.program], trial))


def run_command(command: Sequence[str], trial: Trial) -> Run:
    if trial.named_files and named_in(tuple(command)):
        return run_with_named_files(command, trial, lambda whole, folder: _run(whole, trial, folder))
    if not trial.files:
        return _run([*command, *trial.arguments], trial)
    # The working folder stays the user's, since the command may name a file in it. So the files get whole paths.
    with TemporaryDirectory() as folder:
        for name, text in trial.files.items():
            Path(folder, name).write_bytes(text.encode())
        arguments = (f"{folder}{os.sep}{word}" if word in (*trial.files, HERE) else word for word in trial.arguments)
        run = _run([*command, *arguments], trial)
        if not (log := Path(folder, trial.log_file)).is_file():
            return run
        with log.open(encoding="utf-8", errors="replace") as file:
            return replace(run, errors=file.read(_ERRORS_KEPT) + run.errors)


def _run(command: Sequence[str], trial: Trial, folder: str | None = None) -> Run:
    # Files and not pipes: nothing blocks, and a program may ask for its input's size as it can on a judge.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(trial.input.encode())
        stdin.seek(0)
        if os.utime in os.supports_fd:
            os.utime(stdin.fileno(), (0, 0))  # So that even a read in this same clock tick moves the access time.
        unread = _traces_of_reading(stdin)
        environment = {"ONLINE_JUDGE": "1", **os.environ, **({"PYTHONUNBUFFERED": "1"} if trial.unbuffered else {})}
        try:
            with _judges_stack():
                process = subprocess.Popen(
                    command,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=folder,
                    env=environment,
                    start_new_session=True,
                )
        except OSError as fault:
            hint = _cure(command) if trial.program == "yours" else _HELPER_CURE.format(trial.program)
            raise InputError(f"cannot run {quoted(command[0])}: {fault.strerror}", hint=hint) from fault
        try:
            ending, seconds = _watch(process, trial, stdout, stderr)
        finally:
            _end_all(process)
        stdout.seek(0)
        stderr.seek(max(0, _size(stderr) - _ERRORS_KEPT))
        cause = _cause(process.returncode) if ending == "crash" else None
        has_read = _traces_of_reading(stdin) != unread
        errors = stderr.read().decode(errors="replace")
        if _size(stderr) > _ERRORS_KEPT:
            errors = f"(Only the end of standard error is shown.)\n{errors}"
        output = stdout.read(trial.most_output).decode(errors="replace")
        return Run(ending, output, errors, cause, seconds, has_read)


@contextmanager
def _judges_stack() -> Iterator[None]:
    """A process that starts meanwhile inherits the larger limit. On Windows only the linker can set it."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            import resource

            soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
            if soft != resource.RLIM_INFINITY and soft < _STACK:
                wanted = _STACK if hard == resource.RLIM_INFINITY else min(_STACK, hard)
                with suppress(ValueError):  # macOS may refuse even what its hard limit allows.
                    resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
                    undo.callback(resource.setrlimit, resource.RLIMIT_STACK, (soft, hard))
        yield


def _cure(command: Sequence[str]) -> str:
    """For a command that could not be started."""
    name, rest = command[0], shlex.join(command[1:])
    path, is_file = Path(name), os.access(name, os.F_OK)  # Path.exists raises if the name is too long.
    if " " in name and not is_file:
        if any(mark in name for mark in "&|;<>"):
            return f"The command runs without a shell. Ask for one: -- sh -c {shlex.quote(name)}"
        return f"Leave out the quotes, so that each word stands alone: -- {name} {rest}".rstrip()
    if interpreter := _INTERPRETERS.get(path.suffix):
        return f"Name the interpreter too: -- {interpreter} {shlex.join(command)}"
    if compiler := _COMPILERS.get(path.suffix):
        return f"Compile it first, with {compiler} {shlex.quote(name)} -o main, and then give: -- ./main"
    if is_file and name == path.name:
        return f"A program in this folder needs its path: -- ./{shlex.join(command)}"
    if is_file and not shutil.which(name):
        return f"Make it executable first: chmod +x {shlex.quote(name)}"
    return "After -- comes the command that runs your program, such as ./a.out or python3 main.py"


def _traces_of_reading(file: IO[bytes]) -> tuple[int, int]:
    """A program moves the position that we share. One that opens /dev/stdin has its own, but moves the access time."""
    return os.lseek(file.fileno(), 0, os.SEEK_CUR), os.fstat(file.fileno()).st_atime_ns


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _time_queued(process: subprocess.Popen[bytes]) -> float:
    """How long it has waited for a processor, which is the machine's fault and not its own. Only Linux tells."""
    try:
        return int(Path(f"/proc/{process.pid}/schedstat").read_bytes().split()[1]) / 1e9
    except (OSError, IndexError):
        return 0


def _watch(
    process: subprocess.Popen[bytes], trial: Trial, stdout: IO[bytes], stderr: IO[bytes]
) -> tuple[Ending, float]:
    """How it ended, and how many seconds it took."""
    started = time.monotonic()
    while True:
        seconds = max(0, time.monotonic() - started - _time_queued(process))
        code = process.poll()
        if _size(stdout) > trial.most_output:
            return "runaway output", seconds
        if code is not None:
            return "crash" if code else "finished", seconds
        if seconds > trial.seconds:
            return "time-out", seconds
        if _size(stderr) > _MOST_ERRORS:
            os.ftruncate(stderr.fileno(), 0)
            os.lseek(stderr.fileno(), 0, os.SEEK_SET)
        time.sleep(0.002)


def _end_all(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _cause(code: int) -> Fact:
    return fact("signal", -code, signal.strsignal(-code)) if code < 0 else fact("exit-code", code)
