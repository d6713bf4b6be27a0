"""One run of a program, and whether it counts as a failure."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from verdictpad.checking.comparison import Comparison
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source
from verdictpad.solution import Solution
from verdictpad.stress.facts import Fact

Ending = Literal["finished", "crash", "time-out", "runaway output", "uncompiled", "too deep", "unsupported"]
"""The last two are limits of the place where the program ran, which a judge may not share."""


@dataclass(frozen=True)
class Conditions:
    """How a runner runs one program."""

    time_limit: float
    notes: tuple[Fact, ...] = ()
    """Such as the compiler's warnings."""
    doubts: tuple[Fact, ...] = ()
    """Differences from a judge that could explain any failure, so that the program cannot be blamed for one."""
    slowness: tuple[Fact, ...] = ()
    """Why a program that times out here may be quicker on a judge."""


@dataclass(frozen=True)
class Trial:
    input: str
    seconds: float
    most_output: int
    status: str
    progress: float
    unbuffered: bool = False
    """Set when the program is expected to hang, so that what it prints first is not lost with it."""
    arguments: tuple[str, ...] = ()
    files: Mapping[str, str] = field(default_factory=dict)
    """Texts by name, for the program's working folder."""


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
    """Faults that it ran on from, such as an overflow."""

    @property
    def met_a_limit(self) -> bool:
        return self.ending in ("too deep", "unsupported")


@dataclass(frozen=True)
class JudgedRun:
    input: str
    run: Run
    solution: Solution
    comparison: Comparison

    @staticmethod
    def of(puzzle: Puzzle, text: str, run: Run) -> "JudgedRun":
        solution = Solution(puzzle, Source.of(text))
        return JudgedRun(text, run, solution, Comparison(solution, Source.of(run.output)))

    @property
    def fault(self) -> str | None:
        if self.run.ending != "finished":
            return self.run.ending
        return "wrong answer" if self.comparison.result == "differ" else None

    @property
    def wrong_query(self) -> int | None:
        """The first query that a program got wrong or left out, if it ran to its end."""
        return self.comparison.next_difference() if self.run.ending == "finished" else None

    @property
    def signature(self) -> tuple[str | None, Fact | None, str]:
        """Equal for runs that fail in the same way: two crashes must also name the same exception, if any."""
        named = re.findall(r"\b\w+(?:Error|Exception)\b|\bstd::\w+", self.run.errors) if self.fault == "crash" else []
        cause = None if self.run.ending == "too deep" else self.run.cause  # The depth varies a little.
        return self.fault, cause, named[-1] if named else ""
