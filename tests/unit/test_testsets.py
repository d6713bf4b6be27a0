import json
import zipfile
from contextlib import ExitStack

import pytest

from tests.support.calls import cli
from tests.support.sets import INPUT, JSON_TESTS, RIGHT, WRONG, zipped
from verdictpad import InputError
from verdictpad.checking import testsets
from verdictpad.reading.source import Source

LAYOUTS = {
    "side by side": ({"10.in": INPUT, "10.out": WRONG, "2.in": INPUT, "2.ans": RIGHT}, ["2 match", "10 differ"]),
    ".ans wins": ({"a.in": INPUT, "a.out": WRONG, "a.ans": RIGHT}, ["a match"]),
    "upper case": ({"A.IN": INPUT, "A.OUT": RIGHT}, ["A match"]),
    "nested": ({"x/1.in": INPUT, "x/1.out": RIGHT, "y/1.in": INPUT}, ["x/1 match", "y/1 unchecked"]),
    "sibling folders": (
        {"in/1.in": INPUT, "out/1.out": RIGHT, "in/2.txt": INPUT, "out/2.txt": WRONG, "in/3": INPUT, "out/3": RIGHT},
        ["in/1 match", "in/2 differ", "in/3 match"],
    ),
    "input and output": ({"input/input00.txt": INPUT, "output/output00.txt": RIGHT}, ["input/input00 match"]),
    "Kattis": (
        {"problem.yaml": "", "data/secret/1.in": INPUT, "data/secret/1.ans": RIGHT}
        | {f"data/{folder}/1.in": "x" for folder in ("invalid_input", "invalid_output", "valid_output")},
        ["data/secret/1 match"],
    ),
    "litter": (
        {"1.in": INPUT, "._1.in": "\0", "__MACOSX/1.in": "\0", ".git/x.in": "", "package.json": "{"},
        ["1 unchecked"],
    ),
    "broken JSON": ({"1.in": INPUT, "tests.json": '[{"input": '}, ["1 unchecked", "tests.json error line 1"]),
    "CPH": ({".cph/.a.prob": json.dumps({"tests": JSON_TESTS[:1]})}, [".cph/.a.prob 1 match"]),
    "a bad test": ({"1.in": "2\nx", "1.ans": RIGHT, "2.in": INPUT, "2.ans": RIGHT.lower()}, ["1 error", "2 layout"]),
}


def assert_table(tests, rows, stdin=b""):
    code, output, _ = cli("check", "smooth", tests, stdin=stdin)
    table = [" ".join(line.split()) for line in output.splitlines()[:-1]]
    assert [line[: len(row)] for line, row in zip(table, rows, strict=True)] == rows
    assert code == any("differ" in row or "error" in row for row in rows)
    assert all("query 2" in line for line in table if " differ " in line)


@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts_in_a_folder_and_in_a_zip(name, tmp_path):
    files, rows = LAYOUTS[name]
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(content)
    assert_table(tmp_path, rows)
    assert_table("-", rows, zipped(files))


@pytest.mark.parametrize("data", [JSON_TESTS, {"name": "Smooth", "tests": JSON_TESTS}])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_json(data, encoding):
    assert_table("-", ["test 1 match", "test 2 differ"], json.dumps(data, indent=2).encode(encoding))


def test_one_bad_json_test_does_not_stop_the_others():
    tests = [{"input": 5}, {"input": INPUT}, None]
    assert_table("-", ["test 1 error", "test 2 unchecked", "test 3 error"], json.dumps(tests).encode())


def test_a_damaged_or_odd_member_does_not_stop_the_others():
    files = {"1.in": "1\n1234\n", "2.in": INPUT}
    damaged = zipped(files, zipfile.ZIP_STORED).replace(b"1234", b"1235")
    assert_table("-", ["1 error the zip is damaged", "2 unchecked"], damaged)
    assert_table("-", ["1 error", "2 error"], zipped(files, zipfile.ZIP_BZIP2))


def test_a_name_is_only_a_name():
    assert_table("-", ["../⟨U+001B⟩[2J unchecked"], zipped({"../\x1b[2J.in": INPUT}))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped({"notes.txt": ""}), "found no tests"),
        (zipped({"1.in": INPUT})[:40], "damaged"),
        (b'{"tests": []}', "found no tests"),
        (b'{"tests":\n[', "line 2"),
        (b'{"a":' + b"[" * 100_000, "nested"),
        (INPUT.encode(), "INPUT OUTPUT"),
    ],
    ids=range(6),
)
def test_what_is_no_set_of_tests(content, message):
    code, output, errors = cli("check", "smooth", "-", stdin=content)
    assert (code, output) == (2, "")
    assert message in errors


@pytest.mark.parametrize(
    ("limit", "message"), [("MOST_FILES", "at most 1 files"), ("LARGEST_ZIP_CONTENT", "unpacks to")]
)
def test_limits(limit, message, monkeypatch):
    monkeypatch.setattr(testsets, limit, 1)
    with ExitStack() as resources, pytest.raises(InputError, match=message):
        testsets.tests_in_file(Source.of(zipped({"1.in": INPUT, "2.in": INPUT})), resources)
