"""What Run or a search has to say when it ends."""

from dataclasses import dataclass, field
from typing import Literal

from verdictpad.checking.table import Outcome
from verdictpad.problems.answer import Difference
from verdictpad.problems.doubt import Doubt
from verdictpad.problems.problem import Role
from verdictpad.stress.trial import Fault, JudgedRun

Result = Literal["pass", "layout", "bug", "unconfirmed", "unstarted", "unjudged", "unchecked"]
Reason = Fault | Literal["letter case", "page limit", "invalid input", "not started", "helper"]
"""Why a result is no pass, for code to go by. The headline says it in words."""

_RUNAWAY_SHOWN = 5000


@dataclass(frozen=True)
class Shown:
    """The facts of one run."""

    input: str
    expected: str | None
    output: str
    seconds: float
    difference: Difference | None = None
    query: int | None = None
    """A puzzle's first wrong or missing verdict, which has a proof."""
    is_whole: bool = True

    @staticmethod
    def of(judged: JudgedRun) -> "Shown":
        run, match = judged.run, judged.match
        output = run.output[: _RUNAWAY_SHOWN if run.ending == "runaway output" else None]
        difference, query = (match.difference, match.query) if match else (None, None)
        return Shown(judged.input.text, judged.answer, output, run.seconds, difference, query)

    def cut(self, most: int) -> "Shown":
        is_whole = self.is_whole and max(map(len, (self.input, self.expected or "", self.output))) <= most
        texts = self.input[:most], self.expected and self.expected[:most], self.output[:most]
        return Shown(*texts, self.seconds, self.difference, self.query, is_whole)


@dataclass(frozen=True)
class Finding:
    result: Result
    headline: str
    lead: list[str]
    """What the visitor needs to know, a paragraph each."""
    details: list[str] = field(default_factory=list)
    """Seeds, kinds and counts, which the page folds away."""
    errors: str = ""
    """What the compiler or the program wrote about it."""
    line: int | None = None
    """The line of the program to look at."""
    shown: Shown | None = None
    program: Role = "yours"
    """Whose `errors` and `line` these are. Any other than the visitor's means that that program is at fault."""
    unchecked: list[str] = field(default_factory=list)
    """What the finding leaves open, and what to add to close it."""
    reason: Reason | None = None
    doubt: Doubt | None = None
    """Why the result is `unconfirmed`, if it is."""
    fails_sample: bool = False
    """Whether the program failed one of the problem's own samples, and so may be for another problem."""
    lacks_library: bool = False
    """Whether the program needs a header or a module that the visitor can add."""
    can_go_on: bool = False
    """Whether a search that found nothing has more inputs that it could make."""
    tests: list["TestResult"] = field(default_factory=list)
    """If several were run: failures first."""


@dataclass(frozen=True)
class TestResult:
    name: str
    result: Result
    outcome: Outcome
    """The result, in the words of the table that `check` prints."""
    detail: str
    seconds: float | None
    key: int | None
    """Which test of a set it is."""
    finding: Finding
