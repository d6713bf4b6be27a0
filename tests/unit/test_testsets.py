"""Checking a set of tests, through the terminal and through the page's requests."""

import json
import os
import zipfile
from pathlib import Path
from unittest import mock

import pytest

from sitebuild.in_pyodide.rehearsal import Page
from tests.support.calls import cli
from tests.support.sets import INPUT, JSON_TESTS, RIGHT, WRONG, write_folder, zipped
from verdictpad.checking import files as set_files
from verdictpad.checking import json_tests
from verdictpad.messages import Fix, InputError, Place

BOARDS = "2\n1 5 5\n3 5 5\n"
SETS = {
    "failures first": (
        {"2.in": INPUT, "2.ans": RIGHT, "3.in": INPUT, "4.in": INPUT, "4.ans": RIGHT.lower(), "5.in": "x"}
        | {"10.in": INPUT, "10.out": WRONG, "9.in": INPUT, "9.out": WRONG},
        ["9 differ 9.out", "10 differ 10.out", "5 error", "4 layout 4.ans", "3 unchecked", "2 match 2.ans"],
    ),
    "two outputs": ({"a.in": INPUT, "a.out": WRONG, "a.ans": RIGHT}, ["a differ a.out", "a match a.ans"]),
    "an empty output": ({"a.in": INPUT, "a.out": ""}, ["a differ a.out Differs: 2 missing"]),
    "a bad input": ({"a.in": "2\nx", "a.out": RIGHT}, ["a error a.out a.in: line 2"]),
    "alike names": ({"1.txt": INPUT, "1.in": INPUT}, ["1.in unchecked", "1.txt unchecked"]),
    "nothing pairs": ({"a.in": INPUT, "b.out": RIGHT}, ["b.out error this output was not checked", "a unchecked"]),
    "a whole sample": (
        {"1.in": f"Input\n{INPUT}Output\n{WRONG}", "1.ans": RIGHT},
        ["1 differ 1.in", "1 match 1.ans"],
    ),
    "broken JSON": ({"1.in": INPUT, "tests.json": '[{"input": '}, ["tests.json error line 1", "1 unchecked"]),
    "CPH": (
        {".cph/.a.prob": json.dumps({"tests": [JSON_TESTS[0], {"input": INPUT, "output": " \n"}]}), "a.cpp": ""},
        [".cph/.a.prob 2 unchecked", ".cph/.a.prob 1 match .cph/.a.prob"],
    ),
    "CodinGame": (
        {f"test{n}.json": json.dumps({"testIn": INPUT, "testOut": text}) for n, text in enumerate([RIGHT, WRONG])},
        ["test1.json 1 differ test1.json", "test0.json 1 match test0.json"],
    ),
}


def assert_rows(lines, rows):
    assert [" ".join(line.split())[: len(row)] for line, row in zip(lines, rows, strict=True)] == rows


def assert_table(tests, rows, stdin=b""):
    code, output, errors = cli("check", "smooth", tests, stdin=stdin)
    assert_rows(output.splitlines()[:-1], rows)
    assert code == any("differ" in row or "error" in row for row in rows)
    return output.splitlines()[-1], errors


def for_page(files, root=""):
    return [(root + path, content.encode()) for path, content in files.items()]


@pytest.mark.parametrize("name", SETS)
def test_a_folder_a_zip_and_the_page_agree(name, tmp_path):
    files, rows = SETS[name]
    assert_table(write_folder(tmp_path, files), rows)
    assert_table("-", rows, zipped(files))
    for chosen in (for_page(files), for_page(files, "submissions/"), [("tests.zip", zipped(files))]):
        checked = Page().ask("sets.check", "smooth", chosen)
        assert_rows(["{name} {result} {file} {detail}".format(**row) for row in checked["rows"]], rows)


def test_the_tally_and_the_notes(tmp_path):
    files = SETS["two outputs"][0] | {"a.cpp": "", "README.txt": ""}
    tally = "1 test, 2 results: 1 differ and 1 match."
    assert assert_table(write_folder(tmp_path / "mine", files), SETS["two outputs"][1]) == (
        f"mine — {tally}",
        "note: left unused: a.cpp\n",
    )
    checked = Page().ask("sets.check", "smooth", for_page(files))
    assert (checked["tally"], checked["notes"]) == (tally, ["Left unused: a.cpp."])
    assert assert_table("-", ["1 unchecked"], zipped({"1.in": INPUT}))[0].endswith("Nothing was compared.")


def test_an_output_that_may_be_a_tests_fails_the_set_and_any_other_is_named():
    files = {"1.in": INPUT, "1.ans": RIGHT, "2.ans": RIGHT}
    assert assert_table("-", ["1 match"], zipped(files))[1] == "note: left unused: 2.ans\n"
    rows = ["2.ans error this output was not checked", "b unchecked", "1 match"]
    assert_table("-", rows, zipped(files | {"b.in": INPUT}))


@pytest.mark.parametrize("key", ["result", "expectedResult", "output_text", "output2", "received"])
def test_verdicts_under_any_key_for_an_output_are_checked(key):
    test = {"name": "defeat", "input": INPUT, "answer": RIGHT, "output_file": "1.out", "testResult": "ok", key: WRONG}
    rows = [f"t.json 1 differ t.json ({key})", "t.json 1 match t.json (answer)"]
    assert_table("-", rows, zipped({"t.json": json.dumps([test])}))


def test_tests_of_another_puzzle():
    files = {"1.in": BOARDS, "1.ans": "G\nD\n", "2.in": BOARDS}
    assert "did you mean the puzzle “bo”?" in assert_table("-", ["1 error", "2 error"], zipped(files))[1]
    assert "bo" in Page().ask("sets.check", "smooth", for_page(files))["validFor"]
    mostly_right = Page().ask("sets.check", "smooth", for_page({"1.in": BOARDS, "2.in": INPUT, "3.in": INPUT}))
    assert mostly_right["validFor"] == []
    assert "For Life Winner Bo this input is valid" in mostly_right["rows"][0]["detail"]


def test_a_row_carries_the_fixes_of_its_error():
    error = InputError("the count is missing")
    error.fixes = [Fix("Add it", Place(1, 1), "2\n")]
    with mock.patch("verdictpad.checking.table.Solution", side_effect=error):
        (row,) = Page().ask("sets.check", "smooth", for_page({"1.in": "6\n7\n", "1.out": RIGHT}))["rows"]
    assert (row["key"], [fix["label"] for fix in row["fixes"]]) == (0, ["Add it"])


def test_opening_a_row_gives_its_own_files():
    files = {"1.in": INPUT, "1.ans": RIGHT, "1.out": WRONG, "2.in": "1\n8\n", "2.out": "", "3.in": "1\n9\n"}
    chosen = [("tests.zip", zipped([*files.items(), ("4.in", "1 1"), ("4.in", "1 2")]))]
    opened = {}
    for row in Page().ask("sets.check", "smooth", chosen)["rows"]:
        if row["key"] is not None:
            page = Page()  # As after a restart of the worker.
            test = page.ask("sets.open", chosen, row["key"])
            opened[row["name"], row["file"]] = bool(test["output"]), page.written.decode()
    assert opened == {  # The last bytes written are the output's if it has any, and else the input's.
        ("1", "1.ans"): (True, RIGHT),
        ("1", "1.out"): (True, WRONG),
        ("2", "2.out"): (True, "1\n8\n"),
        ("3", ""): (False, "1\n9\n"),
    }


@pytest.mark.parametrize("data", [JSON_TESTS, {"name": "B", "input": {"type": "stdin"}, "tests": JSON_TESTS}])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_json(data, encoding):
    assert_table("-", ["test 2 differ", "test 1 match"], json.dumps(data, indent=2).encode(encoding))


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        ([{"input": 5}, {"input": INPUT, "output": None}, None], ["test 1 error", "test 3 error", "test 2 unchecked"]),
        ([{"input": INPUT, "output": ""}], ["test 1 differ"]),
        ([{"input": INPUT, "expected": ["VICTORY"]}], ["test 1 error"]),
        ({"srcPath": "a.cpp", "tests": [{"input": INPUT, "output": ""}]}, ["test 1 unchecked"]),
        (
            {"testCases": [{"stdin": INPUT, "expected_output": RIGHT, "myOutput": WRONG, "result": "passed"}]},
            ["test 1 differ standard input (myOutput)", "test 1 match standard input (expected_output)"],
        ),
    ],
)
def test_shapes_of_json(data, rows):
    assert_table("-", rows, json.dumps(data).encode())


def test_a_damaged_or_odd_member_does_not_stop_the_others():
    files = {"1.in": "1\n1234\n", "2.in": INPUT}
    damaged = zipped(files, zipfile.ZIP_STORED).replace(b"1234", b"1235")
    assert_table("-", ["1 error the zip is damaged", "2 unchecked"], damaged)
    assert_table("-", ["1 error", "2 error"], zipped(files, zipfile.ZIP_BZIP2))
    link = zipfile.ZipInfo("2.ans")
    link.external_attr = 0o120777 << 16
    assert_table("-", ["2 error 2.ans this is a link"], zipped({"2.in": INPUT, link: "1.ans"}))


def test_a_member_that_comes_twice():
    members = [("1.in", INPUT), ("1.out", WRONG), ("1.out", RIGHT), ("2.in", INPUT), ("2.in", INPUT)]
    assert_table("-", ["1 error 1.out more than one file", "2 unchecked"], zipped(members))


def test_a_name_is_only_a_name():
    assert_table("-", ["../⟨U+001B⟩[2J unchecked", "./1 unchecked"], zipped({"../\x1b[2J.in": INPUT, "./1.in": INPUT}))


def test_links_and_pipes_in_a_folder(tmp_path):
    write_folder(tmp_path, {"set/1.in": INPUT, "elsewhere/2.in": INPUT, "elsewhere/2.out": WRONG})
    for name, target in {"1.out": "nowhere", "lost": "nowhere", "more": "../elsewhere", "up": ".."}.items():
        (tmp_path / "set" / name).symlink_to(target)
    os.mkfifo(tmp_path / "set/3.in")
    rows = ["more/2 differ", "1 error 1.out this is a link", "3 error this is a pipe", "lost error this is a link"]
    assert "left unused: up/" in assert_table(tmp_path / "set", rows)[1]


def test_a_folder_that_cannot_be_read(tmp_path, monkeypatch):
    def iterdir(folder, real=Path.iterdir):  # Permissions would not stop root.
        if folder.name == "secret":
            raise PermissionError(13, "Permission denied")
        return real(folder)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    write_folder(tmp_path, {"1.in": INPUT, "1.ans": RIGHT, "secret/2.in": INPUT})
    assert_table(tmp_path, ["secret error this folder cannot be read: Permission denied", "1 match"])
    assert cli("check", "smooth", tmp_path / "secret")[:2] == (2, "")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped({"notes.txt": ""}), "left unused: notes.txt\nerror: found no tests"),
        (zipped({"1.in": INPUT})[:40], "damaged"),
        (b'{"tests": []}', "found no tests"),
        (b'{"tests":\n[', "line 2"),
        (b'{"a":' + b"[" * 100_000, "nested"),
        (b'{"a":"' + b'\\",' * 600_000, "not valid JSON"),  # A quadratic scan of this would never finish.
        (INPUT.encode(), "INPUT OUTPUT"),
    ],
    ids=range(7),
)
def test_what_is_no_set_of_tests(content, message):
    code, output, errors = cli("check", "smooth", "-", stdin=content)
    assert (code, output) == (2, "")
    assert message in errors


_TWO_FILES, _TWO_TESTS = zipped({"1.in": INPUT, "2.in": INPUT}), json.dumps(JSON_TESTS).encode()


@pytest.mark.parametrize(
    ("module", "limit", "content", "message"),
    [
        (set_files, "MOST_FILES", _TWO_FILES, "at most 1 files"),
        (set_files, "MOST_FILES", _TWO_TESTS, "at most 1 tests"),
        (set_files, "LARGEST_ZIP_CONTENT", _TWO_FILES, "unpacks to"),
        (set_files, "LARGEST_ZIP_DIRECTORY", _TWO_FILES, "list of files is too long"),
        (json_tests, "LARGEST_JSON", _TWO_TESTS, "may be at most"),
        (json_tests, "MOST_JSON_VALUES", _TWO_TESTS, "at most 1 values"),
    ],
    ids=range(6),
)
def test_limits(module, limit, content, message, monkeypatch):
    monkeypatch.setattr(module, limit, 1)
    code, _, errors = cli("check", "smooth", "-", stdin=content)
    assert (code, message in errors) == (2, True)


def test_very_deep_members():
    """Work that grew with the square of the depth would never finish."""
    folder = "in/" * 20_000
    code, output, _ = cli("check", "smooth", "-", stdin=zipped({f"{folder}1.in": INPUT, f"{folder}1.out": WRONG}))
    assert (code, output.endswith("1 test: 1 differ.\n")) == (1, True)
