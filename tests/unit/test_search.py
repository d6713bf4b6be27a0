import itertools

import pytest

import verdictpad
from tests.support import gallery
from tests.support.calls import run_here
from tests.support.problems import searching
from verdictpad import puzzles
from verdictpad.problems.of_puzzle import PuzzleProblem
from verdictpad.stress.facts import fact
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Conditions, Run, drive


def find(name, run_one, first=(), excuses=(), budget=600):
    judge = Judge(PuzzleProblem(puzzles.named(name)), {"yours": Conditions(5, excuses=excuses)})
    return drive(searching(first, budget)(judge), run_one)


def search(name, program, **settings):
    code = compile(program, "program", "exec")

    def run_one(trial):
        assert verdictpad.solve(name, trial.input).messages == []
        return run_here(code, trial.input, trial.seconds)

    return find(name, run_one, **settings)


@pytest.mark.parametrize(("name", "mistake"), [(name, each) for name in gallery.WRONG for each in gallery.WRONG[name]])
def test_each_wrong_program_is_caught_and_shrunk(name, mistake):
    program, fault, most_numbers = gallery.WRONG[name][mistake]
    finding = search(name, program)
    text = finding.shown.input
    assert fault in finding.headline.lower()
    assert len(text.split()) <= most_numbers
    assert run_here(program, text).output != run_here(gallery.RIGHT[name], text).output


@pytest.mark.parametrize(
    ("name", "mistake", "smallest"),
    [
        ("risk", "state left from the last case", "2 1 1 0 1 0 0 1 0 0 1 1 0"),
        ("bo", "a stuck knight loses", "1 3 2 2"),
        ("bo", "a table one short", "1 1 2 1000"),
        ("smooth", "only 7, 11 and 13 spoil", "1 17"),
        ("smooth", "a sieve too short", "1 100000"),
    ],
)
def test_shrinking_reaches_the_very_smallest(name, mistake, smallest):
    assert search(name, gallery.WRONG[name][mistake][0]).shown.input.split() == smallest.split()


def test_shrinking_does_not_wander_into_another_failure():
    program = gallery.SMOOTH.replace("    for p", "    assert f != 12\n    1 / (f != 11)\n    for p").replace(
        "!= 12", "< 11 or f > 11 or _"
    )
    finding = search("smooth", program)
    assert "ZeroDivisionError" in finding.errors
    assert finding.shown.input.split()[0] == "2"  # Alone, 11 fails the assertion instead.


def test_a_pass_says_what_was_tried_and_claims_no_proof():
    finding = search("smooth", gallery.SMOOTH)
    assert (finding.result, finding.shown) == ("pass", None)
    assert "largest × 1" in finding.details[0]
    assert "not proof" in finding.lead[-1]


def test_a_spent_budget_names_what_was_not_tried():
    finding = search("bo", gallery.BO, budget=1e-9)
    assert finding.details[0] == "Tried sample × 1 and largest × 1."
    assert "Time ran out before tiny" in finding.lead[0]


def test_spacing_alone_passes_with_a_warning():
    finding = search("smooth", gallery.SMOOTH.replace("DEFEAT", " DEFEAT"))
    assert (finding.result, finding.shown, "spaces" in finding.headline) == ("layout", None, True)


def test_the_wrong_letter_case_is_a_wrong_answer():
    finding = search("smooth", gallery.SMOOTH.replace("DEFEAT", "Defeat"))
    assert (finding.result, finding.shown.input) == ("bug", "1\n7\n")
    assert (finding.reason, "letter case" in finding.shown.difference.text) == ("letter case", True)


def test_a_case_that_fails_only_after_another_is_said_to_pass_alone():
    finding = search("risk", gallery.WRONG["risk"]["state left from the last case"][0])
    assert finding.lead[0].startswith("Case 2 of 2 is the first that fails. It passes alone")


def scripted(behave, **settings):
    """Searches Smooth!. `behave` is given the values of F, the trial and a right run, and returns a run or None."""

    def run_one(trial):
        values = list(map(int, trial.input.split()[1:]))
        right = Run("finished", "".join("DEFEAT\n" if 30**60 % f else "VICTORY\n" for f in values))
        return behave(values, trial, right) or right

    return find("smooth", run_one, **settings)


@pytest.mark.parametrize("seconds", [0.1, 4.5])
def test_a_pass_says_if_it_was_slow(seconds):
    finding = scripted(lambda values, trial, right: Run("finished", right.output, seconds=seconds))
    assert (finding.result, "slowest run took 4.5 s" in finding.lead[0]) == ("pass", seconds > 1)


def test_a_hang_is_shrunk_and_keeps_what_was_printed():
    finding = scripted(lambda values, trial, right: 13 in values and Run("time-out", "so far" * trial.unbuffered))
    assert (finding.shown.input, finding.shown.output) == ("1\n13\n", "so far")
    assert finding.shown.query is None


def test_a_slow_input_is_not_taken_for_one_that_hangs():
    finding = scripted(lambda values, trial, right: max(values) > trial.seconds * 100 and Run("time-out"))
    assert finding.shown.input == "1\n751\n"  # It runs half as long again as the limit.
    assert "comes and goes" not in str(finding.lead)


def test_a_failure_that_comes_and_goes_is_called_so():
    runs = itertools.count()
    finding = scripted(lambda values, trial, right: 7 in values and next(runs) % 2 == 0 and Run("crash"))
    assert finding.result == "bug"
    assert "comes and goes" in finding.lead[-1]


def test_a_real_bug_is_preferred_to_a_limit_of_the_browsers():
    def behave(values, trial, right):
        return Run("unsupported") if values == [*range(1, 11)] else 17 in values and Run("crash")

    finding = scripted(behave)
    assert (finding.result, finding.shown.input) == ("bug", "1\n17\n")


@pytest.mark.parametrize(("least", "result"), [(7, "bug"), (10**5, "unjudged")])
def test_a_stack_overflow_is_a_bug_only_on_a_tiny_input(least, result):
    finding = scripted(lambda values, trial, right: max(values) >= least and Run("too deep"))
    assert (finding.result, finding.shown.input) == (result, f"1\n{least}\n")


@pytest.mark.parametrize(("has_read", "result"), [(True, "bug"), (False, "unjudged")])
def test_a_stack_overflow_on_every_input_is_a_bug_once_the_input_is_read(has_read, result):
    depths = itertools.count(30_000)
    finding = scripted(lambda *_: Run("too deep", cause=fact("stack-depth", next(depths)), has_read=has_read))
    assert finding.result == result
    assert "about 300" in finding.lead[0]
    assert "comes and goes" not in str(finding.lead)


@pytest.mark.parametrize("budget", [600, 1e-9])
def test_an_input_is_called_nothing_special_only_if_shrinking_was_finished(budget):
    finding = scripted(lambda *_: Run("crash"), budget=budget)
    assert ("nothing special" in str(finding.lead)) == (budget > 1)


def test_one_failing_input_is_not_called_every_input():
    assert "nothing special" not in str(scripted(lambda *_: Run("crash"), first=["1 1"]).lead)


def test_a_doubt_keeps_the_input_and_withholds_the_blame():
    finding = scripted(
        lambda values, trial, right: 7 in values and Run("finished", "?"),
        excuses=[fact("compiler-error", "Narrow types.")],
    )
    assert (finding.result, finding.shown.input) == ("unjudged", "1\n7\n")
    assert "Narrow types." in finding.lead


def test_a_suspect_that_every_passing_run_has_too_is_not_the_likely_cause():
    harmless, guilty = fact("compiler-error", "a hash overflows", line=3), fact("compiler-error", "F overflows", line=9)

    def behave(values, trial, right):
        fails = max(values) > 2**31
        return Run("finished", "" if fails else right.output, suspects=(harmless, guilty)[: 1 + fails])

    finding = scripted(behave)
    assert finding.line == 9
    assert finding.lead[-2:] == ["Likely cause at line 9: F overflows.", "Warning at line 3: a hash overflows."]


def test_a_failure_with_a_doubt_of_its_own_gives_way_to_one_without():
    def behave(values, trial, right):
        excused = Run("finished", "?", excuses=(fact("compiler-error", "Narrow types."),))
        return excused if values == [*range(1, 11)] else 17 in values and Run("finished", "?")

    finding = scripted(behave)
    assert (finding.result, finding.shown.input) == ("bug", "1\n17\n")


def test_the_visitors_own_inputs_are_tried_first_if_they_are_within_the_limits():
    def behave(values, trial, right):
        return {0, 123_456_789}.intersection(values) and Run("crash")

    finding = scripted(behave, first=["", "1 0", "oops", "2  5  123456789"])
    assert (finding.result, finding.shown.input) == ("bug", "1\n123456789\n")


@pytest.mark.parametrize("wrong_on", [1, 10**6])
def test_only_a_program_that_fails_the_sample_is_pointed_to_any_problem(wrong_on):
    finding = scripted(lambda values, trial, right: max(values) >= wrong_on and Run("crash"))
    assert finding.fails_sample == ("Any problem" in str(finding.unchecked)) == (wrong_on == 1)


def test_using_up_the_memory_on_one_small_value_is_a_bug_even_if_the_first_inputs_all_have_it():
    runs = itertools.count()
    full = Run("crash", cause=fact("out-of-memory", 512))
    finding = scripted(lambda values, trial, right: (next(runs) < 3 or 7 in values) and full, first=["2 6 7"])
    assert (finding.result, finding.shown.input) == ("bug", "1\n7\n")
