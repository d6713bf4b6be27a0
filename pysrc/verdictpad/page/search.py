"""Requests that drive "Find my bug": Python chooses each input and judges each run, and the page does the running."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict

from verdictpad import puzzles
from verdictpad.reading.source import Progress
from verdictpad.stress import search, trial

_RUNAWAY_SHOWN = 5000
_BROWSER_SLOWDOWN = 2


@dataclass(frozen=True)
class Trial:
    input: str
    seconds: float
    most_output: int
    status: str
    progress: float


class Run(TypedDict):
    ending: trial.Ending
    output: str
    errors: str
    cause: str
    seconds: float


@dataclass(frozen=True)
class Failure:
    """What goes into the boxes."""

    input: str
    output: str
    needs_proof: bool


@dataclass(frozen=True)
class Finding:
    result: Literal["pass", "layout", "bug", "unstarted", "unjudged"]
    headline: str
    lead: list[str]
    """What the visitor needs to know, a paragraph each."""
    details: list[str]
    """Seeds, kinds and counts, which are folded away."""
    errors: str
    """What the compiler or the program wrote about it."""
    line: int | None
    """The line of the program to look at."""
    failure: Failure | None


@dataclass(frozen=True)
class Step:
    """One of the two."""

    trial: Trial | None = None
    finding: Finding | None = None


class Requests:
    def __init__(self, show: Progress) -> None:
        pass

    def harness(self) -> str:
        """The Python that the sandbox runs a visitor's program with."""
        return Path(__file__).with_name("harness.py").read_text("utf-8")

    def start(self, puzzle: str, seed: str) -> Step:
        time_limit = _BROWSER_SLOWDOWN * search.TIME_LIMIT
        self._trials = search.Search(puzzles.named(puzzle), int(seed), time_limit).trials()
        return _asking_for(next(self._trials))

    def resume(self, run: Run) -> Step:
        output = run["output"].encode(errors="replace")
        try:
            sent = trial.Run(run["ending"], output, run["errors"], run["cause"], run["seconds"])
            return _asking_for(self._trials.send(sent))
        except StopIteration as end:
            return Step(finding=_finding(end.value))


def _asking_for(it: trial.Trial) -> Step:
    return Step(Trial(it.input.decode(), it.seconds, it.most_output, it.status, it.progress))


def _finding(found: search.Finding) -> Finding:
    if not found.failure:
        return Finding("pass", found.headline, found.details, [], "", None, None)
    run = found.failure.run
    if run.ending == "unsupported":
        return Finding("unjudged", found.headline, found.details, [], run.errors, None, None)
    output = run.output[:_RUNAWAY_SHOWN] if run.ending == "runaway output" else run.output
    failure = Failure(found.failure.input.decode(), output.decode(errors="replace"), run.ending == "finished")
    return Finding("bug", found.headline, found.details, [], run.errors, None, failure)
