"""A folder added under puzzles/ is a puzzle: one written for the first release, or from today's guide."""

import importlib
import io
import json
import shutil
import sys
import zipfile

import pytest

import verdictpad
from sitebuild.catalogue import entry
from sitebuild.in_pyodide.rehearsal import Page
from sitebuild.lessons import lesson_page
from sitebuild.tabs import tabs
from sitebuild.tools import ROOT
from tests.support.calls import cli, run_here
from tests.support.guide import NEW_PROBLEM, follow_the_guide
from tests.support.problems import write_folder
from verdictpad import puzzles
from verdictpad.generating.kinds import kinds_of
from verdictpad.page.bridge import _snake_case, fields_of
from verdictpad.stress.process import commands_of, run_command
from verdictpad.stress.trial import Trial


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Adds the folders in `tmp_path` to the puzzles, for one test."""

    def load():
        monkeypatch.setattr(puzzles, "__path__", [str(tmp_path), *puzzles.__path__])
        importlib.invalidate_caches()
        puzzles.every.cache_clear()

    yield load
    puzzles.every.cache_clear()
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(tmp_path)):
            del sys.modules[name]


def test_a_folder_written_for_the_first_release_still_works(add, tmp_path):
    shutil.copytree(ROOT / "tests/frozen/puzzle_1", tmp_path / "frozen_1")
    generators = tmp_path / "frozen_1/generators.py"  # The one upgrade step that docs/changelog.md asks for.
    generators.write_text(generators.read_text("utf-8").replace("dice.across", "dice.log_uniform"), "utf-8")
    add()
    fruit, smooth = puzzles.named("frozen_1"), puzzles.named("smooth")
    assert verdictpad.solve("frozen_1", "2 14 15").verdicts == ["DEFEAT", "VICTORY"]
    assert verdictpad.explain("frozen_1", "1 15", 1)["text"] == "15 → 3 bananas → 1 orange → 1 watermelon."
    assert entry(fruit).example.explanation.scene.figures[0].caption == "Turn by turn"
    assert "can_win" in str(lesson_page(fruit).source)
    made = [{kind.name: kind.cases(1) for kind in kinds_of(puzzle)} for puzzle in (fruit, smooth)]
    assert fruit.allows(made[0]["joined"])
    assert made[0] | {"joined": None} == made[1] | {"joined": None}


def test_the_example_of_the_guide_works(add, tmp_path):
    follow_the_guide(tmp_path)
    add()
    leap = puzzles.named("guided")
    assert verdictpad.solve("guided", "2 1900 2000").verdicts == ["COMMON", "LEAP"]
    assert all(leap.allows(kind.cases(0)) for kind in kinds_of(leap))
    lesson = lesson_page(leap)
    assert (lesson.hints, lesson.why[-1]) == ([], ["Each year takes O(1)."])
    assert run_here(lesson.program, "2 1900 2000").output == "COMMON\nLEAP\n"


def _outcome(page, request, name, *arguments, seconds=20):
    """Sees one of the solver's jobs through, with processes in place of the page's sandbox."""
    commands = commands_of(puzzles.problem(name))
    step = page.ask(f"answering.{request}", name, {role: {"timeLimit": seconds} for role in commands}, *arguments)
    while not step["finding"]:
        trials = [Trial(**{_snake_case(key): value for key, value in each.items()}) for each in step["trials"]]
        runs = [run_command(commands[trial.program], trial) for trial in trials]
        step = page.ask("answering.resume", json.loads(json.dumps(runs, default=fields_of)))
    return page.ask("answering.outcome")


def test_the_guides_problem_folder_is_a_tab_on_which_every_request_works(add, tmp_path):
    follow_the_guide(tmp_path)
    add()
    tab, lesson = next(each for each in tabs() if each[0].name == "guided-rise")
    assert (tab.title, tab.bundled["samples"][0].answer, tab.bundled["trusted"]) == (NEW_PROBLEM, "3\n", lesson.program)
    assert run_here(lesson.program, "2\n1 2\n").output == "2\n"
    assert verdictpad.solve("guided-rise", "3 1 2 2").verdicts == ["2"]
    assert verdictpad.check("guided-rise", "3 1 2 2", "3").first_query == 1

    page = Page()
    answered = _outcome(page, "solve", "guided-rise", b"3 1 2 2", b"3")
    assert answered["solved"]["comparison"]["result"] == "differ"
    assert (answered["text"], answered["given"], answered["differing"]) == ("2\n", ["3"], [1])
    files = [("1.in", b"1 5"), ("1.ans", b"1"), ("2.in", b"1 5"), ("2.out", b"2"), ("3.in", b"x")]
    rows = _outcome(page, "checkSet", "guided-rise", files)["rows"]
    assert [(row["name"], row["result"]) for row in rows] == [("2", "differ"), ("3", "error"), ("1", "match")]
    page.ask("inputs.joined", "guided-rise", "0")
    assert cli("validate", "guided-rise", stdin=page.written)[0] == 0


_ANY_ORDER = """import sys
given, right = (sorted(open(path).read().split()) for path in sys.argv[2:])
sys.exit(0 if given == right else "not the same words")
"""


@pytest.mark.parametrize(
    ("files", "right", "wrong"),
    [
        ({"solver.py": "print(int(input()) / 3)", "1.ans": "1.0"}, "0.666667", "0.6667"),
        ({"solver.py": "print('no luck')", "1.ans": "no luck"}, "no luck", "luck"),
        ({"solver.py": "input(); print(input())", "1.ans": "5 2 1", "checker.py": _ANY_ORDER}, "7 6", "7 7"),
    ],
)
def test_the_page_checks_every_kind_of_answer(files, right, wrong, add, tmp_path):
    write_folder(tmp_path / "mine", files)
    add()
    answers = [_outcome(Page(), "solve", "mine", b"2 6 7", output.encode()) for output in (right, wrong)]
    assert [each["solved"]["comparison"]["result"] for each in answers] == ["match", "differ"]


def test_a_pack_leaves_unanswered_what_a_brute_force_cannot_finish(add, tmp_path):
    write_folder(tmp_path / "mine", {"solver.py": "n = int(input())\nwhile n > 100:\n    n += 0\nprint(5)"})
    add()
    page = Page()
    _outcome(page, "pack", "mine", "0", seconds=1)
    archive = zipfile.ZipFile(io.BytesIO(page.written))
    assert {"tiny.ans", "medium.ans", "largest.ans", "largest.in"} & set(archive.namelist()) == {
        "tiny.ans",
        "largest.in",
    }
    assert "medium.in and largest.in" in archive.read("README.txt").decode()


@pytest.mark.parametrize(
    ("name", "files", "words"),
    [
        ("mine", {"format.txt": "n"}, "format.txt, line 1"),
        ("mine", {"format.txt": None}, "no format"),
        ("mine", {"1.in": "0"}, "refuses the sample"),
        ("mine", {"solver.py": None}, "solver.py"),
        ("mine", {"solver.py": "def"}, "SyntaxError"),
        ("mine", {"1.ans": "6"}, "fails the sample"),
        ("mine", {"definition.py": "PUZZLE = nothing"}, "NameError"),
        ("any", {}, "Any problem"),
    ],
)
def test_a_broken_folder_gets_an_error_and_leaves_the_others_alone(name, files, words, add, tmp_path, capsys):
    others = puzzles.names()
    write_folder(tmp_path / name, files)
    add()
    assert [tab.name for tab, _ in tabs()] == others
    assert words in capsys.readouterr().err
    assert cli("solve", "bo", stdin=b"1 3 5 5")[:2] == (0, "D\n")


def test_no_line_of_an_output_that_a_checker_rejects_is_shown_as_right(add, tmp_path):
    write_folder(tmp_path / "mine", {"checker.py": _ANY_ORDER})
    add()
    assert _outcome(Page(), "solve", "mine", b"1 7", b"8")["given"] is None
