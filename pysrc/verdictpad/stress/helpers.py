"""The programs that help to judge the visitor's: what their runs mean, and when the fault is theirs."""

import re
from dataclasses import replace

from verdictpad.problems.answer import Difference, Match
from verdictpad.problems.problem import LARGEST_TEXT, Input, Role
from verdictpad.stress.finding import Finding, Shown
from verdictpad.stress.reports import at
from verdictpad.stress.trial import Conditions, Run, Trial
from verdictpad.wording import quoted, visible

ADD_A_CHECKER = "If several answers are right, add a checker."

_NAMES: dict[Role, str] = {"trusted": "The trusted program", "checker": "The checker", "generator": "The generator"}
_LONGEST_REASON = 300
_EXHAUSTED = re.compile(
    r"MemoryError|RecursionError|bad_alloc|length_error|StackOverflow|call stack size|out of memory|no memory left"
    r"|index-sized integer|too many digits in integer|too large to convert to C|signal 9\b"
)
"""How Python, C++, Java and Node say that memory or stack ran out. The system ends a greedy process by signal 9."""
_TRACEBACK = re.compile(r'^(Traceback \(most|  File ".*", line \d|\s+at .*:\d+)', re.MULTILINE)
_TINY = 200
"""Characters. An input of this length is no reason for a program to run out of stack."""


class HelperError(Exception):
    """The trusted program, the checker or the generator is at fault, so the visitor's program cannot be judged."""

    def __init__(self, role: Role, what: str, lead: list[str], run: Run, shown: Shown | None = None) -> None:
        lead = [*lead, "This says nothing about your program."]
        self.finding = Finding("unjudged", f"{_NAMES[role]} {what}.", lead, [], run.errors, run.line, shown, role)

    @staticmethod
    def of_run(role: Role, run: Run, where: str, *advice: str, shown: Shown | None = None) -> "HelperError":
        """For a run that did not finish."""
        match run.ending:
            case "uncompiled":
                return HelperError(role, "does not compile", [f"The error{at(run.line)}: {run.cause}"], run)
            case _ if run.doubts:
                return HelperError(role, "may not run here as on a judge", list(map(str, run.doubts)), run, shown)
            case "too deep" | "unsupported":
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


def gave_up(run: Run, input: Input) -> bool:
    """Whether the trusted program ran out of time, memory or stack, as a brute force may on a large input."""
    if run.doubts:
        return True
    if run.ending == "unsupported":
        return run.has_read
    if run.ending != "crash":
        return run.ending in ("time-out", "too deep", "runaway output")
    # A native stack overflow looks like any other invalid access, so only the input's size tells them apart.
    may_be_stack = str(run.cause).startswith("signal 11 ") and len(input.text) > _TINY
    return may_be_stack or bool(_EXHAUSTED.search(f"{run.cause} {run.errors}"))


def checker_trial(conditions: Conditions, input: str, output: str, answer: str) -> Trial:
    files = {"input.txt": input, "output.txt": output, "answer.txt": answer}
    return Trial("checker", "", conditions.time_limit, LARGEST_TEXT, arguments=tuple(files), files=files)


def checkers_verdict(run: Run, shown: Shown) -> Match:
    """`shown` is what the checker was asked about."""
    if run.ending == "finished":
        return Match("match", "Match: the checker accepts the output.")
    is_rejection = run.cause and run.cause.code == "exit-code" and run.cause.arguments[:1] in (("1",), ("2",))
    if not is_rejection or _TRACEBACK.search(run.errors):
        advice = "It must end with exit code 0 to accept an output, and 1 or 2 to reject one, however garbled."
        raise HelperError.of_run("checker", run, "this output", advice, shown=shown)
    reason = visible(" ".join(f"{run.output} {run.errors}".split()), _LONGEST_REASON)
    said = f"The checker says: {reason}" if reason else "The checker gives no reason."
    return Match("differ", "The checker rejects the output.", Difference(said))


def rejected(role: Role, what: str, advice: str, run: Run, shown: Shown, match: Match) -> HelperError:
    """For an output that should have been right, and was not."""
    return HelperError(role, what, [advice], run, replace(shown, difference=match.difference))
