"""The programs that help to judge the visitor's: what their runs mean, and when the fault is theirs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from verdictpad.format.model import Call
from verdictpad.problems.answer import Difference, Match
from verdictpad.problems.problem import LARGEST_TEXT, Input, Role
from verdictpad.stress.finding import Finding, Shown
from verdictpad.stress.reports import at
from verdictpad.stress.trial import HERE, Conditions, Run, Trial, Trials, run_of
from verdictpad.wording import listed, quoted, visible

ADD_A_CHECKER = "If several answers are right, add a checker."

_LONGEST_REASON = 300
_EXHAUSTED = re.compile(
    r"MemoryError|RecursionError|bad_alloc|length_error|StackOverflow|call stack size|out of memory"
    r"|index-sized integer|too many digits in integer|too large to convert to C"
)
"""How Python, C++, Java and Node say that memory or stack ran out."""
_SEGMENTATION_FAULT = 11
_KILLED = 9
"""The signal with which the system ends a process that takes too much memory."""
_KATTIS_ACCEPTS, _KATTIS_REJECTS = 42, 43
_MOST_SAID = 1024**2
_TRACEBACK = re.compile(r'^(Traceback \(most|  File ".*", line \d|\s+at .*:\d+)', re.MULTILINE)
_TINY = 200
"""Characters. An input of this length is no reason for a program to run out of stack."""


class HelperError(Exception):
    """A helper program is at fault, so the visitor's program cannot be judged."""

    def __init__(self, role: Role, what: str, lead: list[str], run: Run, shown: Shown | None = None) -> None:
        lead = [*lead, "This says nothing about your program."]
        self.ending = run.ending
        name = "trusted program" if role == "trusted" else role
        finding = Finding("unjudged", f"The {name} {what}.", lead, [], run.errors, run.line, shown, role)
        self.finding = replace(finding, reason="helper", lacks_library=run.lacks_library)

    @staticmethod
    def of_run(role: Role, run: Run, where: str, *advice: str, shown: Shown | None = None) -> "HelperError":
        """For a run that did not finish."""
        unusable = UnusableError if role in ("checker", "validator") else HelperError
        match run.ending:
            case "uncompiled":
                return unusable(role, "does not compile", [f"The error{at(run.line)}: {run.cause}"], run)
            case _ if run.excuses:
                return HelperError(role, "may not run here as on a judge", list(map(str, run.excuses)), run, shown)
            case "unsupported":
                return unusable(role, "cannot be run here", [str(run.cause)], run, shown)
            case "too deep":
                return HelperError(role, "cannot be run here", [str(run.cause)], run, shown)
            case "crash" if run.missing_file:
                return HelperError(role, f"opens {quoted(run.missing_file)}, which does not exist", [], run)
            case "crash":
                how = f"It ended with {run.cause}{at(run.line)}."
            case "time-out":
                how = f"It was still running after {run.seconds:.1f} s."
            case _:
                how = "It printed too much, and was stopped."
        return HelperError(role, f"failed on {where}", [how, *advice], run, shown)


class UnusableError(HelperError):
    """A checker or a validator does not compile, or needs something that this place lacks."""


def gave_up(run: Run, input: Input) -> bool:
    """Whether the trusted program ran out of time, memory or stack, as a brute force may on a large input."""
    if run.excuses:
        return True
    if run.ending == "unsupported":
        return run.has_read
    if run.ending != "crash":
        return run.ending in ("time-out", "too deep", "runaway output")
    # A native stack overflow looks like any other invalid access, so only the input's size tells them apart.
    if run.ended_with("signal", _SEGMENTATION_FAULT):
        return len(input.text) > _TINY
    return (
        run.is_out_of_memory
        or run.has_overflowed_stack
        or run.ended_with("signal", _KILLED)
        or bool(_EXHAUSTED.search(" ".join([*(run.cause.arguments if run.cause else ()), run.errors])))
    )


def checker_trial(conditions: Conditions, call: Call, input: str, output: str, answer: str) -> Trial:
    trial = partial(Trial, "checker", seconds=conditions.time_limit, most_output=LARGEST_TEXT)
    if call.is_kattis:
        files = {"input.txt": input, "answer.txt": answer}
        return trial(output, arguments=(*files, HERE, *call.arguments), files=files, log_file="judgemessage.txt")
    files = {"input.txt": input, "output.txt": output, "answer.txt": answer}
    return trial("", arguments=(*files, *call.arguments), files=files)


def checker_accepts(call: Call, run: Run) -> bool:
    return run.ended_with("exit-code", _KATTIS_ACCEPTS) if call.is_kattis else run.ending == "finished"


def checked(conditions: Conditions, call: Call, outputs: Sequence[Shown]) -> Trials[list[Match]]:
    """The checker's verdict on each output."""
    trials = [checker_trial(conditions, call, each.input, each.output, each.expected or "") for each in outputs]
    matches: list[Match] = []
    while len(matches) < len(trials):
        # Any exit code but 0 ends a batch, and a Kattis checker never ends with 0.
        runs = yield trials[len(matches) :][: 1 if call.is_kattis else None]
        matches += [_verdict(call, run, each) for run, each in zip(runs, outputs[len(matches) :], strict=False) if run]
    return matches


def _verdict(call: Call, run: Run, shown: Shown) -> Match:
    if checker_accepts(call, run):
        return Match("match", "Match: the checker accepts the output.")
    accepting, *rejecting = (_KATTIS_ACCEPTS, _KATTIS_REJECTS) if call.is_kattis else (0, 1, 2)
    if not run.ended_with("exit-code", *rejecting) or _TRACEBACK.search(run.errors):
        codes = listed(list(map(str, rejecting)), "or")
        advice = (
            f"It must end with exit code {accepting} to accept an output, and {codes} to reject one, however garbled."
        )
        if run.ending == "finished":
            raise HelperError("checker", "ended with exit code 0", [advice], run, shown)
        raise HelperError.of_run("checker", run, "this output", advice, shown=shown)
    reason = visible(" ".join(f"{run.output} {run.errors}".split()), _LONGEST_REASON)
    said = f"The checker says: {reason}" if reason else "The checker gives no reason."
    return Match("differ", "The checker rejects the output.", Difference(said))


def validators_refusal(conditions: Conditions, call: Call, input: Input) -> Trials[str]:
    """Nothing if the input is valid. Any crash is a refusal, since validators are mostly written with assertions."""
    trial = Trial("validator", input.text, conditions.time_limit, _MOST_SAID, arguments=call.arguments)
    run = yield from run_of(trial)
    if run.ended_with("exit-code", _KATTIS_ACCEPTS) or (run.ending == "finished" and not call.is_kattis):
        return ""
    if run.ending not in ("crash", "finished") or run.excuses or run.missing_file:
        raise HelperError.of_run("validator", run, input.origin or "this input", shown=Shown(input.text, None, "", 0))
    lines = f"{run.output}\n{run.errors}".strip().split("\n")
    # Its last sentence may be followed by a piece of the input, and a line that points into it.
    reason = visible(next((line for line in reversed(lines) if " " in line.strip()), lines[-1]), _LONGEST_REASON)
    return f"The validator refuses it{at(run.line)}{f': {reason}' if reason else '.'}"


def refused_sample(call: Call, input: Input, refusal: str) -> HelperError:
    lead = [refusal, f"It must end with exit code {'' if call.is_kattis else '0 or '}42 to accept an input."]
    return HelperError("validator", f"refuses {input.origin}", lead, Run("finished"), Shown(input.text, None, "", 0))


def rejected(role: Role, what: str, advice: str, run: Run, shown: Shown, match: Match) -> HelperError:
    """For an output that should have been right, and was not."""
    return HelperError(role, what, [advice], run, replace(shown, difference=match.difference))
