"""One run of a program, and whether it counts as a failure."""

import re
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from verdictpad.problems.answer import Match
from verdictpad.problems.doubt import Doubt
from verdictpad.problems.problem import Input, Role
from verdictpad.stress.facts import Fact

Ending = Literal["finished", "crash", "time-out", "runaway output", "uncompiled", "too deep", "unsupported"]
"""The last two are limits of the place where the program ran, which a judge may not share."""
Fault = Ending | Literal["wrong answer"]
HERE = "./"
"""The argument that names the folder with a trial's files."""


@dataclass(frozen=True)
class Conditions:
    """How a runner runs one program."""

    time_limit: float
    notes: tuple[Fact, ...] = ()
    """Such as the compiler's warnings."""
    excuses: tuple[Fact, ...] = ()
    """Differences from a judge that could explain any failure, so that the program cannot be blamed for one."""
    slowness: tuple[Fact, ...] = ()
    """Why a program that times out here may be quicker on a judge."""


@dataclass(frozen=True)
class Trial:
    program: Role
    input: str
    seconds: float
    most_output: int
    unbuffered: bool = False
    """Set when the program is expected to hang, so that what it prints first is not lost with it."""
    arguments: tuple[str, ...] = ()
    files: Mapping[str, str] = field(default_factory=dict)
    """Texts by name, for the program's working folder."""
    log_file: str = ""
    """A file that the program may write in that folder. Its text counts as standard error."""
    is_repeat: bool = False
    """Set where the point is to see whether a program does the same again."""
    named_files: bool = False
    """Whether the program may take its input from a file that it names, and write its output to one."""


@dataclass(frozen=True)
class Run:
    ending: Ending
    output: str = ""
    errors: str = ""
    cause: Fact | None = None
    """What a crash ended with, why the program does not compile, or which limit it met."""
    seconds: float = 0
    has_read: bool = True
    """Whether it took anything from standard input."""
    missing_file: str = ""
    """One that it tried to open."""
    line: int | None = None
    """Where it ended."""
    suspects: tuple[Fact, ...] = ()
    """Faults that did not stop it, such as an overflow."""
    excuses: tuple[Fact, ...] = ()
    """Differences from a judge that this very run met, and that could explain a failure."""
    notes: tuple[Fact, ...] = ()
    """What the visitor should know of how it was run."""

    def ended_with(self, code: str, *numbers: int) -> bool:
        """Whether it crashed with one of these exit codes or signals."""
        cause = self.cause
        return bool(cause and cause.code == code and cause.arguments[:1] in [(str(each),) for each in numbers])

    @property
    def met_a_limit(self) -> bool:
        return self.ending in ("too deep", "unsupported") or self.is_out_of_memory

    @property
    def lacks_library(self) -> bool:
        return bool(self.cause and self.cause.code in ("no-header", "no-atcoder", "no-testlib", "no-module"))

    @property
    def has_overflowed_stack(self) -> bool:
        """Whether it recursed deeper than even a judge allows."""
        return bool(self.cause and self.cause.code == "stack-overflow")

    @property
    def is_out_of_memory(self) -> bool:
        """Whether it used up what the page allows, which is less than some judges do."""
        return self.ending == "crash" and self.cause is not None and self.cause.code == "out-of-memory"


T = TypeVar("T")
Trials = Generator[list[Trial], Sequence[Run | None], T]
"""Yields trials, is sent the run of each, and returns a T.

Once a run fails to finish, that program's later trials in the list are skipped, and have None for a run.
"""


def run_of(trial: Trial) -> Trials[Run]:
    (run,) = yield [trial]
    assert run
    return run


def drive(trials: Trials[T], run_one: Callable[[Trial], Run]) -> T:
    """Answers every trial with `run_one`, for a caller that can wait for each run."""
    try:
        batch = next(trials)
        while True:
            runs: list[Run | None] = []
            stopped = set()
            for trial in batch:
                runs.append(run := None if trial.program in stopped else run_one(trial))
                if run and run.ending != "finished":
                    stopped.add(trial.program)
            batch = trials.send(runs)
    except StopIteration as end:
        result: T = end.value
        return result


def remembering(trials: Trials[T], remembered: dict[object, Run]) -> Trials[T]:
    """Leaves out each trial of a helper program whose run is `remembered`, and adds the new runs to that."""
    try:
        batch = next(trials)
        while True:
            keys = [(each.program, each.input, each.arguments, *each.files.values()) for each in batch]
            runs = [None if trial.is_repeat else remembered.get(key) for trial, key in zip(batch, keys, strict=True)]
            due = [index for index, run in enumerate(runs) if not run]
            for index, run in zip(due, (yield [batch[index] for index in due]) if due else (), strict=True):
                runs[index] = run
                if run and run.ending in ("finished", "crash") and batch[index].program != "yours":
                    remembered[keys[index]] = run
            batch = trials.send(runs)
    except StopIteration as end:
        result: T = end.value
        return result


@dataclass(frozen=True)
class JudgedRun:
    input: Input
    run: Run
    answer: str | None = None
    match: Match | None = None
    """None if the program did not finish, or there was no answer to compare with."""
    trusted: Run | None = None
    """The trusted program's run, if it was asked."""
    is_void: bool = False
    """Set if the trusted program crashed on an input that the search made, which therefore shows nothing."""
    doubt: Doubt | None = None
    """Why the output may be right, although it differs from the answer."""

    @property
    def fault(self) -> Fault | None:
        if self.is_void:
            return None
        if self.run.ending != "finished":
            return self.run.ending
        return "wrong answer" if self.match and self.match.result == "differ" else None

    @property
    def signature(self) -> tuple[object, ...]:
        """Equal for runs that fail in the same way: two crashes must also name the same exception, if any."""
        named = re.findall(r"\b\w+(?:Error|Exception)\b|\bstd::\w+", self.run.errors) if self.fault == "crash" else []
        cause = None if self.run.ending == "too deep" else self.run.cause  # The depth varies a little.
        return self.fault, cause, named[-1] if named else "", bool(self.run.excuses), bool(self.doubt)
