"""Contest packages, in a terminal and in the page's request."""

import sys

import pytest

from sitebuild.in_pyodide.rehearsal import Page
from tests.support.calls import cli
from tests.support.packages import ALSO_RIGHT, KATTIS, POLYGON, RIGHT, WRONG_AT_SEVEN, write_package
from verdictpad.format.model import Call
from verdictpad.format.parsing.lines import has_layout, settings_of
from verdictpad.problems.of_format import FormatProblem

PYTHON = ["--", sys.executable, "-S", "-c"]
DEFAULT = KATTIS | {"problem.yaml": "name: Two Parts\n"}


def reply(files):
    page = Page()
    page.ask("problems.openPackage", [(f"p/{name}", text.encode()) for name, text in files.items() if text is not None])
    return page.replies[-1][1]


def opened(files):
    return reply(files)["value"]


def verdicts(package):
    return {each["name"]: each["expected"] for each in package["others"]}


def test_a_kattis_package_becomes_a_problem_and_says_what_was_taken():
    problem = (package := opened(KATTIS))["problem"]
    assert problem["statement"].startswith("# Two Parts\n\nSplit $n$")
    assert "2 <= n <= 50" in problem["format"]
    assert settings_of(problem["format"]).time_limit == 3
    assert [(each["input"], each["answer"]) for each in problem["samples"]] == [("4\n", "2 2\n")]
    assert problem["trusted"] == RIGHT
    assert [path for path, _ in package["tests"]] == [
        f"jury/{name}.{suffix}" for name in ("sample/1", "secret/large/1") for suffix in ("in", "ans")
    ]
    assert verdicts(package) == {"accepted/b.py3": "accepted", "wrong_answer/seven.py": "wrong answer"}
    taken, unused = package["notes"]
    assert all(part in taken for part in ("2 tests", "accepted/a.py", "range.ctd", "2 other submissions"))
    assert "C.java" in unused


def test_a_polygon_package_is_read_by_its_description():
    problem = (package := opened(POLYGON))["problem"]
    assert ([each["name"] for each in problem["samples"]], problem["trusted"]) == (["02"], RIGHT)
    assert settings_of(problem["format"]).time_limit == 1.5
    assert verdicts(package) == {"seven.py": "wrong answer", "b.py": "accepted"}
    assert "1 of the tests" in package["notes"][1]


def test_the_later_versions_keys_and_folders_are_read():
    files = {name: text for name, text in KATTIS.items() if name.startswith(("data", "submissions"))} | {
        "problem.yaml": "problem_format_version: 2025-09\nname: {no: To deler}\nlimits: {time_limit: 2.5}\n"
        "constants: {most: {value: 50, tex: fifty}}",
        "statement/problem.no.md": "## Input\nAn integer $n$ with $2 \\le n \\le {{most}}$, or {{most.tex}}. {{other}}",
        "output_validator/check.py": "MOST = {{most}}",
        "input_validators/range.py": "",
        "data/testdata.yaml": "output_validator_args: [two words, '#', 1e-6, s]",
        "data/sample/test_group.yaml": "input_validator_args: {range: [--most, '{{most}}'], other: [x]}",
        "submissions/submissions.yaml": "accepted/{b,c}.py3: {model_solution: true}\n"
        "wrong_answer: {required: [WA, TLE]}",
        "submissions/accepted/slow.py": "# @EXPECTED_RESULTS@: CORRECT, TIMELIMIT",
    }
    problem = (package := opened(files))["problem"]
    assert problem["statement"] == "# To deler\n\n## Input\nAn integer $n$ with $2 \\le n \\le 50$, or fifty. {{other}}"
    assert (problem["checker"], problem["trusted"]) == ("MOST = 50", ALSO_RIGHT)
    found = settings_of(problem["format"])
    assert (found.time_limit, found.validator) == (2.5, Call(True, ("--most", "50")))
    assert found.checker == Call(True, ("two words", "#", "1e-6", "s"))
    assert verdicts(package) == {
        "accepted/a.py": "accepted",
        "accepted/slow.py": "accepted or time limit exceeded",
        "wrong_answer/seven.py": "wrong answer or time limit exceeded",
    }


@pytest.mark.parametrize(
    ("flags", "right", "wrong"),
    [
        ("", "yes\n\n100.0", "Yes 100.00"),
        ("case_sensitive", "Yes  100.0", "yes 100.0"),
        ("space_change_sensitive", "YES 100.0", "Yes  100.0"),
        ("float_tolerance 1e-2", "Yes 101", "Yes 102"),
        ("float_absolute_tolerance 1e-2", "Yes 1.0001e2", "Yes 100.1"),
    ],
)
def test_the_default_output_validator_follows_its_flags(tmp_path, flags, right, wrong):
    files = {"problem.yaml": f"validator_flags: {flags}", "data/secret/1.in": "1\n", "data/secret/1.ans": "Yes 100.0\n"}
    path = write_package(tmp_path / "p", files)
    assert [cli("run", path, "--strict", *PYTHON, f"print({output!r})")[0] for output in (right, wrong)] == [0, 1]


@pytest.mark.parametrize("name", ["p", "p.zip"])
@pytest.mark.parametrize("files", [KATTIS, POLYGON], ids=["kattis", "polygon"])
def test_run_and_stress_use_a_packages_own_programs(tmp_path, files, name):
    path = write_package(tmp_path / name, files)
    code, table, _ = cli("run", path, *PYTHON, ALSO_RIGHT)
    assert (code, table.count(" match ")) == (0, 2)
    code, input, report = cli("stress", path, *PYTHON, WRONG_AT_SEVEN)
    assert (code, input) == (1, "7\n")
    assert "\nWrong answer." in report
    assert ("The checker says: the parts are amiss" in report) == (files is KATTIS)


def test_an_input_that_the_packages_validator_refuses_catches_nobody(tmp_path):
    path = write_package(tmp_path / "p", KATTIS | {"format.txt": "n\n12 <= n <= 14", "data/sample/1.in": "12\n"})
    write_package(path, {"data/sample/1.ans": "6 6\n", "data/secret/large/1.in": "14\n"})
    code, input, report = cli("stress", path, "--budget", 2, *PYTHON, WRONG_AT_SEVEN.replace("7", "13"))
    assert (code, input) == (0, "")
    assert "format.txt" in report


def test_a_kattis_validator_accepts_only_with_42(tmp_path):
    path = write_package(tmp_path / "p", KATTIS | {"input_validators/range.ctd": None, "input_validators/v.py": "pass"})
    code, _, report = cli("stress", path, *PYTHON, RIGHT)
    assert code == 2
    assert "exit code 42 to accept" in report


def test_run_needs_no_format_and_polygons_tests_need_nothing_else(tmp_path):
    tests = {name: text for name, text in POLYGON.items() if name.startswith("tests/")}
    assert cli("run", write_package(tmp_path / "p", tests), *PYTHON, "n = int(input()) // 2; print(n, n)")[0] == 0
    assert opened(tests) is None  # The page adds these to the open problem.


def test_a_draft_is_made_again_with_a_test_that_it_refuses():
    files = KATTIS | {"data/secret/odd.in": f"60{' ' * 5000}\n", "data/secret/odd.ans": "30 30\n"}
    assert not FormatProblem(opened(files)["problem"]["format"]).refusal("60")


def test_drafting_again_keeps_the_packages_rules():
    problem = opened(KATTIS | {"input_validators/Promises.java": ""})["problem"]
    again = Page().ask("statements.draft", problem["statement"], problem["samples"], problem["format"])["format"]
    assert has_layout(again)
    assert settings_of(again) == settings_of(problem["format"])


def test_a_format_that_refuses_a_jurys_test_is_not_used_and_the_test_still_counts(tmp_path):
    files = KATTIS | {"data/secret/odd.in": f"60{' ' * 30_000}\n", "data/secret/odd.ans": "30 30\n"}
    package = opened(files)
    assert not has_layout(package["problem"]["format"])
    assert "# 2 <= n <= 50" in package["problem"]["format"]
    assert "refuses the test secret/odd" in package["notes"][-1]
    code, table, _ = cli("run", write_package(tmp_path / "p", files), *PYTHON, WRONG_AT_SEVEN.replace("7", "60"))
    assert (code, table.split()[:2]) == (1, ["secret/odd", "differ"])


def test_a_long_test_may_exceed_a_bound_that_was_only_assumed():
    files = KATTIS | {"data/secret/odd.in": f"6000{' ' * 30_000}\n", "data/secret/odd.ans": "3000 3000\n"}
    statement = next(path for path in files if path.endswith(".tex"))
    files[statement] = "\\section*{Input}\nOne integer $n$."
    assert "assumed n" in settings_of(text := opened(files)["problem"]["format"]).checks[0]
    assert has_layout(text)


def test_a_test_too_large_to_try_the_format_on_reaches_the_program_as_it_is(tmp_path):
    files = DEFAULT | {"data/secret/odd.in": f"x{' ' * 10**6}\n", "data/secret/odd.ans": "1000002"}
    files["submissions/accepted/a.py"] = "print(2, 2)"
    program = "n = open(0).read(); print(*([int(n) // 2] * 2 if len(n) < 9 else [len(n)]))"
    path = write_package(tmp_path / "p", files)
    assert has_layout(opened(files)["problem"]["format"])
    assert cli("run", path, *PYTHON, program)[0] == cli("run", path, path / "data/secret", *PYTHON, program)[0] == 0


@pytest.mark.parametrize(
    "change",
    [
        {"output_validators/parts/parts.py": None, "output_validators/Parts.java": ""},
        {"output_validators/parts/build": "#!/bin/sh"},
        {"output_validators/second.py": ""},
        {"output_validators/parts/parts.py": None, "output_validators/parts/parts.cpp": '#include "gone.h"'},
        {"data/secret/testdata.yaml": "output_validator_flags: more"},
    ],
)
def test_without_the_jurys_checker_another_answer_is_only_unconfirmed(tmp_path, change):
    code, table, notes = cli("run", write_package(tmp_path / "p", KATTIS | change), *PYTHON, ALSO_RIGHT)
    assert (code, [line.split()[1] for line in table.splitlines()[:2]]) == (1, ["unconfirmed"] * 2)
    assert "Not used: " in notes


def test_one_validator_of_two_does_not_confirm_a_failure(tmp_path):
    path = write_package(tmp_path / "p", KATTIS | {"input_validators/Promises.java": ""})
    code, input, report = cli("stress", path, *PYTHON, WRONG_AT_SEVEN)
    assert (code, input) == (1, "7\n")
    assert "\nUnconfirmed" in report


def test_headers_are_put_in_place_once_and_only_from_the_package():
    source = '#include "a.h"\n#include "../../lib/b.h"\n#include "stdio.h"\n#ifdef X\n#include "/etc/x.h"\n#endif\n'
    files = {
        "output_validators/parts/parts.py": None,
        "output_validators/parts/parts.cpp": source,
        "output_validators/parts/a.h": '#pragma once\n#include "a.h"\n#include "../../lib/b.h"\nint a;',
    }
    checker = opened(KATTIS | files | {"lib/b.h": "int b;"})["problem"]["checker"]
    assert " ".join(checker.split()) == 'int b; int a; #include "stdio.h" #ifdef X #include "/etc/x.h" #endif'


def test_python_2_is_left_out_and_not_blamed():
    package = opened(KATTIS | {"submissions/accepted/old.py": "print 1", "submissions/accepted/raw.py": "raw_input()"})
    assert len(package["others"]) == 2
    assert "raw.py (it is not Python 3)" in package["notes"][-1]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (KATTIS | {"problem.yaml": "validation: custom interactive"}, "is interactive"),
        (KATTIS | {"problem.yaml": "type: [scoring, multi-pass]"}, "is multi-pass"),
        (KATTIS | {"problem.yaml": "type: submit-answer"}, "takes answers"),
        (KATTIS | {"data/sample/1.yaml": "args: [x]"}, "arguments or files"),
        (KATTIS | {"problem.yaml": "name: a\nlimits: [1"}, "problem.yaml, line 2"),
        (KATTIS | {"problem.yaml": "validator_flags: float_tolerance much"}, "tolerance"),
        (KATTIS | {"data/testdata.yaml": 'output_validator_args: ["a\\nn"]'}, "line break"),
        (POLYGON | {"problem.xml": "<problem><assets><interactor/></assets></problem>"}, "is interactive"),
        (POLYGON | {"problem.xml": "<problem>"}, "problem.xml: no element found: line 1"),
        ({"a/problem.yaml": "", "b/problem.yaml": ""}, "several problems"),
        ({"problem.yaml": ""}, "neither tests nor a statement"),
    ],
)
def test_what_cannot_be_judged_is_refused_with_its_reason(tmp_path, files, reason):
    code, output, errors = cli("run", write_package(tmp_path / "p.zip", files), *PYTHON, RIGHT)
    assert (code, output) == (2, "")
    assert reason in errors


def test_links_are_followed_only_within_the_package(tmp_path):
    path = write_package(tmp_path / "p", KATTIS)
    outside = write_package(tmp_path / "outside", {"1.in": "9\n", "1.ans": "1 8\n"})
    for name, target in {
        "in.in": "large/1.in",
        "in.ans": "large/1.ans",
        "out.in": outside / "1.in",
        "far": outside,
    }.items():
        (path / "data/secret" / name).symlink_to(target)
    _, table, notes = cli("run", path, *PYTHON, RIGHT)
    assert [line.split()[0] for line in table.splitlines()[:-1]] == ["sample/1", "secret/in", "secret/large/1"]
    assert "data/secret/out.in (it is a link that leads out of the package)" in notes


def test_only_the_commands_that_run_programs_run_a_packages(tmp_path):
    trace = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    path = write_package(
        tmp_path / "p", {name: trace + text if ".py" in name else text for name, text in KATTIS.items()}
    )
    assert cli("generate", path)[0] == cli("validate", path, stdin=b"5\n")[0] == 0
    assert "checker: kattis amiss" in cli("draft", path)[1]
    assert not (tmp_path / "ran").exists()
    assert cli("solve", path, stdin=b"5")[:2] == (0, "1 4\n")
    assert (tmp_path / "ran").exists()


@pytest.mark.slow
def test_c_and_cpp_are_compiled_under_names_of_our_own(tmp_path):
    name = "submissions/accepted/$(x) `y`;.cpp"
    source = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d 1\\n", n - 1); }'
    assert cli("solve", write_package(tmp_path / "p.zip", KATTIS | {name: source}), stdin=b"5")[:2] == (0, "4 1\n")
    code, _, errors = cli("solve", write_package(tmp_path / "q.zip", KATTIS | {name: "int main() { x; }"}), stdin=b"5")
    assert code == 2
    assert "does not compile" in errors
    assert "--trusted" in errors
