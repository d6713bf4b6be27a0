"""One run of a program, and whether it counts as a failure."""

import re
from dataclasses import dataclass
from typing import Literal

from verdictpad.checking.comparison import Comparison
from verdictpad.puzzle import Puzzle
from verdictpad.reading.source import Source
from verdictpad.solution import Solution

Ending = Literal["finished", "crash", "time-out", "runaway output", "unsupported"]
"""With "unsupported", the place where the program ran is at fault, and not the program."""


@dataclass(frozen=True)
class Trial:
    input: bytes
    seconds: float
    most_output: int
    status: str
    progress: float


@dataclass(frozen=True)
class Run:
    ending: Ending
    output: bytes = b""
    errors: str = ""
    cause: str = ""
    """Such as "exit code 1"."""
    seconds: float = 0


@dataclass(frozen=True)
class Ruling:
    """What a judge would say of a run."""

    input: bytes
    run: Run
    solution: Solution
    comparison: Comparison

    @staticmethod
    def on(puzzle: Puzzle, trial: Trial, run: Run) -> "Ruling":
        solution = Solution(puzzle, Source.of(trial.input))
        return Ruling(trial.input, run, solution, Comparison(solution, Source.of(run.output)))

    @property
    def fault(self) -> str | None:
        if self.run.ending != "finished":
            return self.run.ending
        return "wrong answer" if self.comparison.result == "differ" else None

    @property
    def signature(self) -> tuple[str | None, str, str]:
        """Equal for runs that fail in the same way: two crashes must also name the same exception, if any."""
        named = re.findall(r"\b\w+(?:Error|Exception)\b|\bstd::\w+", self.run.errors) if self.fault == "crash" else []
        return self.fault, self.run.cause, named[-1] if named else ""
