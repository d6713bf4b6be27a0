"""A problem's folder, in a terminal and in the page's requests."""

import io
import itertools
import math
import sys
import zipfile

import pytest

from sitebuild.in_pyodide.rehearsal import Page
from tests.support.calls import cli, run_here
from tests.support.problems import FORMAT, SOLVER, searching, write_folder
from verdictpad.format.generating.generator import generate
from verdictpad.format.parsing.parser import parse
from verdictpad.problems.example import EXAMPLE
from verdictpad.problems.folder import problem_at
from verdictpad.problems.of_format import FormatProblem
from verdictpad.reading.source import Source
from verdictpad.stress.judge import Judge
from verdictpad.stress.trial import Conditions, drive

PYTHON = [sys.executable, "-S", "-c"]


def test_samples_are_paired_by_name_alone_and_files_are_read_as_people_save_them(tmp_path):
    files = {
        "format.txt": "\ufeff" + FORMAT.replace("\n", "\r\n"),
        "statement.md": "\n# Largest\nFind it.",
        "1.out": "a program's",
        "more/2.in": "1 2".encode("utf-16"),
        "more/2.out": "2",
        "in/3.in": "1 3",
        "ans/3.ans": "3",
        "10.in": "1 10",
        "notes.txt": "1 2 3",
        "generator.py": "",
    }
    problem = problem_at(write_folder(tmp_path / "p", files))
    assert (problem.title, list(problem.programs)) == ("Largest", ["trusted"])
    assert {sample.name: sample.answer for sample in problem.samples} == {
        "1": "5\n",
        "10": None,
        "in/3": "3",
        "more/2": "2",
    }
    assert [input.text for input in problem.sample_inputs()][-1] == "1\n2\n"


def test_solve_check_and_validate_take_a_folder_or_a_format(tmp_path):
    folder = write_folder(tmp_path / "p", {"out": "8", "in": "2 7 8"})
    assert cli("solve", folder, stdin=b"2 7 8") == (0, "8\n", "")
    assert cli("check", folder, folder / "in", folder / "out")[0] == 0
    assert cli("check", folder, "-", folder / "out", stdin=b"1 9")[0] == 1
    assert cli("validate", folder / "format.txt", folder / "in") == (0, "", "")
    code, _, errors = cli("validate", folder, stdin=b"1\n2000000000")
    assert (code, "line 2" in errors, "10^9" in errors) == (2, True, True)


@pytest.mark.parametrize(("text", "code"), [("1 3 5 5", 0), ("1 3 5 1001", 2), ("0", 2), ("1 3 5", 2)])
def test_validate_holds_a_puzzles_input_to_its_limits(text, code):
    assert cli("validate", "bo", stdin=text.encode())[0] == code


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"format.txt": "n\na[m]"}, "format.txt, line 2"),
        ({"solver.py": None}, "no trusted program"),
        ({"solver.py": "print(0)"}, "fails the sample"),
        ({"solver.py": "pirnt()"}, "NameError"),
    ],
)
def test_a_broken_folder_is_an_error_that_names_the_cause(files, words, tmp_path):
    code, output, errors = cli("solve", write_folder(tmp_path / "p", files), stdin=b"1 1")
    assert (code, output, words in errors) == (2, "", True)


def test_only_the_commands_that_need_a_format_ask_for_one(tmp_path):
    folder = write_folder(tmp_path / "p", {"format.txt": None})
    assert cli("solve", folder, stdin=b"1\n7")[:2] == (0, "7\n")
    for command in (["validate"], ["generate"], ["pack", tmp_path / "a.zip"], ["stress", "--", "true"]):
        code, _, errors = cli(command[0], folder, *command[1:])
        assert (code, "has no format" in errors) == (2, True)


def test_a_set_is_checked_against_the_trusted_program_or_else_its_own_answers(tmp_path):
    tests = {"t/a.in": "1 7", "t/a.ans": "8", "t/a.out": "7"}
    for solver, results in ((SOLVER, ["differ a.ans", "match a.out"]), (None, ["differ a.out"])):
        folder = write_folder(tmp_path / str(bool(solver)), {"solver.py": solver})
        code, table, _ = cli("check", folder, write_folder(tmp_path / f"{bool(solver)}-tests", tests) / "t")
        assert (code, [" ".join(line.split()[1:3]) for line in table.splitlines()[:-1]]) == (1, results)


def test_a_test_is_read_only_by_a_command_that_needs_it(tmp_path):
    folder = write_folder(tmp_path / "p", {})
    with (folder / "huge.in").open("wb") as file:
        file.truncate(40 * 1024**2)
    assert cli("generate", folder)[0] == cli("validate", folder, stdin=b"1 1")[0] == 0
    assert problem_at(folder).sample_like("1 1") is None
    code, _, errors = cli("run", folder, "--", *PYTHON, SOLVER)
    assert (code, "huge.in" in errors, "32 MiB" in errors) == (2, True, True)


def test_a_sample_is_known_by_its_words_however_long_it_is(tmp_path):
    problem = problem_at(write_folder(tmp_path / "p", {"long.in": "12 3\r\n" * 50_000}))
    assert problem.sample_like(" 12  3 " * 50_000).name == "long"
    assert problem.sample_like("12 3\n" * 49_999 + "1 23") is None


@pytest.mark.parametrize("answers", [{}, {"a.ans": "7"}, {"out/a.out": "7"}])
def test_a_compiled_program_is_not_an_answer(answers, tmp_path):
    folder = write_folder(tmp_path / "p", {"a.in": "1 7", "a.out": b"\x7fELF\2\1\1\0", **answers})
    assert problem_at(folder).sample_like("1 7").answer == ("7" if answers else None)
    assert cli("run", folder, "--", *PYTHON, SOLVER)[0] == cli("run", folder, folder, "--", *PYTHON, SOLVER)[0] == 0


@pytest.mark.parametrize("name", ["", "format.txt"])
def test_a_format_may_be_utf_16_but_not_a_binary_file(name, tmp_path):
    def validated(format):
        return cli("validate", write_folder(tmp_path / str(len(format)), {"format.txt": format}) / name, stdin=b"1 1")

    assert validated(FORMAT.encode("utf-16")) == validated(FORMAT.encode("utf-16-le")) == (0, "", "")
    for format, cause in (
        (b"PK\3\4\0\0", "a zip"),
        (b"\x7fELF\2\1\1" + bytes(99), "binary"),
        (b"n\n" * 2**20, "1 MiB"),
    ):
        code, _, errors = validated(format)
        assert (code, cause in errors, "format.txt" in errors, "U+0000" in errors) == (2, True, True, False)


def test_a_pack_replaces_nothing_but_a_zip(tmp_path):
    kept = {"solver.py": SOLVER.encode(), "notes.zip": b"notes", "essay.docx": b"PK\3\4"}
    folder = write_folder(tmp_path / "p", {**kept, "old.zip": b"PK\3\4", "empty.tmp": ""})
    for name, content in kept.items():
        assert (cli("pack", "smooth", folder / name)[0], (folder / name).read_bytes()) == (2, content)
    for name in ("old.zip", "empty.tmp", "new.zip"):
        assert (cli("pack", "smooth", folder / name)[0], zipfile.is_zipfile(folder / name)) == (0, True)


def test_run_prints_checks_table(tmp_path):
    folder = write_folder(tmp_path / "p", {"2.in": "1 0", "2.ans": "0", "3.in": "1 1", "3.ans": "1"})
    code, table, errors = cli("run", folder, "--", *PYTHON, "input(); print(5 // int(input()[0]))")
    assert (code, [line.split()[:2] for line in table.splitlines()[:-1]]) == (
        1,
        [["2", "error"], ["3", "differ"], ["1", "match"]],
    )
    assert "ZeroDivisionError" in errors
    assert cli("run", "smooth", folder / "none", "--", "true")[0] == 2
    assert cli("run", folder, "--", *PYTHON, SOLVER)[0] == 0


def test_a_problem_survives_its_zip_and_a_terminal_takes_that(tmp_path):
    page = Page()
    kept = [{"name": "1", "input": "1 1\no\n" + "\n" * 300_000, "answer": "1\n", "isOpenEnded": False}]
    problem = page.ask("problems.example") | {"kept": kept, "generator": "main() {}", "languages": {"generator": "cpp"}}
    page.ask("problems.download", problem)
    zipfile.ZipFile(io.BytesIO(page.written)).extractall(tmp_path)
    (sample,) = problem_at(tmp_path / "coin-walk").samples
    assert (sample.name, sample.input, sample.answer) == ("1", EXAMPLE.samples[0].input, "4\n")
    again = page.ask("problems.open", [("any name.zip", page.written)])
    assert again.pop("languages") == {"yours": "python", "trusted": "python", "generator": "cpp"}
    assert again | {"samples": None} == {part: problem[part] for part in again} | {"samples": None}


def test_a_format_is_checked_against_the_samples_and_the_kept_tests():
    def check(format, sample="1 1"):
        kept = [{"name": "", "input": text, "answer": None} for text in ("1 1", "0")]
        samples = [{"name": "S", "input": sample, "answer": None}]
        return Page().ask("problems.checkFormat", {"format": format, "samples": samples, "kept": kept})

    good = check(FORMAT)
    assert (good["isUsable"], good["setAside"], len(good["inputs"]) > 1) == (True, [1], True)
    assert check("n\na[m]")["error"]["place"]["line"] == 2
    assert check(FORMAT, "1 9999999999")["error"]["place"]["line"] == 4
    assert (check("# check: nothing fits")["isUsable"], check("")["error"]) == (False, None)


def test_the_worked_example_drafts_and_its_program_has_a_bug_that_the_sample_misses():
    sources = {"yours": EXAMPLE.program, "trusted": EXAMPLE.trusted}
    assert run_here(EXAMPLE.program, EXAMPLE.samples[0].input).output == EXAMPLE.samples[0].answer
    judge = Judge(FormatProblem(EXAMPLE.format, EXAMPLE.samples), dict.fromkeys(sources, Conditions(5)))
    finding = drive(searching()(judge), lambda trial: run_here(sources[trial.program], trial.input))
    assert (finding.result, len(finding.shown.input) < 16) == ("bug", True)
    assert Page().ask("problems.picture", EXAMPLE.format, finding.shown.input.encode())["figures"]


def test_the_worked_examples_statement_yields_its_sample_and_a_format():
    drafted = Page().ask("statements.draft", EXAMPLE.statement, [])
    assert (drafted["samples"][0]["answer"].split(), bool(drafted["format"]), drafted["note"]) == (["4"], True, "")
    nothing = Page().ask("statements.draft", "", [])
    assert (nothing["format"], bool(nothing["note"])) == ("", True)


def test_tests_without_a_format_open_as_samples_as_far_as_there_is_room():
    files = [("1.in", b"1 " * 10**6), ("2.in", b"1 2"), ("2.out", b"mine"), ("2.ans", b"2")]
    assert (page := Page()).ask("problems.open", files) is None
    assert "problem" not in page.replies[-1][1]
    assert page.ask("problems.samples", files) == {
        "samples": [{"name": "2", "input": "1 2", "answer": "2", "isOpenEnded": False}],
        "leftOut": 1,
    }
    assert page.ask("problems.open", [*files, ("format.txt", FORMAT.encode())])["leftOut"] == 1


@pytest.mark.parametrize("kind", ["tree", "directed graph"])
def test_a_picture_keeps_its_vertices_apart_and_inside_it(kind):
    format = f"n\nrepeat n - 1:\n u v w\n1 <= n <= 30\n1 <= w <= 9\nu v is a {kind} on n"
    for seed in range(1, 25):
        text = generate(parse(format), seed, size=seed)
        (figure,) = FormatProblem(format).picture(Source.of(text)).figures
        places = [marks.runs[0][:2] for marks in figure.marks if marks.shape == "symbol"]
        assert len(places) == int(text.split()[0])
        assert all(0 <= x <= figure.columns - 0.99 and 0 <= y <= figure.rows - 0.99 for x, y in places)
        assert all(math.dist(*pair) > 1 for pair in itertools.combinations(places, 2))
