"""Check all, and the tests of a link for a class."""

import csv
import io
import random
from collections import Counter
from itertools import combinations

import pytest

from sitebuild.in_pyodide.rehearsal import Page
from tests.support.problems import FORMAT, SAMPLE, exiting, judged, said, searching, short_ladder
from tests.support.sets import zipped
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Input, Sample
from verdictpad.stress.classroom import Classroom
from verdictpad.stress.cover import smallest_cover
from verdictpad.stress.handout import handout
from verdictpad.stress.making import maker_for
from verdictpad.stress.trial import Conditions, Run


@pytest.fixture(autouse=True)
def _fewer_inputs(monkeypatch):
    short_ladder(monkeypatch)


def check_all(programs, log=None, problem=None, expected=None, **helpers):
    """The classroom, and each program's finding."""
    findings, turn = {}, []

    def start(judge):
        room = Classroom(
            judge, lambda *_: None, expected or [""] * len(programs), judge.problem.known_inputs, maker_for(judge, 0)
        )
        while (index := room.next_turn()) is not None:
            turn[:] = [index]
            findings[index] = yield from room.take_turn(index, Conditions(5))
        return room

    room = judged(start, problem, log, yours=lambda numbers: programs[turn[0]](numbers), **({"trusted": max} | helpers))
    return room, [findings[index] for index in range(len(programs))]


def test_a_trusted_program_that_an_accepted_one_disputes_convicts_nobody():
    """Here the trusted program is the wrong one. Only a failure on the jury's own test is sure."""
    _, findings = check_all([max, min, max], expected=["wrong answer", "wrong answer", "accepted"], trusted=from_zero)
    assert [each.result for each in findings] == ["unconfirmed", "bug", "unconfirmed"]
    assert findings[1].shown.input == "3\n1 5 2\n"


def test_an_accepted_programs_time_out_is_unconfirmed_even_on_a_jurys_test():
    _, findings = check_all([lambda _: Run("time-out")] * 2, expected=["accepted", "time limit exceeded"])
    assert [each.result for each in findings] == ["unconfirmed", "bug"]


def test_an_accepted_programs_crash_on_a_new_input_is_unconfirmed():
    def fragile(numbers):
        return Run("crash") if len(numbers) == 1 else max(numbers)

    _, findings = check_all([fragile, fragile], expected=["accepted or time limit exceeded", "partially accepted"])
    assert [each.result for each in findings] == ["unconfirmed", "bug"]


def from_zero(numbers):
    return max(0, *numbers)


def first_three(numbers):
    return max(numbers[:3])


def hangs(numbers):
    return Run("time-out") if len(numbers) > 1 else numbers[0]


CLASS = [
    max,
    from_zero,
    first_three,
    hangs,
    lambda a: max([0, *a]),
    lambda a: Run("uncompiled", has_read=False),
    from_zero,
]


def test_each_program_gets_its_finding_and_those_with_the_same_mistake_stand_together():
    room, findings = check_all(CLASS)
    assert [each.result for each in findings] == ["pass", "bug", "bug", "bug", "bug", "unstarted", "bug"]
    assert [findings[index].shown.input for index in (1, 4, 6, 2)] == [*["1\n-1\n"] * 3, "4\n0 0 0 1\n"]
    assert room.groups() == [[1, 4, 6], [2], [3], [5], [0]]


def test_each_input_is_answered_once():
    check_all([max, from_zero, max, max], log := [])
    asked = Counter(trial.input for trial in log if trial.program == "trusted" and not trial.is_repeat)
    assert (len(asked) > 80, max(asked.values())) == (True, 1)


def test_an_input_that_fails_a_later_program_is_tried_on_an_earlier_one():
    def rare(numbers):
        return 0 if numbers == [-1] * 17 else max(numbers)

    def broad(numbers):
        return from_zero(numbers) if len(numbers) >= 17 else max(numbers)

    assert check_all([rare])[1][0].result == "pass"
    assert [each.result for each in check_all([rare, broad])[1]] == ["bug", "bug"]


def test_a_trusted_program_that_fails_the_sample_judges_nobody():
    assert {each.result for each in check_all([max, min, from_zero], trusted=min)[1]} == {"unjudged"}


def test_the_fewest_tests_catch_every_wrong_program():
    programs = [from_zero, first_three, lambda a: exiting(1) if len(a) > 2 else max(a)]
    fewest, others = check_all(programs)[0].catches()
    assert [(each.input.text, each.answer) for each in fewest] == [("1\n-1\n", "-1\n"), ("4\n0 0 0 1\n", "1\n")]
    assert [each.input.text for each in others] == ["3\n0 0 0\n"]


@pytest.mark.parametrize("seed", range(20))
def test_a_cover_is_as_small_as_any(seed):
    dice = random.Random(seed)
    sets = {str(key): frozenset(dice.sample(range(12), dice.randint(1, 5))) for key in range(9)}

    def union(keys):
        return set().union(*(sets[key] for key in keys))

    cover = smallest_cover(sets)
    assert union(cover) == union(sets)
    assert all(union(keys) != union(sets) for keys in combinations(sets, len(cover) - 1))


def test_a_cover_of_very_many_sets_is_still_a_cover():
    assert len(smallest_cover({str(key): frozenset([key]) for key in range(200)})) == 200


def test_a_name_or_an_output_stays_text_in_a_spreadsheet():
    cells = ["=1+1.py", "-1", " @x", 'a,"b"\n2', "é.cpp"]
    (page := Page()).ask("classes.asCsv", [cells])
    rows = list(csv.reader(io.StringIO(page.written.decode("utf-8-sig"), newline="")))
    assert rows == [["'=1+1.py", "'-1", "' @x", 'a,"b"\n2', "é.cpp"]]


PROMISE = "# check: not used: One is positive.\n"


def hand_out(extra="", catches=(), **helpers):
    def start(judge):
        return handout(judge, [Input(text, standing="valid") for text in catches], maker_for(judge, 0), lambda *_: None)

    return judged(start, FormatProblem(FORMAT + extra, [SAMPLE]), trusted=max, **helpers)


def student(program, given):
    problem = FormatProblem(given.format, [SAMPLE])
    problem.class_tests = given.tests
    return judged(searching(), problem, yours=program)


def test_a_class_gets_small_answered_tests_with_the_catches_first_and_a_pass_rests_on_them():
    given = hand_out(catches=["2\n7 7\n"])
    assert given.tests[0] == Sample("Class test 1", "2\n7 7\n", "7\n")
    assert len(given.tests) > 25
    assert all(len(it.input) < 1000 and int(it.answer) == max(map(int, it.input.split()[1:])) for it in given.tests)
    finding = student(max, given)
    assert (finding.result, f"rests on the {len(given.tests)} small tests" in said(finding)) == ("pass", True)
    assert (student(from_zero, given).result, student(from_zero, given).shown.input.split()[0]) == ("bug", "1")


def test_a_coachs_doubt_goes_with_the_link_unless_a_validator_has_settled_it():
    assert student(from_zero, hand_out(PROMISE)).result == "unconfirmed"
    given = hand_out(PROMISE, validator=lambda a: max(a) > 0 or exiting(1))
    assert (given.format, student(from_zero, given).result, student(first_three, given).result) == (
        FORMAT,
        "pass",
        "bug",
    )


def test_programs_are_taken_from_a_zip_by_their_names_whatever_else_it_holds():
    files = {
        "7b/ann/a.CPP": "x",
        "7b/bob.py": "é".encode("utf-16"),
        "7b/c.java": "",
        "7b/1.in": "",
        "__MACOSX/7b/._bob.py": "",
    }
    programs = Page().ask("classes.open", [("class.zip", zipped(files))], [])
    assert [tuple(each.values())[:3] for each in programs] == [
        ("ann/a.CPP", "x", "cpp"),
        ("bob.py", "é", "python"),
        ("c.java", "", "other"),
    ]


@pytest.mark.parametrize(
    ("files", "present", "words"),
    [
        ([("1.in", b"")], [], "no program"),
        ([("a.py", b"")], list(map(str, range(200))), "201 programs"),
        ([("a.c", b" " * 2**21)], [], "a.c"),
    ],
)
def test_programs_that_cannot_be_opened_get_the_cause(files, present, words):
    (page := Page()).ask("classes.open", files, present)
    assert words in page.replies[-1][1]["problem"]["messages"][-1]["text"]
