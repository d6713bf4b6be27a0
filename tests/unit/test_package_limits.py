"""What the page cannot do for a package is never a submission's fault."""

import pytest

from tests.support.problems import FORMAT, SAMPLE, judged, said, searching, short_ladder
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Sample
from verdictpad.stress.facts import fact
from verdictpad.stress.trial import Conditions, Run

JURYS = f"{FORMAT}tests: valid\n"


@pytest.fixture(autouse=True)
def _fewer_inputs(monkeypatch):
    short_ladder(monkeypatch, sizes=[1, 2, 3])


def unsupported(*_):
    return Run("unsupported", cause=fact("browser-error", "no such header"), has_read=False)


@pytest.mark.parametrize("role", ["checker", "validator"])
def test_judging_goes_on_without_a_helper_that_cannot_run_here(role):
    right, wrong = (judged(searching(), yours=yours, trusted=max, **{role: unsupported}) for yours in (max, from_zero))
    assert (right.result, wrong.result) == ("pass", "unconfirmed")
    assert f"The {role} cannot be run here." in said(right)
    assert "no such header" in wrong.doubt.text


def test_only_a_jurys_helper_is_excused_for_not_compiling():
    def uncompiled(*_):
        return Run("uncompiled", cause=fact("compiler-error", "x"), has_read=False)

    problems = [FormatProblem(text, [SAMPLE]) for text in (JURYS, FORMAT)]
    results = [judged(searching(), each, yours=max, trusted=max, checker=uncompiled).result for each in problems]
    assert results == ["pass", "unjudged"]


def test_a_problem_that_has_lost_its_packages_checker_blames_no_other_answer():
    problem = FormatProblem(f"{JURYS}checker: kattis\n", [SAMPLE])
    assert judged(searching(), problem, yours=min, trusted=max).result == "unconfirmed"


def from_zero(numbers):
    return max(0, *numbers)


def test_a_jurys_test_needs_no_validator_and_is_not_shrunk_by_a_format_that_refuses_it():
    problem = FormatProblem(JURYS, [SAMPLE, Sample("odd", "3\n-1 -2\n", "-1\n")])
    finding = judged(searching(), problem, yours=from_zero, trusted=max, validator=unsupported)
    assert (finding.result, finding.shown.input) == ("bug", "3\n-1 -2\n")
    assert "cannot be shrunk" in said(finding)


@pytest.mark.parametrize(("slowness", "result"), [("slower-here", "bug"), ("python-not-pypy", "unjudged")])
def test_a_time_out_is_no_bug_where_the_page_is_far_slower_than_the_jurys_machine(slowness, result):
    def start(judge):
        judge.turn_to(Conditions(5, slowness=(fact(slowness),)))
        return searching()(judge)

    problem = FormatProblem(JURYS, [SAMPLE, Sample("hard", "1\n7\n", "7\n")])
    finding = judged(start, problem, yours=lambda a: Run("time-out") if a == [7] else max(a), trusted=max)
    assert finding.result == result
