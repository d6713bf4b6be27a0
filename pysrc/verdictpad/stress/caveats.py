"""What a finding leaves unchecked, and what the visitor can add to close the gap."""

from collections.abc import Iterator
from dataclasses import replace

from verdictpad.stress.finding import Finding
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Trials
from verdictpad.wording import plural, visible

_LONGEST_CHECK = 300


def concluded(judge: Judge, trials: Trials[Finding], *, is_search: bool) -> Trials[Finding]:
    """Adds the caveats to the finding that `trials` returns. A helper program's fault becomes a finding too."""
    try:
        return with_caveats(judge, (yield from trials), is_search=is_search)
    except HelperError as error:
        promise = judge.problem.checks.promise if error is judge.trusted_crash else None
        return replace(error.finding, unchecked=[promise.text] if promise else [])


def with_caveats(judge: Judge, finding: Finding, *, is_search: bool) -> Finding:
    problem = judge.problem
    gaps = [f"The format was not used, as it has an error: {problem.format_error}."] if problem.format_error else []
    fails_sample = finding.result == "bug" and judge.failed_a_sample
    if fails_sample and problem.has_solver:
        gaps.append("It fails this puzzle's own sample. If it is for another problem, try it as “Any problem”.")
    if finding.result in ("pass", "layout", "unchecked") and not problem.has_solver:
        gaps += _of_pass(judge, is_search)
    lead = [*finding.lead, *map(str, judge.programs["yours"].notes if "yours" in judge.programs else ())]
    return replace(finding, lead=lead, unchecked=gaps, fails_sample=fails_sample)


def _of_pass(judge: Judge, is_search: bool) -> Iterator[str]:
    problem, programs = judge.problem, judge.programs
    if judge.has_only_class_tests:
        yield f"This rests on the {plural(len(problem.class_tests), 'small test')} of the link, and the samples."
        return
    yield from judge.unusable.values()
    if judge.has_lax_checker:
        yield "The checker accepts even an empty output, so it may check nothing. To reject, it must exit with 1."
    if not is_search:
        yield "Only the inputs given were tried."
    if not problem.has_format and "generator" not in programs:
        yield "Add a format, and a search can make inputs of its own, to look for crashes, overflows and time-outs."
    elif "generator" in programs and is_search:
        yield "Only the generator made inputs, so larger ones than it makes were not tried."
    elif is_search:
        yield from (f"The format says to check: {visible(line, _LONGEST_CHECK)}" for line in problem.checks.assumptions)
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
