"""A result is as strong as its evidence: which failures are bugs, which are unconfirmed, and what settles a doubt."""

import itertools

import pytest

from tests.support.problems import FORMAT, SAMPLE, exiting, judged, said, searching, short_ladder
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Problem, Sample
from verdictpad.stress.making import Maker
from verdictpad.stress.running import Running, sample_tests
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Run

PROMISE = "# check: not used: The largest is positive.\n"
SEVERAL = "# check: several answers may be right: Print any.\n"
SORTED = Sample("1", "5\n1 4 4 7 9\n", "9\n")


@pytest.fixture(autouse=True)
def _fewer_inputs(monkeypatch):
    short_ladder(monkeypatch)


def find(extra="", samples=(SAMPLE,), first=(), problem=None, **programs):
    problem = problem or FormatProblem(FORMAT + extra, samples)
    return judged(searching(first), problem, **programs)


def run(problem, **programs):
    return judged(
        lambda judge: Running(judge, lambda *_: None).run(sample_tests(problem), problem.kept), problem, **programs
    )


def from_zero(numbers):
    return max(0, *numbers)


def last(numbers):
    return numbers[-1]


def listing(numbers):
    return f"{len(numbers)}\n{' '.join(map(str, numbers))}\n"


def test_a_failure_that_rests_on_nothing_doubtful_has_no_caveat():
    finding = find(yours=from_zero, trusted=max)
    assert (finding.result, finding.shown.input, finding.unchecked, finding.doubt) == ("bug", "1\n-1\n", [], None)


def test_an_unused_promise_is_the_doubt_until_it_is_settled():
    finding = find(PROMISE, yours=from_zero, trusted=max)
    assert (finding.result, finding.doubt.reason, finding.shown.input) == ("unconfirmed", "promise", "1\n-1\n")
    assert "The largest is positive." in finding.doubt.text
    assert finding.doubt.change.format == FORMAT
    vouched = find(PROMISE, [SAMPLE, Sample("valid", "1\n-1\n")], ["1 -1"], yours=from_zero, trusted=max)
    assert (vouched.result, vouched.shown.input) == ("bug", "1\n-1\n")


def test_a_failing_sample_is_not_shrunk_into_doubt():
    finding = find(PROMISE, yours=last, trusted=max)
    assert (finding.result, finding.shown.input) == ("bug", SAMPLE.input)


@pytest.mark.parametrize(
    ("yours", "result", "input"),
    [(from_zero, "unconfirmed", "1\n-1\n"), (lambda a: max(a) - (min(a) > 3), "bug", "1\n4\n")],
)
def test_an_assumed_bound_is_a_doubt_only_beyond_what_the_samples_show(yours, result, input):
    finding = find("# check: assumed a: its bounds\n", yours=yours, trusted=max)
    assert (finding.result, finding.shown.input) == (result, input)


def test_what_every_sample_shows_is_searched_first_and_kept_while_shrinking():
    finding = find(samples=[SORTED], yours=lambda a: a[-1] if len(a) < 7 else a[0], trusted=max)
    assert (finding.result, finding.shown.input) == ("bug", "7\n0 0 0 0 0 0 1\n")


def test_a_failure_that_is_unlike_the_samples_is_unconfirmed_and_either_click_settles_it():
    finding = find(samples=[SORTED], yours=last, trusted=max)
    assert (finding.result, finding.doubt.reason) == ("unconfirmed", "hunch")
    assert finding.doubt.change.format == f"{FORMAT}a is sorted\n"
    assert find("a is sorted", [SORTED], yours=last, trusted=max).result == "pass"
    assert find(samples=[SORTED, Sample("valid", "2\n1 0\n")], yours=last, trusted=max).result == "bug"


GRAPH = "n m\nrepeat m:\n  u v\n2 <= n <= 9\n1 <= m <= 20\n1 <= u, v <= n\n"
WORDS = "s\nt\ns is [a-z]{1,9}\nt is [a-z]{1,9}\n"


@pytest.mark.parametrize(
    ("format", "samples", "unlike", "words"),
    [
        (GRAPH, ["4 4 1 2 2 3 4 3 1 3", "2 1 1 2"], "3 1 1 2", "connected"),
        (GRAPH, ["4 4 1 2 2 3 4 3 1 3", "2 1 1 2"], "2 2 1 2 2 1", "simple"),
        (GRAPH, ["4 3 1 2 3 2 4 3", "2 1 1 2"], "3 3 1 2 2 3 3 1", "m == n - 1"),
        (FORMAT, ["6 4 1 6 2 5 3"], "2 1 1", "distinct"),
        (FORMAT, ["1 5", "3 1 1 0", "5 2 2 1 1 1"], "2 1 1", "n % 2 == 1"),
        (WORDS, ["lamp clamp", "bet beet"], "a b", "len(t) == len(s) + 1"),
        ("n\nrepeat n:\n  s x t\n1 <= n, x <= 9\ns, t is [a-z]", ["2 a 1 b c 1 d"], "1 z 9 a", None),
        (FORMAT, ["3 1 5 2"], "2 1 1", None),
        (FORMAT, ["2 1 5", "4 9 -80 700 3"], "3 2 1 1", None),
        ("t\nrepeat t:\n  x\n1 <= t, x <= 99", ["6 1 2 3 4 5 6"], "2 2 2", None),
    ],
)
def test_a_hunch_needs_samples_that_chance_would_seldom_give(format, samples, unlike, words):
    problem = FormatProblem(format, [Sample("", text) for text in samples])
    doubt = problem.doubt_about(unlike)
    assert words in doubt.text if words else doubt is None
    assert not any(map(problem.doubt_about, samples))


def test_several_answers_cast_doubt_on_a_different_answer_and_on_nothing_else():
    assert find(SEVERAL, yours=last, trusted=max).doubt.reason == "several answers"
    assert run(FormatProblem(FORMAT + SEVERAL, [SAMPLE]), yours=last).result == "unconfirmed"
    assert run(Problem(SEVERAL, [SAMPLE]), yours=last).result == "unconfirmed"
    assert find(SEVERAL, yours=lambda a: exiting(1) if len(a) > 5 else last(a), trusted=max).result == "bug"
    assert find(SEVERAL, [], yours=lambda a: "No", trusted=lambda a: "Yes\n1").result == "bug"
    assert (
        find(SEVERAL, yours=last, trusted=max, checker=lambda _, ours, right: ours == right or exiting(1)).result
        == "bug"
    )


def test_a_trusted_program_that_crashes_on_other_inputs_casts_doubt_on_the_format():
    def fragile(numbers):
        return exiting(1) if len(numbers) == 4 else max(numbers)

    finding = find(yours=from_zero, trusted=fragile)
    assert (finding.result, finding.doubt.reason, finding.shown.input) == ("unconfirmed", "trusted crash", "1\n-1\n")
    assert find(yours=last, trusted=fragile).result == "bug"  # On the sample.


def test_a_crash_of_the_trusted_program_that_a_hunch_explains_is_no_doubt():
    def strict(numbers):
        return max(numbers) if numbers == sorted(numbers) else exiting(1)

    assert find(samples=[SORTED], yours=from_zero, trusted=strict).result == "bug"
    finding = find(samples=[SORTED], yours=last, trusted=strict)
    assert (finding.result, "crashed on" in said(finding)) == ("pass", True)


def test_a_trusted_program_that_prints_nothing_blames_nobody():
    assert find(samples=[], yours=lambda a: "", trusted=lambda a: "").result == "unchecked"
    finding = find(samples=[], yours=max, trusted=lambda a: "")
    assert (finding.result, finding.program) == ("unjudged", "trusted")


@pytest.mark.parametrize(("runs_a_second", "result"), [(1, "pass"), (30, "unjudged"), (5000, "unjudged")])
def test_a_generator_that_is_seeded_by_the_clock_is_no_evidence(runs_a_second, result):
    finding = find(yours=max, trusted=max, generator=lambda seed: listing([seed // runs_a_second]))
    assert finding.result == result


def negative_pairs(seed):
    return listing([-7, -7] * (4 - seed % 3))


def is_paired(numbers):
    return Run("finished") if len(numbers) % 2 == 0 else exiting(43)


def test_a_generators_failure_is_shrunk_only_as_far_as_its_promises_are_known():
    programs = {"yours": from_zero, "trusted": max, "generator": negative_pairs}
    finding = find(first=["1 -1"], **programs)
    assert (finding.result, finding.shown.input) == ("bug", "4\n-7 -7 -7 -7\n")
    assert find(samples=[], validator=is_paired, **programs).shown.input == "2\n-1 -1\n"


def test_a_validator_filters_the_search_and_settles_the_promises():
    def positive(numbers):
        return exiting(42) if max(numbers) > 0 else exiting(1, errors="AssertionError")

    finding = find(PROMISE, yours=from_zero, trusted=max, validator=positive)
    assert (finding.result, "validator refused" in said(finding)) == ("pass", True)
    finding = find(PROMISE, yours=lambda a: max(a[:3]), trusted=max, validator=positive)
    assert (finding.result, finding.shown.input) == ("bug", "4\n0 0 0 1\n")


@pytest.mark.parametrize("fault", [exiting(1), Run("time-out")])
def test_a_validator_that_fails_a_sample_is_at_fault(fault):
    finding = find(yours=from_zero, trusted=max, validator=lambda a: fault)
    assert (finding.result, finding.program) == ("unjudged", "validator")


def test_a_validator_that_refuses_every_new_input_gives_no_pass():
    assert find(yours=from_zero, trusted=max, validator=lambda a: a == [1, 5, 2] or exiting(1)).result == "unchecked"


@pytest.mark.parametrize(
    ("output", "helpers", "result"),
    [
        ("5\nThe largest is 5.", {}, "pass"),
        ("5", {}, "unconfirmed"),
        ("4", {}, "bug"),
        ("5", {"trusted": max}, "pass"),
        ("5\nThe largest is 5.", {"trusted": max}, "bug"),
    ],
)
def test_a_sample_whose_end_was_guessed_blames_nobody_for_that(output, helpers, result):
    problem = Problem(samples=[Sample("1", SAMPLE.input, "5\nThe largest is 5.\n", is_open_ended=True)])
    assert run(problem, yours=lambda a: output, **helpers).result == result


def test_a_kept_test_does_not_outlive_its_format():
    kept = [Sample("Found earlier 1", "1\n-1\n", "-1\n")]
    results = [
        run(problem, yours=from_zero, trusted=max).result
        for problem in (
            FormatProblem(FORMAT, [SAMPLE], kept),
            FormatProblem(f"{FORMAT}a > 0", [SAMPLE], kept),
            Problem("", [SAMPLE], kept),
        )
    ]
    assert results == ["bug", "pass", "pass"]


CASES = "t\nrepeat t:\n  x\n1 <= t, x <= 99\n"
SIX = Sample("1", "6\n3\n8\n2\n9\n4\n7\n", "3\n8\n2\n9\n4\n7\n")


def each(answer):
    return lambda numbers: "\n".join(map(str, answer(numbers)))


@pytest.mark.parametrize("helpers", [{}, {"trusted": each(list)}])
def test_the_failing_case_of_a_sample_is_named_and_stands_alone(helpers):
    problem, wrong = FormatProblem(CASES + PROMISE, [SIX]), each(lambda a: (x % 9 for x in a))
    finding = find(problem=problem, yours=wrong, **helpers)
    assert (finding.result, finding.shown.input, finding.shown.expected) == ("bug", "1\n9\n", "9\n")
    assert run(problem, yours=wrong, **helpers).lead == ["Case 4 of 6 is the first that fails."]


@pytest.mark.parametrize(("helpers", "input"), [({}, "3\n3\n8\n2\n"), ({"trusted": each(list)}, "2\n2\n1\n")])
def test_a_case_that_passes_alone_points_at_state_left_over(helpers, input):
    finding = find(problem=FormatProblem(CASES, [SIX]), yours=each(lambda a: itertools.accumulate(a, max)), **helpers)
    assert (finding.shown.input, "passes alone" in finding.lead[0]) == (input, True)


def test_rows_that_are_no_test_cases_are_not_taken_apart():
    problem = FormatProblem(CASES.replace("t", "n").replace("repean", "repeat"), [SIX])
    assert find(problem=problem, yours=each(sorted)).shown.input == SIX.input


def test_a_search_that_is_stopped_while_shrinking_has_its_failure():
    searches, seen = [], []

    def start(judge):
        searches.append(Search(judge, lambda *_: seen.append(searches[0].so_far), budget=600))
        return searches[0].find(Maker(), ["5 -9 -8 -7 -6 -5"])

    judged(start, yours=from_zero, trusted=max)
    inputs = list(dict.fromkeys((each.result, each.shown.input) for each in seen if each))
    assert (inputs[0], inputs[-1]) == (("bug", "5\n-9 -8 -7 -6 -5\n"), ("bug", "1\n-1\n"))
