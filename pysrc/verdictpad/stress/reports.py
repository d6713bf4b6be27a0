"""The findings about the visitor's program, and their words."""

import re
from dataclasses import dataclass, replace
from functools import partial

from verdictpad.problems.doubt import Doubt, DoubtReason
from verdictpad.stress.facts import Fact
from verdictpad.stress.finding import Finding, Reason, Result, Shown
from verdictpad.stress.passes import Passes, by_line
from verdictpad.stress.trial import Conditions, JudgedRun, Run
from verdictpad.wording import listed, plural, quoted

_CANNOT_JUDGE = "This program cannot be judged here."
USE_STREAMS = "A judge gives the input on standard input, and reads the answer from standard output."
_MOST_SUSPECTS = 3
_USUAL_TIME_LIMIT = 2
_SHORT_INPUT = 1000
"""Characters."""
_SMALL_NUMBERS = 200
"""An input whose numbers add up to no more than this gives no reason to recurse thousands of calls deep."""
_HEADLINES: dict[DoubtReason, str] = {
    "promise": "the input may break a promise of the statement",
    "hunch": "the input is unlike the samples",
    "assumption": "the input rests on an assumed bound",
    "generator": "the input is not the generator's",
    "trusted crash": "the trusted program crashes on other inputs",
    "several answers": "several answers may be right",
    "accepted": "the jury accepted a program that fails here",
    "sample end": "it is not clear where the sample's output ends",
}


@dataclass(frozen=True)
class Shrunk:
    """The smallest input that was found to fail in the same way as a search's first failure."""

    smallest: JudgedRun
    is_steady: bool
    """Whether it failed again each time that it was run again."""
    passed_any: bool
    always_failed: bool
    is_complete: bool = False
    """Whether every guess was tried."""


def at(line: int | None) -> str:
    return f" at line {line}" if line else ""


def _blame(suspects: list[Fact], first_label: str) -> list[str]:
    labels = [first_label, *["Warning"] * (_MOST_SUSPECTS - 1)]
    return [f"{label}{at(each.line)}: {each}." for label, each in zip(labels, suspects, strict=False)]


def _numbers(text: str) -> list[int]:
    """The size of each word of an input: a number's absolute value, or else its length."""
    return [abs(int(word)) if re.fullmatch(r"-?[0-9]{1,99}", word) else len(word) for word in text.split()]


def _warnings(passes: Passes, judges_limit: float | None) -> list[str]:
    """What is worth saying even though nothing failed."""
    lead = _blame(list(passes.suspects.values()), "Warning")
    if lead:
        lead.append("Nothing failed all the same, but a judge's compiler may treat such code differently.")
    if passes.slowest >= (judges_limit or _USUAL_TIME_LIMIT):
        why = f"more than the judge's {judges_limit:g} s" if judges_limit else "which may be too long for a judge"
        lead.append(f"The slowest run took {passes.slowest:.1f} s, {why}.")
    if passes.limit_met:
        lead.append(" ".join(["Some large inputs could not be judged here.", *_limit_met(passes.limit_met)]))
    return [*lead, *filter(None, [passes.caveat]), *map(str, passes.notes)]


def passed(judged: JudgedRun, judges_limit: float | None) -> Finding:
    """For one run that did not fail."""
    passes = Passes()
    passes.add(judged)
    lead = _warnings(passes, judges_limit)
    if judged.input.breach:
        lead.append(f"No judge would give this input. {judged.input.breach}")
    result: Result = "unchecked"
    headline = "It ran, but there is no answer to compare with."
    if judged.trusted and judged.match and not (judged.run.output.strip() or judged.trusted.output.strip()):
        headline = "Both programs printed nothing."
    elif judged.match:
        result, headline = "layout" if passes.layout else "pass", judged.match.summary
    return Finding(result, headline, lead, [], judged.run.errors, next(iter(passes.suspects), None), Shown.of(judged))


def no_failure(passes: Passes, judges_limit: float | None) -> Finding:
    inputs = plural(passes.kinds.total(), "input")
    lead = [*passes.left_out(), *_warnings(passes, judges_limit)]
    if passes.only_run.count:
        compared = f"Outputs were compared on {passes.compared}" if passes.compared.count else "No output was compared"
        lead.insert(0, f"{compared}. The program was only run, for crashes and time-outs, on {passes.only_run}.")
    details = [f"Tried {listed([f'{name} × {count}' for name, count in passes.kinds.items()])}."]
    line = next(iter(passes.suspects), None)
    if not passes.has_evidence:
        if not passes.only_run.count:
            is_silent = any(kind not in ("sample", "given") for kind in passes.kinds)
            lead.insert(0, "Both programs printed nothing." if is_silent else "No new input was tried.")
        headline = f"No crash or time-out in {inputs}, but wrong answers could not be looked for."
        return Finding("unchecked", headline, lead, details, line=line)
    lead.append("A pass is evidence, not proof: the judge has other inputs, and its own limits of time and memory.")
    if not passes.only_run.count:
        details.append(f"Outputs were compared on all {passes.compared}.")
    if passes.layout:
        return Finding("layout", passes.layout, [f"No wrong answer was found in {inputs}.", *lead], details, line=line)
    return Finding("pass", f"No failure found in {inputs}.", lead, details, line=line)


def not_started(run: Run) -> Finding:
    """For a program that fails whatever its input is, without having read any."""
    report = partial(Finding, errors=run.errors, line=run.line, reason="not started", lacks_library=run.lacks_library)
    if run.met_a_limit:
        return report("unjudged", _CANNOT_JUDGE, _limit_met(run))
    if run.ending == "uncompiled":
        lead = [f"It does not compile{at(run.line)}: {run.cause}{'' if str(run.cause).endswith(('.', '?')) else '.'}"]
    elif run.missing_file:
        lead = [f"It opens {quoted(run.missing_file)}, which does not exist. {USE_STREAMS}"]
    elif run.ending == "crash":
        lead = [f"It ended with {run.cause}{at(run.line)} before it read any input, so no input is to blame."]
        lead += _blame(list(by_line(run.suspects).values()), "Likely cause")
    else:
        lead = [f"It ended without printing anything, and does not seem to read its input. {USE_STREAMS}"]
    return report("unstarted", "The program did not start.", lead)


def _limit_met(run: Run) -> list[str]:
    if run.ending == "too deep":
        return [
            f"The program recursed deeper than the browser's stack allows{at(run.line)}. {run.cause}",
            "A judge may fail it too, and will if the recursion never ends.",
        ]
    if run.ending == "time-out":
        return [
            "The program ran out of time, but its time seems to grow only in step with the input.",
            "A judge is quicker than a browser, and may pass it.",
        ]
    if run.is_out_of_memory:
        return [f"The program ended with {run.cause}{at(run.line)}.", "A judge may allow more than that, or less."]
    return [str(run.cause)] if run.lacks_library else [str(run.cause), "A judge may pass it, or may fail it too."]


def failure(
    judged: JudgedRun, passes: Passes, conditions: Conditions, passed_any: bool, doubt: Doubt | None
) -> Finding:
    """For one run that failed. It is a bug unless the input, or the place where it ran, could be the cause."""
    run = judged.run
    result: Result = "bug"
    reason: Reason | None = "letter case" if judged.match and judged.match.is_about_case else judged.fault
    headline, lead = f"{str(judged.fault).capitalize()}.", _what_happened(judged, conditions)
    if run.has_overflowed_stack:
        headline = "Stack overflow."
    if run.ending == "too deep" and run.has_read and sum(_numbers(judged.input.text)) <= _SMALL_NUMBERS:
        headline = "Stack overflow."
        lead = [
            f"The recursion{at(run.line)} ran out of stack on a tiny input, so it seems never to end. {run.cause}",
            "If it does end, a judge may allow it more calls than that.",
        ]
    elif run.is_out_of_memory and passed_any and len(judged.input.text) <= _SHORT_INPUT:
        lead.append("Other inputs needed less, and this one is short, so its memory seems to grow out of hand.")
    elif run.met_a_limit:
        result, reason, headline, lead = "unjudged", "page limit", _CANNOT_JUDGE, _limit_met(run)
    elif excuses := (*conditions.excuses, *run.excuses):
        result, reason, headline = "unjudged", "page limit", _CANNOT_JUDGE
        lead = list(dict.fromkeys([*lead, *map(str, excuses), "A judge may pass this input, or may fail it too."]))
    if judged.input.breach and result == "bug":
        result, reason = "unjudged", "invalid input"
        headline = f"{headline[:-1]}, but on an input beyond the judge's limits."
        lead.append(f"{judged.input.breach} No judge would give it, so this need not be a bug.")
    if doubt and result == "bug":
        result, headline = "unconfirmed", f"Unconfirmed {headline[:-1].lower()}: {_HEADLINES[doubt.reason]}."

    suspects = sorted(by_line(run.suspects).values(), key=passes.always_had)
    is_likely = bool(suspects) and not passes.always_had(suspects[0])
    lead += _blame(suspects, "Likely cause" if is_likely else "Warning")
    line = (suspects[0].line if is_likely else None) or run.line
    details = [judged.match.summary] if judged.match else []
    finding = Finding(result, headline, [*lead, *map(str, run.notes)], details, run.errors, line, Shown.of(judged))
    return replace(finding, reason=reason, doubt=doubt if result == "unconfirmed" else None)


def shrunk_failure(
    first: JudgedRun, shrunk: Shrunk, passes: Passes, conditions: Conditions, doubt: Doubt | None
) -> Finding:
    judged = shrunk.smallest
    finding = failure(judged, passes, conditions, shrunk.passed_any, doubt)
    lead = list(finding.lead)
    is_unexplained = judged.fault == "wrong answer" and not judged.run.suspects and shrunk.is_complete
    if is_unexplained and max(_numbers(judged.input.text), default=0) >= 2**31:
        lead.append("Even the smallest failing input has a number beyond 32 bits. Is a type or a bound too narrow?")
    if not shrunk.is_steady:
        lead.append("The failure comes and goes: run again on this input, the program did not always fail in this way.")
    elif shrunk.is_complete and shrunk.always_failed and finding.result == "bug":
        lead.append("It failed on every input that was tried, so there is nothing special about this one.")

    before, after = (len(each.input.text.split()) for each in (first, judged))
    size = f"shrunk from {before:,} to {plural(after, 'word')}" if after < before else plural(after, "word")
    found = f"Found on {first.input.origin}; {size}.{'' if shrunk.is_complete else ' A smaller one may exist.'}"
    return replace(finding, lead=lead, details=[*finding.details, found])


def _what_happened(judged: JudgedRun, conditions: Conditions) -> list[str]:
    run = judged.run
    match run.ending:
        case "crash":
            return [f"The program ended with {run.cause}{at(run.line)}."]
        case "time-out":
            still = f"The program was still running{at(run.line)} after {conditions.time_limit:g} s."
            return [still, *map(str, conditions.slowness)]
        case "runaway output":
            return ["The program printed far more than the answer needs, and was stopped."]
    return [] if run.output.strip() else [f"It printed nothing. {USE_STREAMS}"]
