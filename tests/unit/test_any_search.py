"""The search on a problem that has a format, and helper programs that may themselves be wrong."""

import itertools
import re

import pytest

from tests.support.problems import FORMAT, SAMPLE, exiting, judged, said, searching, short_ladder
from verdictpad import InputError
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Problem, Sample
from verdictpad.reading.source import Source
from verdictpad.stress.facts import fact
from verdictpad.stress.judge import Judge
from verdictpad.stress.making import maker_for
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, Run, drive


@pytest.fixture(autouse=True)
def _fewer_inputs(monkeypatch):
    short_ladder(monkeypatch)


def find(**settings):
    return judged(searching(), **settings)


def shrink(text, **settings):
    return judged(lambda judge: Search(judge, lambda *_: None, budget=600).shrink(Source.of(text)), **settings)


def from_zero(numbers):
    return max(0, *numbers)


def brute_force(most):
    return lambda numbers: max(numbers) if len(numbers) <= most else Run("time-out")


def listing(numbers):
    return f"{len(numbers)}\n{' '.join(map(str, numbers))}\n"


def test_a_wrong_answer_is_shrunk():
    finding = find(yours=from_zero, trusted=max)
    shown = finding.shown
    assert (finding.result, shown.input, shown.expected, shown.output) == ("bug", "1\n-1\n", "-1\n", "0\n")


def test_a_pass_says_how_far_it_compared_and_stops_waiting_for_a_brute_force():
    log = []
    finding = find(log=log, yours=max, trusted=brute_force(20))
    assert finding.result == "pass"
    assert re.search(r"compared .* up to (1[5-9]|2[01]) words", finding.lead[0])
    assert "up to 2,001 words" in finding.lead[0]
    waits = [trial.seconds for trial in log if trial.program == "trusted" and len(trial.input.split()) > 21]
    assert 2 <= len(waits) <= 4
    assert max(waits) < 1.1


def test_a_brute_force_that_is_slow_in_the_values_is_still_compared_on_many_small_ones():
    finding = find(
        yours=lambda a: max(a) if len(a) <= 50 else 9999,
        trusted=lambda a: (max(map(abs, a)) > 1000 and Run("time-out")) or max(a),
    )
    assert (finding.result, finding.shown.input.split()[0]) == ("bug", "51")


@pytest.mark.parametrize("helpers", [{}, {"trusted": brute_force(8)}])
def test_a_crash_is_found_where_nothing_can_be_compared(helpers):
    finding = find(yours=lambda a: exiting(3) if len(a) > 50 else max(a), **helpers)
    assert (finding.result, finding.shown.input.split()[0], finding.shown.expected) == ("bug", "51", None)


@pytest.mark.parametrize("first", [[], [SAMPLE.input]])
def test_with_no_trusted_program_the_result_is_unchecked(first):
    finding = judged(searching(first), yours=from_zero)
    assert (finding.result, "crash or time-out" in finding.headline) == ("unchecked", True)
    assert "Add a trusted program" in str(finding.unchecked)


def test_with_samples_alone_it_tries_them_and_asks_for_a_format():
    finding = find(problem=Problem(samples=[SAMPLE]), yours=max)
    assert (finding.result, "1 input" in finding.headline, "Add a format" in said(finding)) == ("unchecked", True, True)
    assert find(problem=Problem(samples=[SAMPLE]), yours=min).shown.input == SAMPLE.input
    assert find(problem=Problem(), yours=max).result == "unjudged"


def test_a_limit_of_the_browsers_on_a_large_input_is_a_caveat_and_hides_nothing(monkeypatch):
    def too_deep(numbers):
        return Run("too deep", cause=fact("stack-full")) if 50 < len(numbers) < 400 else max(numbers)

    finding = find(yours=too_deep, trusted=max)
    assert (finding.result, "stack" in said(finding)) == ("pass", True)
    monkeypatch.setattr(FormatProblem, "shrink", Problem.shrink)  # It would take seconds.
    assert find(yours=lambda a: exiting(1) if len(a) > 1900 else too_deep(a), trusted=max).result == "bug"


def test_exceeding_only_the_judges_time_limit_is_a_caveat():
    finding = find(problem=FormatProblem(f"{FORMAT}time limit: 1 s"), yours=lambda a: Run("finished", seconds=1.5))
    assert (finding.result, "1.5 s" in said(finding)) == ("unchecked", True)


def test_a_large_input_that_timed_out_only_once_is_no_failure():
    runs = itertools.count()
    problem = FormatProblem(FORMAT.replace("2000", "10000"))
    finding = find(
        problem=problem, yours=lambda a: Run("time-out") if len(listing(a)) > 50_000 and not next(runs) else 0
    )
    assert (finding.result, next(runs) > 1) == ("unchecked", True)


def unsteady():
    runs = itertools.count()
    return lambda a: max(a) if a == [1, 5, 2] else next(runs)


def overflowing(numbers):
    suspects = (fact("compiler-error", "overflow", line=7),) * (max(numbers) > 1000)
    return Run("finished", f"{0 if suspects else max(numbers)}\n", suspects=suspects)


@pytest.mark.parametrize(
    ("trusted", "words"),
    [
        (min, "fails the sample"),
        (lambda a: exiting(1, errors="IndexError") if len(a) == 1 else max(a), "format allows"),
        (lambda a: Run("uncompiled", cause=fact("compiler-error", "no")), "does not compile"),
        (unsteady(), "not steady"),
        (overflowing, "line 7"),
        (lambda a: Run("time-out"), "every input"),
    ],
)
def test_a_fault_of_the_trusted_program_is_not_the_visitors(trusted, words):
    finding = find(yours=max, trusted=trusted)
    assert (finding.result, finding.program, words in said(finding)) == ("unjudged", "trusted", True)


def reading_nothing(output):
    return lambda numbers: Run("finished", output, has_read=False)


@pytest.mark.parametrize("yours", [max, reading_nothing("")], ids=["would be blamed", "would pass"])
def test_a_trusted_program_that_ignores_its_input_is_at_fault_even_with_no_sample(yours):
    finding = find(problem=FormatProblem(FORMAT), yours=yours, trusted=reading_nothing(""))
    assert (finding.result, finding.program) == ("unjudged", "trusted")


def test_a_trusted_program_is_believed_if_its_reading_goes_unseen_or_it_passes_a_sample():
    def unseen(numbers):
        return Run("finished", f"{max(numbers, default='')}\n", has_read=False)

    assert find(problem=FormatProblem(FORMAT), yours=from_zero, trusted=unseen).result == "bug"
    assert find(yours=max, trusted=reading_nothing(SAMPLE.answer)).result == "bug"


@pytest.mark.parametrize("errors", ["MemoryError", "RecursionError: maximum depth", "std::bad_alloc"])
def test_running_out_of_memory_or_stack_is_no_fault_of_the_trusted_program(errors):
    assert find(yours=max, trusted=lambda a: exiting(1, errors=errors) if len(a) > 50 else max(a)).result == "pass"


def test_a_sample_that_the_format_refuses_is_an_error_with_its_place_and_the_condition():
    with pytest.raises(InputError, match=r"line 2, column 3.*\|a\| <= 4"):
        find(problem=FormatProblem(FORMAT.replace("10^9", "4"), [SAMPLE]), yours=max)


def any_place(input, output, answer):
    """Accepts the place of any largest number."""
    numbers = list(map(int, input.split()[1:]))
    return "" if output and numbers[int(output)] == max(numbers) else exiting(1, "not the largest")


def first_place(numbers):
    return numbers.index(max(numbers))


def last_place(numbers):
    return len(numbers) - 1 - first_place(numbers[::-1])


PLACES = FormatProblem(FORMAT, [Sample("1", "3\n1 5 2\n", "1\n")])


def test_a_checker_accepts_any_right_answer_and_gives_its_reason_for_a_wrong_one():
    assert find(problem=PLACES, yours=last_place, trusted=first_place, checker=any_place).result == "pass"
    finding = find(problem=PLACES, yours=lambda a: first_place(a[:3]), trusted=first_place, checker=any_place)
    assert (finding.result, finding.shown.input.split()[0]) == ("bug", "4")
    assert "not the largest" in finding.shown.difference.text


def test_a_pass_says_if_the_checker_accepts_even_an_empty_output():
    for checker, is_lax in ((any_place, False), (lambda *texts: "WA", True)):
        finding = find(problem=PLACES, yours=first_place, trusted=first_place, checker=checker)
        assert (finding.result, "empty output" in said(finding)) == ("pass", is_lax)


def test_a_generators_input_of_a_few_long_numbers_is_not_large():
    finding = find(
        yours=lambda a: Run("too deep") if len(a) > 5 else max(a),
        generator=lambda seed: "15\n" + f"{10**8 + seed} " * 15,
        validator=lambda a: "",
    )
    assert finding.result == "bug"


@pytest.mark.parametrize(
    "fault", [exiting(1, errors="Traceback (most recent call last):"), exiting(3), Run("time-out"), exiting(1)]
)
def test_a_fault_of_the_checker_is_shown_with_the_output_that_caused_it(fault):
    def checker(input, output, answer):
        return fault if input.startswith("2") else any_place(input, output, answer)

    finding = find(problem=PLACES, yours=first_place, trusted=first_place, checker=checker)
    assert (finding.result, finding.program, finding.shown.input[0]) == ("unjudged", "checker", "2")
    assert finding.shown.output in ("0\n", "1\n")


def test_a_generator_needs_no_format_and_the_shortest_of_its_failures_is_shown():
    programs = {"yours": from_zero, "trusted": max, "generator": lambda seed: listing([-7] * (9 - seed % 7))}
    assert find(problem=Problem(), **programs).shown.input == "3\n-7 -7 -7\n\n"


@pytest.mark.parametrize("made", ["0\n", "2\n1\n", "", exiting(1)])
def test_a_generator_that_makes_no_valid_input_is_at_fault(made):
    finding = find(yours=max, trusted=max, generator=lambda seed: made)
    assert (finding.result, finding.program) == ("unjudged", "generator")


LARGE = listing([*range(700), -13, *range(700)])


@pytest.mark.parametrize(("most", "is_in_pieces"), [(2000, False), (30, True)])
def test_a_large_failing_test_is_shrunk_even_if_the_trusted_program_cannot_answer_it(most, is_in_pieces):
    finding = shrink(LARGE, yours=lambda a: 10**9 if -13 in a else max(a), trusted=brute_force(most))
    assert (finding.shown.input, "pieces" in said(finding)) == ("1\n-13\n", is_in_pieces)


def test_an_input_to_start_from_must_be_valid_and_may_turn_out_to_pass():
    assert shrink(LARGE, yours=max, trusted=max).result == "pass"
    with pytest.raises(InputError, match="beyond"):
        shrink("0\n", yours=max)


def test_an_input_that_clearly_times_out_is_preferred_to_one_that_only_just_does(monkeypatch):
    def slow(trial):
        seconds = 6 if 250 < len(trial.input.split()) < 400 else 99 * (len(trial.input.split()) > 900)
        return Run("time-out") if seconds > trial.seconds else Run("finished", seconds=seconds)

    short_ladder(monkeypatch, [1, 300, None])
    monkeypatch.setattr(FormatProblem, "shrink", Problem.shrink)
    judge = Judge(FormatProblem(FORMAT), {"yours": Conditions(5)})
    finding = drive(searching()(judge), slow)
    assert (finding.result, len(finding.shown.input.split())) == ("bug", 2001)


def test_slow_programs_are_still_run_on_the_largest_size(monkeypatch):
    log = []
    monkeypatch.setattr("time.monotonic", lambda: len(log))  # Each run takes a second.
    judged(searching(budget=14), log=log, yours=max)
    assert (len(log[-1].input.split()), len(log) <= 21) == (2001, True)


@pytest.mark.parametrize(("least", "result"), [(0, "unjudged"), (5, "bug"), (110, "unchecked")])
def test_the_pages_memory_limit_is_a_bug_only_if_a_short_input_fills_it_and_others_do_not(least, result):
    full = Run("crash", cause=fact("out-of-memory", 512))
    finding = find(yours=lambda a: full if len(a) > least else max(a))
    assert (finding.result, "512" in said(finding)) == (result, True)


@pytest.mark.parametrize(("power", "in_page", "result"), [(1, True, "unchecked"), (2, True, "bug"), (1, False, "bug")])
def test_in_the_page_a_linear_program_that_times_out_on_the_largest_input_gets_a_caveat(
    power, in_page, result, monkeypatch
):
    def timed(trial):
        seconds = 9 * (len(trial.input.split()) / 2000) ** power
        return Run("time-out") if seconds > trial.seconds else Run("finished", seconds=seconds)

    short_ladder(monkeypatch, [100, 700, None])
    monkeypatch.setattr(FormatProblem, "shrink", Problem.shrink)
    conditions = Conditions(5, slowness=(fact("slower-here"),) * in_page)
    judge = Judge(FormatProblem(FORMAT.replace("|a| <= 10^9", "1 <= a <= 9")), {"yours": conditions})
    finding = drive(searching()(judge), timed)
    assert (finding.result, "ran out of time" in said(finding)) == (result, result != "bug")


@pytest.mark.parametrize(("needed", "result"), [(6, "unchecked"), (60, "bug")])
def test_a_large_input_is_a_time_out_only_if_it_clearly_exceeds_the_limit(needed, result):
    trials = []

    def slow_when_large(numbers):
        seconds = needed if len(numbers) > 1500 else 0
        return (
            Run("time-out") if seconds > trials[-1].seconds else Run("finished", f"{max(numbers)}\n", seconds=seconds)
        )

    finding = find(yours=slow_when_large, log=trials)
    assert (finding.result, "took 6.0 s" in said(finding)) == (result, result != "bug")


def test_the_order_of_the_inputs_does_not_depend_on_how_long_they_take(monkeypatch):
    def inputs(seconds_a_run):
        log = []
        monkeypatch.setattr("time.monotonic", lambda: len(log) * seconds_a_run)
        judged(searching(budget=30), log=log, yours=max)
        return [trial.input for trial in log]

    quick, slow = inputs(0.001), inputs(0.6)
    assert (len(quick) > len(slow) > 45, quick[:45]) == (True, slow[:45])


def test_an_endless_search_goes_past_its_plan_and_has_a_pass_to_show_whenever_it_is_stopped(monkeypatch):
    short_ladder(monkeypatch, [3, 4])
    searches, seen, runs = [], [], itertools.count()

    def start(judge):
        searches.append(Search(judge, lambda *_: seen.append(searches[0].so_far), 1e-9))
        return searches[0].find(maker_for(judge, 0, is_endless=True), is_endless=True)

    finding = judged(start, yours=lambda a: max(a) if next(runs) < 50 else exiting(1), trusted=max)
    assert (finding.result, any(each and each.result == "pass" for each in seen)) == ("bug", True)


def test_an_endless_search_ends_when_there_is_no_new_input():
    finding = judged(
        searching(is_endless=True), FormatProblem("n\n1 <= n <= 3"), yours=lambda a: 1, trusted=lambda a: 1
    )
    assert (finding.result, "in 3 inputs" in finding.headline, finding.can_go_on) == ("pass", True, False)
