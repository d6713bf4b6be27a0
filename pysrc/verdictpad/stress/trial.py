"""One run of a program, and whether it counts as a failure."""

import re
from dataclasses import dataclass
from typing import Literal

from verdictpad.checking.comparison import Comparison
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source
from verdictpad.solution import Solution

Ending = Literal["finished", "crash", "time-out", "runaway output", "uncompiled", "too deep", "unsupported"]
"""The last two are limits of the place where the program ran, which a judge may not share."""


@dataclass(frozen=True)
class Trial:
    input: bytes
    seconds: float
    most_output: int
    status: str
    progress: float
    unbuffered: bool = False
    """Set when the program is expected to hang, so that what it prints first is not lost with it."""


@dataclass(frozen=True)
class Suspect:
    """A fault that a program ran on from, such as an overflow."""

    text: str
    line: int | None


@dataclass(frozen=True)
class Run:
    ending: Ending
    output: bytes = b""
    errors: str = ""
    cause: str = ""
    """For a crash, what the program ended with, such as "exit code 1". Otherwise, a sentence about a limit."""
    seconds: float = 0
    has_read: bool = True
    """Whether it took anything from standard input."""
    missing_file: str = ""
    """One that it tried to open."""
    line: int | None = None
    """Where it ended."""
    suspects: tuple[Suspect, ...] = ()

    @property
    def met_a_limit(self) -> bool:
        return self.ending in ("too deep", "unsupported")


@dataclass(frozen=True)
class JudgedRun:
    input: bytes
    run: Run
    solution: Solution
    comparison: Comparison

    @staticmethod
    def of(puzzle: Puzzle, trial: Trial, run: Run) -> "JudgedRun":
        solution = Solution(puzzle, Source.of(trial.input))
        return JudgedRun(trial.input, run, solution, Comparison(solution, Source.of(run.output)))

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
    def signature(self) -> tuple[str | None, str, str]:
        """Equal for runs that fail in the same way: two crashes must also name the same exception, if any."""
        named = re.findall(r"\b\w+(?:Error|Exception)\b|\bstd::\w+", self.run.errors) if self.fault == "crash" else []
        return self.fault, self.run.cause, named[-1] if named else ""
