import pytest

import verdictpad
from tests.support import gallery
from tests.support.calls import run_here
from verdictpad import puzzles
from verdictpad.stress.search import Search


def search(name, program, **settings):
    trials = Search(puzzles.named(name), **{"budget": 600} | settings).trials()
    code = compile(program, "program", "exec")
    try:
        trial = next(trials)
        while True:
            assert verdictpad.solve(name, trial.input).messages == []
            trial = trials.send(run_here(code, trial.input.decode(), trial.seconds))
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize(("name", "mistake"), [(name, each) for name in gallery.WRONG for each in gallery.WRONG[name]])
def test_each_wrong_program_is_caught_and_shrunk(name, mistake):
    program, fault, most_numbers = gallery.WRONG[name][mistake]
    failure = search(name, program).failure
    text = failure.input.decode()
    assert failure.fault == fault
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
    assert search(name, gallery.WRONG[name][mistake][0]).failure.input.decode().split() == smallest.split()


def test_shrinking_does_not_wander_into_another_failure():
    program = gallery.SMOOTH.replace("    for p", "    assert f != 12\n    1 / (f != 11)\n    for p").replace(
        "!= 12", "< 11 or f > 11 or _"
    )
    failure = search("smooth", program).failure
    assert "ZeroDivisionError" in failure.run.errors
    assert failure.input.split()[0] == b"2"  # Alone, 11 fails the assertion instead.


def test_an_endless_loop_is_shrunk():
    failure = search(
        "smooth", gallery.SMOOTH.replace("    for p", "    while f == 13: pass\n    for p"), time_limit=0.4
    ).failure
    assert (failure.fault, failure.input) == ("time-out", b"1\n13\n")


@pytest.mark.parametrize("name", gallery.RIGHT)
def test_a_pass_says_what_was_tried_and_claims_no_proof(name):
    finding = search(name, gallery.RIGHT[name])
    assert finding.failure is None
    assert "largest × 1" in finding.details[0]
    assert "not proof" in finding.details[-1]


def test_a_spent_budget_names_what_was_not_tried():
    finding = search("bo", gallery.BO, budget=1e-9)
    assert finding.headline == "No failure found in 1 input."
    assert "Time ran out before tiny" in finding.details[1]


def test_layout_alone_passes_with_a_warning():
    finding = search("smooth", gallery.SMOOTH.replace("DEFEAT", "Defeat"))
    assert finding.failure is None
    assert "letter case" in finding.details[0]
