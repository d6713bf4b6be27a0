"""Run, through the page's requests."""

import pytest

from sitebuild.in_pyodide.rehearsal import Page
from tests.support.problems import FORMAT

SAMPLES = [{"name": "first", "input": "1 4", "answer": "4"}, {"name": "second", "input": "2 -1 -2", "answer": "-1"}]
SEARCH = {"seed": "0", "own": [], "sources": []}


def ask(request, problem, *arguments, **programs):
    """The finding, and each input that your program got. A program is a function from an input to its output."""
    page, inputs = Page(), []
    step = page.ask(request, problem, {role: {"timeLimit": 5} for role in programs}, *arguments)
    while step and not step["finding"]:
        inputs += [trial["input"] for trial in step["trials"] if trial["program"] == "yours"]
        runs = [programs[trial["program"]](trial["input"]) for trial in step["trials"]]
        runs = [run if isinstance(run, dict) else {"ending": "finished", "output": f"{run}\n"} for run in runs]
        step = page.ask("judging.resume", runs)
    return step["finding"] if step else page.replies[-1][1]["problem"], inputs


def largest(text):
    return max(map(int, text.split()[1:]))


def from_zero(text):
    return max(0, largest(text))


def victory(text):
    return "\n".join(["VICTORY"] * int(text.split()[0]))


def texts(format="", samples=(), kept=()):
    return {"format": format, "samples": samples, "kept": kept}


def test_a_puzzles_program_gets_the_judges_layout_and_a_failure_has_its_facts():
    finding, inputs = ask("judging.run", "smooth", b"Input:\r\n2   6 7", None, yours=victory)
    shown = finding["shown"]
    assert (finding["result"], inputs[0]) == ("bug", "2\n6\n7\n")
    assert (shown["expected"], shown["output"], shown["query"]) == ("VICTORY\nDEFEAT\n", "VICTORY\nVICTORY\n", 2)
    assert shown["difference"]["output"] == {"line": 2, "column": 1, "length": 7}


def test_with_no_input_a_puzzles_sample_is_run():
    assert (
        ask("judging.run", "smooth", b" \n", None, yours=victory)[1][:1]
        == ask("judging.find", "smooth", SEARCH, yours=victory)[1][:1]
    )


@pytest.mark.parametrize(("problem", "text"), [("smooth", b"1 0"), (texts(FORMAT), b"1 -2000000000")])
def test_a_failure_beyond_the_limits_is_no_bug(problem, text):
    finding, _ = ask("judging.run", problem, text, None, yours=lambda _: {"ending": "crash"})
    assert (finding["result"], "limits" in finding["headline"]) == ("unjudged", True)


@pytest.mark.parametrize(("judges", "allowed"), [(1, 5), (2, 5), (6, 15)])
def test_the_page_allows_more_time_than_the_judge_does(judges, allowed):
    step = Page().ask("judging.run", texts(f"time limit: {judges} s"), {"yours": {"timeLimit": 5}}, b"1 4", None)
    assert [trial["seconds"] for trial in step["trials"]] == [allowed]


def test_an_input_that_cannot_be_read_is_an_error_with_its_place():
    problem, inputs = ask("judging.run", "smooth", b"2\n6 x", None, yours=victory)
    assert (problem["messages"][-1]["place"]["line"], inputs) == (2, [])


def test_a_set_shows_the_programs_results_and_not_its_answer_files():
    files = [("1.in", b"1 6"), ("2.in", b"1 7"), ("2.ans", b"DEFEAT"), ("3.in", b"1")]
    finding, _ = ask("judging.runSet", "smooth", files, yours=victory)
    assert [(row["name"], row["result"]) for row in finding["tests"]] == [
        ("2", "bug"),
        ("3", "unjudged"),
        ("1", "pass"),
    ]
    assert (finding["result"], finding["shown"]["input"]) == ("bug", "1\n7\n")
    page = Page()
    assert page.ask("sets.open", files, finding["tests"][0]["key"])["output"] is None
    assert page.written == b"1 7"


@pytest.mark.parametrize(
    ("outputs", "result"),
    [
        ({"mine/1.txt": b"0", "tests/1.out": b"-3"}, "bug"),
        ({"alice/1.out": b"0", "tests/1.out": b"-3"}, "bug"),
        ({"tests/1.fast.out": b"0", "tests/1.out": b"-3"}, "bug"),
        ({"tests/1.out": b"0", "zoo/1.ans": b"-3"}, "bug"),
        ({"mine/1.txt": b"0"}, "unchecked"),
        ({"tests/my_answer_1.txt": b"0"}, "unchecked"),
    ],
)
def test_a_programs_own_saved_output_is_not_taken_for_a_tests_answer(outputs, result):
    files = [(f"set/{path}", data) for path, data in {"tests/1.in": b"1 -3", **outputs}.items()]
    assert ask("judging.runSet", texts(FORMAT), files, yours=from_zero)[0]["result"] == result


def test_a_folders_name_does_not_make_its_answers_a_programs_outputs():
    files = [("set/my-tests/1.in", b"1 -3"), ("set/my-tests/1.out", b"-3")]
    assert ask("judging.runSet", texts(FORMAT), files, yours=from_zero)[0]["result"] == "bug"


def test_a_program_that_does_not_compile_is_told_once_for_a_whole_set():
    broken = {"ending": "uncompiled", "hasRead": False, "cause": {"code": "compiler-error", "arguments": ["no"]}}
    finding, inputs = ask("judging.runSet", "smooth", [("1.in", b"1 6"), ("2.in", b"1 7")], yours=lambda _: broken)
    assert (finding["result"], finding["tests"], len(inputs)) == ("unstarted", [], 1)


@pytest.mark.parametrize(
    ("expected", "helpers", "result"),
    [(None, {}, "unchecked"), (b"-3", {}, "bug"), (b"0", {}, "pass"), (None, {"trusted": largest}, "bug")],
)
def test_a_program_and_an_input_are_enough_to_run(expected, helpers, result):
    finding, _ = ask("judging.run", texts(), b"1 -3", expected, yours=from_zero, **helpers)
    assert (finding["result"], finding["shown"]["output"], bool(finding["unchecked"])) == (
        result,
        "0\n",
        result != "bug",
    )


def test_samples_and_kept_tests_are_all_run_and_one_that_the_format_refuses_is_set_aside():
    kept = [{"name": "old", "input": "0", "answer": "0"}, {"name": "new", "input": "1 9", "answer": "stale"}]
    finding, inputs = ask("judging.run", texts(FORMAT, SAMPLES, kept), b"1 4", None, yours=from_zero, trusted=largest)
    rows = [(row["name"], row["result"]) for row in finding["tests"]]
    assert rows == [("second", "bug"), ("first", "pass"), ("new", "pass"), ("old", "unchecked")]
    assert inputs == ["1\n4\n", "2\n-1 -2\n", "1\n9\n"]


@pytest.mark.parametrize("format", ["n\na[m]", FORMAT.replace("10^9", "1")])
def test_a_format_that_is_wrong_stops_a_search_but_not_run(format):
    assert ask("judging.run", texts(format, SAMPLES), None, None, yours=from_zero)[0]["result"] == "bug"
    assert (
        ask("judging.run", texts(format, SAMPLES), b"1 1", None, yours=largest, trusted=largest)[0]["result"] == "pass"
    )
    assert "format" in ask("judging.find", texts(format, SAMPLES), SEARCH, yours=from_zero)[0]["messages"][0]["text"]
