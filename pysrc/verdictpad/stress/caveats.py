"""What a finding rests on, what it leaves unchecked, and what the visitor can add to close the gap."""

from collections.abc import Iterator
from dataclasses import replace

from verdictpad.stress.finding import Finding
from verdictpad.stress.helpers import ADD_A_CHECKER, HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Trials
from verdictpad.wording import listed, visible

_LONGEST_CHECK = 300


def concluded(judge: Judge, trials: Trials[Finding], *, is_search: bool) -> Trials[Finding]:
    """Adds the caveats to the finding that `trials` returns. A helper program's fault becomes a finding too."""
    try:
        finding = yield from trials
    except HelperError as error:
        return replace(error.finding, unchecked=_checks(judge))
    lead = [*finding.lead, *map(str, judge.programs["yours"].notes)]
    if finding.result == "unstarted":
        return replace(finding, lead=lead)
    fails_sample = finding.result == "bug" and judge.failed_a_sample
    gaps = _of_failure(judge, finding) if finding.result == "bug" else _of_pass(judge, is_search)
    return replace(finding, lead=lead, unchecked=[*gaps, *_checks(judge)], fails_sample=fails_sample)


def _checks(judge: Judge) -> list[str]:
    if error := judge.problem.format_error:
        return [f"The format was not used, as it has an error: {error}."]
    return [f"The format says to check: {visible(check, _LONGEST_CHECK)}" for check in judge.problem.checks]


def _of_failure(judge: Judge, finding: Finding) -> Iterator[str]:
    problem, programs, shown = judge.problem, judge.programs, finding.shown
    if problem.has_solver:
        if judge.failed_a_sample:
            yield "It fails this puzzle's own sample. If it is for another problem, try it as “Any problem”."
        return
    is_wrong = bool(shown and shown.difference)
    if shown and not problem.sample_like(shown.input):
        is_generated = "generator" in programs
        grounds = {
            "the format": problem.has_format,
            "the generator": is_generated,
            "the trusted program": is_wrong and "trusted" in programs,
            "the checker": is_wrong and "checker" in programs,
        }
        if relied_on := [name for name, is_used in grounds.items() if is_used]:
            yield f"This rests on {listed(relied_on)}. Make sure that the statement allows this input."
        if not problem.has_format:
            yield "Nothing has checked that the input is valid. Add a format for that, and to have inputs shrunk."
        elif is_generated:
            yield "Shrinking keeps to the format, so it may break a promise that only the generator keeps."
    if is_wrong and "checker" not in programs:
        yield ADD_A_CHECKER
    if is_wrong and "trusted" not in programs:
        yield "Add a trusted program, such as a brute force, to find a smaller input that fails."


def _of_pass(judge: Judge, is_search: bool) -> Iterator[str]:
    problem, programs = judge.problem, judge.programs
    if problem.has_solver:
        return
    if judge.has_lax_checker:
        yield "The checker accepts even an empty output, so it may check nothing. To reject, it must exit with 1."
    if not is_search:
        yield "Only the inputs given were tried."
    if not problem.has_format and "generator" not in programs:
        yield "Add a format, and a search can make inputs of its own, to look for crashes, overflows and time-outs."
    elif not problem.has_format:
        yield "Add a format to have the generator's inputs validated, and a failing one shrunk."
    elif "generator" in programs and is_search:
        yield "Only the generator made inputs, so larger ones than it makes were not tried."
    if "trusted" not in programs:
        yield (
            "An output was compared only where its answer was given. "
            "Add a trusted program, such as a brute force, to find wrong answers on other inputs."
        )
    elif judge.first_give_up:
        yield (
            "The trusted program ran out of time, memory or stack on some inputs with many items or large values. "
            "A wrong answer on those would go unseen; a quicker trusted program would reach further."
        )
