"""Requests that drive "Find my bug": Python chooses each input and judges each run, and the page does the running."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from verdictpad import puzzles
from verdictpad.reading.source import Progress
from verdictpad.stress import findings, search, trial

_RUNAWAY_SHOWN = 5000
_HARNESS = ("harness.py", "imitations.py")
_SLOWER_HERE = "Programs run more slowly in a browser than on a judge, but most judges allow less time than this."


@dataclass(frozen=True)
class Trial:
    input: str
    seconds: float
    most_output: int
    status: str
    progress: float
    unbuffered: bool


class Conditions(TypedDict):
    """How a runner runs a program."""

    time_limit: float
    notes: list[str]
    """Such as the compiler's warnings."""
    doubt: str
    """A difference from a judge that could explain any failure, if there is one."""


class Suspect(TypedDict):
    text: str
    line: int | None


class Run(TypedDict):
    ending: trial.Ending
    output: str
    errors: str
    cause: str
    seconds: float
    has_read: bool
    missing_file: str
    line: int | None
    suspects: list[Suspect]


@dataclass(frozen=True)
class Failure:
    """What goes into the boxes."""

    input: str
    output: str
    needs_proof: bool


@dataclass(frozen=True)
class Finding:
    result: findings.Result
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

    def harness(self) -> dict[str, str]:
        """The files that the sandbox runs a visitor's Python with, by name."""
        return {name: Path(__file__).with_name(name).read_text("utf-8") for name in _HARNESS}

    def start(self, puzzle: str, seed: str, conditions: Conditions) -> Step:
        self._notes = conditions["notes"]
        self._trials = search.Search(
            puzzles.named(puzzle), int(seed), conditions["time_limit"], doubt=conditions["doubt"]
        ).trials()
        return _asking_for(next(self._trials))

    def resume(self, run: Run) -> Step:
        try:
            return _asking_for(self._trials.send(_from_page(run)))
        except StopIteration as end:
            return Step(finding=_for_page(end.value, self._notes))


def _asking_for(it: trial.Trial) -> Step:
    return Step(Trial(it.input.decode(), it.seconds, it.most_output, it.status, it.progress, it.unbuffered))


def _from_page(run: Run) -> trial.Run:
    return trial.Run(
        ending=run["ending"],
        output=run["output"].encode(errors="replace"),
        errors=run["errors"],
        cause=run["cause"],
        seconds=run["seconds"],
        has_read=run["has_read"],
        missing_file=run["missing_file"],
        line=run["line"],
        suspects=tuple(trial.Suspect(each["text"], each["line"]) for each in run["suspects"]),
    )


def _for_page(found: findings.Finding, notes: list[str]) -> Finding:
    lead, details, failure = [*found.lead, *notes], found.details, None
    if judged := found.failure:
        output = judged.run.output[: _RUNAWAY_SHOWN if judged.fault == "runaway output" else None]
        failure = Failure(judged.input.decode(), output.decode(errors="replace"), judged.wrong_query is not None)
        if (report := judged.comparison.report()) in lead:  # The page's own comparison says the same, just below.
            lead.remove(report)
            details = [report, *details]
        if judged.fault == "time-out":
            lead.append(_SLOWER_HERE)
    return Finding(found.result, found.headline, lead, details, found.errors, found.line, failure)
