import json

import pytest

import verdictpad
from tests.support import pastes
from tests.support.calls import cli


def test_list():
    code, output, _ = cli("list")
    names = [line.split()[0] for line in output.splitlines()]
    assert (code, names) == (0, verdictpad.puzzle_names())
    assert {"risk", "bo", "smooth"} <= set(names)


def test_solve_from_a_file_or_standard_input(tmp_path):
    (tmp_path / "in").write_bytes(data := pastes.QUIET_FILES["utf-16-le with a mark"])
    for words in ([tmp_path / "in"], ["-"], []):
        assert cli("solve", "risk", *words, stdin=data) == (0, pastes.OUTPUT, "")


def test_warnings_stay_out_of_the_results():
    code, output, errors = cli("solve", "smooth", stdin=b"Input\n1\n0\n")
    assert (code, output) == (0, "DEFEAT\n")
    assert [line.split(":")[0] for line in errors.splitlines()] == ["note", "warning"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "COMMAND"),
        (["solve", "no such"], "there is no puzzle “no such”; choose "),
        (["solve", "risk", "nowhere.txt"], "cannot read nowhere.txt"),
        (["solve", "risk", "."], "cannot read"),
        (["solve", "risk"], "valid input for Life Winner Bo"),
        (["solve", "bo", "-", "more"], "unrecognized"),
        (["check", "bo", "-", "-"], "both"),
        (["explain", "bo", "--query", "2"], "no query 2"),
        (["explain", "bo", "--query", "0"], "no query 0"),
        (["generate", "bo", "--kind", "odd"], "no kind"),
        (["pack", "bo", "nowhere/tests.zip"], "cannot write"),
        (["stress", "bo"], "no program"),
        (["stress", "bo", "--", "./nowhere"], "cannot run"),
        (["stress", "bo", "--time-limit", "0", "--", "true"], "positive"),
    ],
)
def test_bad_input_or_usage(words, message):
    code, output, errors = cli(*words, stdin=b"1\n1 5 5\n")
    assert (code, output) == (2, "")
    assert message in errors


@pytest.mark.parametrize(("given", "codes"), [(pastes.OUTPUT, [0, 0]), (pastes.OUTPUT.upper(), [0, 1]), ("", [1, 1])])
def test_check_exit_codes(given, codes, tmp_path):
    (tmp_path / "in").write_text(pastes.CLEAN)
    ways = [(tmp_path / "in", "-"), (tmp_path / "in", "--strict", "-")]
    assert [cli("check", "risk", *words, stdin=given.encode())[0] for words in ways] == codes


def test_explain():
    _, output, _ = cli("explain", "smooth", "--json", "-", stdin=f"2\n15\n{7**30}\n".encode())
    first, second = map(json.loads, output.splitlines())
    text = verdictpad.explain("smooth", "1 15", 1)["text"]
    assert "15 → 3 bananas" in text
    assert first == {"query": 1, "line": 2, "verdict": "VICTORY", "text": text, "proof": {"bundles": [5, 3], "left": 1}}
    assert second["proof"]["left"] == 7**30
    assert cli("explain", "smooth", "--query", 2, stdin=b"2 7 15")[1] == f"query 2, line 1: VICTORY\n  {text}\n"


def test_generate_pack_and_check_fit_together(tmp_path):
    assert "wythoff" in cli("generate", "bo", "--list")[1]
    assert cli("solve", "bo", stdin=cli("generate", "bo", "--kind", "wythoff")[1].encode())[1] == "G\n" * 762
    assert cli("pack", "bo", tmp_path / "tests.zip", "--seed", 5) == (0, "", "")
    code, table, notes = cli("check", "bo", tmp_path / "tests.zip", "--strict")
    *rows, tally = table.splitlines()
    assert (code, notes) == (0, "")
    assert tally.endswith(f"{len(rows)} tests: {len(rows)} match.")
