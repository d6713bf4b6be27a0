"""What the inputs that a program passed have shown."""

from collections import Counter
from dataclasses import dataclass, field

from verdictpad.problems.problem import Input
from verdictpad.stress.facts import Fact
from verdictpad.stress.trial import JudgedRun, Run
from verdictpad.wording import plural


def by_line(suspects: tuple[Fact, ...]) -> dict[int | None, Fact]:
    firsts: dict[int | None, Fact] = {}
    for suspect in suspects:
        firsts.setdefault(suspect.line, suspect)
    return firsts


@dataclass
class Sizes:
    """How many inputs there were, and the size of the longest."""

    count: int = 0
    words: int = 0
    characters: int = 0

    def add(self, text: str) -> None:
        self.count += 1
        if len(text) > self.characters:
            self.words, self.characters = len(text.split()), len(text)

    def __str__(self) -> str:
        size = f"{plural(self.words, 'word')} ({plural(self.characters, 'character')})"
        return f"{plural(self.count, 'input')} of {'up to ' if self.count > 1 else ''}{size}"


@dataclass
class Passes:
    kinds: Counter[str] = field(default_factory=Counter)
    compared: Sizes = field(default_factory=Sizes)
    only_run: Sizes = field(default_factory=Sizes)
    has_evidence: bool = False
    """Whether a search compared an output that is not empty, on an input beyond those that the visitor had."""
    refused: int = 0
    """How many inputs the validator refused."""
    void: int = 0
    """How many inputs the trusted program crashed on."""
    notes: tuple[Fact, ...] = ()
    slowest: float = 0
    layout: str = ""
    caveat: str = ""
    limit_met: Run | None = None
    """A run on a large input that a limit of the browser's ended."""
    suspects: dict[int | None, Fact] = field(default_factory=dict)
    """The first fault that was seen at each line."""
    suspect_counts: Counter[int | None] = field(default_factory=Counter)
    times: dict[float, tuple[float, int]] = field(default_factory=dict)
    """For each size that the search chose, the slowest run's seconds and its input's length."""

    def add(self, judged: JudgedRun) -> None:
        self.kinds[judged.input.kind] += 1
        (self.compared if judged.match else self.only_run).add(judged.input.text)
        is_new = judged.input.kind not in ("sample", "given")
        self.has_evidence |= bool(
            is_new and judged.match and (judged.run.output.strip() or (judged.answer or "").strip())
        )
        self.notes = self.notes or judged.run.notes
        self.slowest = max(self.slowest, judged.run.seconds)
        if scale := judged.input.scale:
            self.times[scale[0]] = max(self.times.get(scale[0], (0, 0)), (judged.run.seconds, len(judged.input.text)))
        if judged.match and judged.match.result == "layout":
            self.layout = judged.match.summary
        if judged.match and judged.match.caveat:
            self.caveat = judged.match.caveat
        for line, suspect in by_line(judged.run.suspects).items():
            self.suspects.setdefault(line, suspect)
            self.suspect_counts[line] += 1

    def left_out(self) -> list[str]:
        counts = {"The validator refused": self.refused, "The trusted program crashed on": self.void}
        return [f"{why} {plural(count, 'other input')}, which went unjudged." for why, count in counts.items() if count]

    def linear_estimate(self, input: Input) -> float:
        """The seconds that a large input should take, going by two sizes below it. 0 unless those grew linearly."""
        below = [timing for size, timing in sorted(self.times.items()) if input.scale and size < input.scale[0]]
        long_time, long = below[-1] if below else (0, 0)
        short_time, short = next((timing for timing in reversed(below) if 0 < 3 * timing[1] <= long), (0, 0))
        is_linear = short and long_time * short <= 2 * short_time * long
        return long_time * len(input.text) / long if is_linear else 0

    def always_had(self, suspect: Fact) -> bool:
        """Whether every passing run had a fault at this line too, which makes it an unlikely cause of a failure."""
        return 1 < self.suspect_counts[suspect.line] == self.kinds.total()
