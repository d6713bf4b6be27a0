"""What a search has to say when it ends."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from verdictpad.stress.facts import Fact
from verdictpad.stress.trial import Conditions, JudgedRun, Run
from verdictpad.wording import listed, plural, quoted

Result = Literal["pass", "layout", "bug", "unstarted", "unjudged"]

_CANNOT_JUDGE = "This program cannot be judged here."
_USE_STREAMS = "A judge gives the input on standard input, and reads the answer from standard output."
_MOST_SUSPECTS = 3
_RUNAWAY_SHOWN = 5000
_USUAL_TIME_LIMIT = 2
_SMALL_NUMBERS = 200
"""An input whose numbers add up to no more than this gives no reason to recurse thousands of calls deep."""


@dataclass(frozen=True)
class Failure:
    """The input that a program failed, and what it printed."""

    input: str
    output: str
    fault: str
    needs_proof: bool
    """Whether it ran to its end and got a query wrong, or left one out."""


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
    failure: Failure | None = None


@dataclass
class Passes:
    """What the inputs that a program passed have shown."""

    kinds: Counter[str] = field(default_factory=Counter)
    slowest: float = 0
    layout: str = ""
    suspects: dict[int | None, Fact] = field(default_factory=dict)
    """The first at each line."""
    suspect_counts: Counter[int | None] = field(default_factory=Counter)

    def add(self, kind: str, judged: JudgedRun) -> None:
        self.kinds[kind] += 1
        self.slowest = max(self.slowest, judged.run.seconds)
        if judged.comparison.result == "layout":
            self.layout = judged.comparison.summary()
        for line, suspect in _by_line(judged.run.suspects).items():
            self.suspects.setdefault(line, suspect)
            self.suspect_counts[line] += 1

    def always_had(self, suspect: Fact) -> bool:
        return 1 < self.suspect_counts[suspect.line] == self.kinds.total()


@dataclass(frozen=True)
class Shrunk:
    """A failure, and the smallest input that was found to fail in the same way."""

    origin: str
    first: JudgedRun
    smallest: JudgedRun
    is_complete: bool
    """Whether there was time for every guess."""
    is_steady: bool
    """Whether it failed again each time that it was run again."""
    passed_any: bool


def _by_line(suspects: tuple[Fact, ...]) -> dict[int | None, Fact]:
    firsts: dict[int | None, Fact] = {}
    for suspect in suspects:
        firsts.setdefault(suspect.line, suspect)
    return firsts


def _at(line: int | None) -> str:
    return f" at line {line}" if line else ""


def _blame(suspects: list[Fact], first_label: str) -> list[str]:
    labels = [first_label, *["Warning"] * (_MOST_SUSPECTS - 1)]
    return [f"{label}{_at(each.line)}: {each}." for label, each in zip(labels, suspects, strict=False)]


def no_failure(passes: Passes, kinds: list[str]) -> Finding:
    inputs = plural(passes.kinds.total(), "input")
    suspects = list(passes.suspects.values())
    lead = _blame(suspects, "Warning")
    if suspects:
        lead.append("The verdicts were right all the same, but a judge's compiler may treat such code differently.")
    if missed := [kind for kind in kinds if kind not in passes.kinds]:
        lead.append(f"Time ran out before {listed(missed)}.")
    if passes.slowest >= _USUAL_TIME_LIMIT:
        lead.append(f"The slowest run took {passes.slowest:.1f} s, which may be too long for a judge.")
    lead.append("A pass is evidence, not proof: the judge has other inputs, and its own limits of time and memory.")
    details = [f"Tried {listed([f'{name} × {count}' for name, count in passes.kinds.items()])}."]
    line = suspects[0].line if suspects else None
    if passes.layout:
        return Finding("layout", passes.layout, [f"No wrong verdict was found in {inputs}.", *lead], details, line=line)
    return Finding("pass", f"No failure found in {inputs}.", lead, details, line=line)


def not_started(run: Run) -> Finding:
    """For a program that fails whatever its input is, without having read any."""
    if run.met_a_limit:
        return Finding("unjudged", _CANNOT_JUDGE, _limit_met(run), errors=run.errors, line=run.line)
    if run.ending == "uncompiled":
        lead = [f"It does not compile{_at(run.line)}: {run.cause}{'' if str(run.cause).endswith(('.', '?')) else '.'}"]
    elif run.missing_file:
        lead = [f"It opens {quoted(run.missing_file)}, which does not exist. {_USE_STREAMS}"]
    elif run.ending == "crash":
        lead = [f"It ended with {run.cause}{_at(run.line)} before it read any input, so no input is to blame."]
        lead += _blame(list(_by_line(run.suspects).values()), "Likely cause")
    else:
        lead = [f"It ended without printing anything, and does not seem to read its input. {_USE_STREAMS}"]
    return Finding("unstarted", "The program did not start.", lead, errors=run.errors, line=run.line)


def _limit_met(run: Run) -> list[str]:
    if run.ending == "too deep":
        return [
            f"The program recursed deeper than the browser's stack allows{_at(run.line)}. {run.cause}",
            "A judge may fail it too, and will if the recursion never ends.",
        ]
    return [str(run.cause), "A judge may pass it, or may fail it too."]


def failure(shrunk: Shrunk, passes: Passes, conditions: Conditions) -> Finding:
    judged, run = shrunk.smallest, shrunk.smallest.run
    numbers = [abs(int(word)) for word in judged.input.split()]
    result: Result = "bug"
    headline, lead = f"{str(judged.fault).capitalize()}.", _what_happened(judged, conditions)
    if run.ending == "too deep" and run.has_read and sum(numbers) <= _SMALL_NUMBERS:
        headline = "Stack overflow."
        lead = [
            f"The recursion{_at(run.line)} ran out of stack on a tiny input, so it seems never to end. {run.cause}",
            "If it does end, a judge may allow it more calls than that.",
        ]
    elif run.met_a_limit:
        result, headline, lead = "unjudged", _CANNOT_JUDGE, _limit_met(run)
    elif conditions.doubts:
        result, headline = "unjudged", _CANNOT_JUDGE
        lead += [*map(str, conditions.doubts), "A judge may pass this input, or may fail it too."]

    suspects = sorted(_by_line(run.suspects).values(), key=passes.always_had)
    is_likely = bool(suspects) and not passes.always_had(suspects[0])
    lead += _blame(suspects, "Likely cause" if is_likely else "Warning")
    if not suspects and judged.wrong_query and shrunk.is_complete and max(numbers) >= 2**31:
        lead.append("Even the smallest failing input has a number beyond 32 bits. Is a type or a bound too narrow?")
    if not shrunk.is_steady:
        lead.append("The failure comes and goes: run again on this input, the program did not always fail in this way.")
    elif shrunk.is_complete and not shrunk.passed_any and result == "bug":
        lead.append("It failed on every input that was tried, so there is nothing special about this one.")

    before, after = (len(each.input.split()) for each in (shrunk.first, judged))
    size = f"shrunk from {before:,} to {plural(after, 'number')}" if after < before else plural(after, "number")
    details = [f"Found on {shrunk.origin}; {size}.{'' if shrunk.is_complete else ' A smaller one may exist.'}"]
    line = (suspects[0].line if is_likely else None) or run.line
    if run.ending == "finished":
        details.insert(0, judged.comparison.report())
    output = run.output[: _RUNAWAY_SHOWN if run.ending == "runaway output" else None]
    failed = Failure(judged.input, output, str(judged.fault), judged.wrong_query is not None)
    return Finding(result, headline, lead, details, run.errors, line, failed)


def _what_happened(judged: JudgedRun, conditions: Conditions) -> list[str]:
    run = judged.run
    match run.ending:
        case "crash":
            return [f"The program ended with {run.cause}{_at(run.line)}."]
        case "time-out":
            return [f"The program was still running after {conditions.time_limit:g} s.", *map(str, conditions.slowness)]
        case "runaway output":
            return ["The program printed far more than the answer needs, and was stopped."]
    return [] if run.output.strip() else [f"It printed nothing. {_USE_STREAMS}"]
