"""Requests that drive "Find my bug": Python chooses each input and judges each run, and the page does the running."""

from dataclasses import dataclass
from pathlib import Path

from verdictpad import puzzles
from verdictpad.reading.source import Progress
from verdictpad.stress.findings import Finding
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, Run, Trial

_HARNESS = ("harness.py", "imitations.py")


@dataclass(frozen=True)
class Step:
    """One of the two."""

    trial: Trial | None = None
    finding: Finding | None = None


class Requests:
    def __init__(self, show: Progress) -> None:
        pass

    def harness(self) -> dict[str, str]:
        """The files that the sandbox runs a visitor's Python with, by name."""
        return {name: Path(__file__).with_name(name).read_text("utf-8") for name in _HARNESS}

    def start(self, puzzle: str, seed: str, conditions: Conditions) -> Step:
        self._trials = Search(puzzles.named(puzzle), conditions, int(seed)).trials()
        return Step(next(self._trials))

    def resume(self, run: Run) -> Step:
        try:
            return Step(self._trials.send(run))
        except StopIteration as end:
            return Step(finding=end.value)
