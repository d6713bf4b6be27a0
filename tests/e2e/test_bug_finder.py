import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import gallery
from verdictpad import puzzles
from verdictpad.generating.kinds import write_pack


def on_seven(slip):
    return gallery.SMOOTH.replace("    for p", f"    if f == 7:\n        {slip}\n    for p")


@pytest.mark.firefox
def test_the_failing_case_is_loaded_with_its_proof_and_can_be_undone(pad):
    pad.open("bo").solve("1\n1 9 9\n", "mine")
    assert "Wrong answer" in pad.find_bug(gallery.WRONG["bo"]["a stuck knight loses"][0])
    assert (pad.text(), pad.text("Output to check")) == ("1\n3 2 2\n", "G\n")
    expect(pad.proof).to_contain_text("It is stuck: a draw")
    pad.button("Undo").click()
    assert (pad.text(), pad.text("Output to check")) == ("1\n1 9 9\n", "mine")


def test_each_way_of_failing(pad):
    pad.open("smooth")
    slips = {
        "1 // 0": 'File "program.py", line 5, in <module>\n    1 // 0',
        "print('DEFEAT')": "1 extra",
        "raise SystemExit(3)": "exit code 3",
        "while True: print('x' * 999)": "Runaway output",
        "while True: pass": "still running after 10 s",
        "hoard = [bytearray(10**8) for _ in range(9)]": "allows it 512 MB",
    }
    for slip, report in slips.items():
        assert report in pad.find_bug(on_seven(slip))
        assert pad.text() == "1\n7\n"
        expect(pad.proof).to_contain_text("The game sticks at 7")
    assert "SyntaxError" in pad.find_bug("print 'hello'")


_MEMOISED = """
import functools, sys
sys.setrecursionlimit(10**6)
f = functools.cache(lambda n: n and f(n - 1))
f(50000)
"""


def test_the_browsers_limits_are_not_called_bugs(pad):
    pad.open("smooth")
    programs = {
        "import numpy": "standard library",
        "import subprocess; subprocess.run('true')": "starting a process",
        _MEMOISED: "browser's stack",
        "import os; os.abort()": "gave up",
    }
    for program, reason in programs.items():
        report = pad.find_bug(program)
        assert "cannot be judged here" in report
        assert reason in report
    assert pad.text() == ""


@pytest.mark.parametrize("habit", gallery.HABITS)
def test_contest_habits_pass(pad, habit):
    report = pad.open("smooth").find_bug(gallery.HABITS[habit])
    assert "No failure found" in report
    assert "not proof" in report


def test_a_right_risk_program_passes_the_largest_case(pad):
    assert "largest × 1" in pad.open().find_bug(gallery.RISK)


_PRYING = """
import js
def attempt(name, action):
    try:
        action()
    except Exception:
        return name + " refused"
    return name + " allowed"
def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", "%(url)s?from-the-sandbox", False)
    xhr.send()
js.fetch("%(url)s?from-the-sandbox", mode="no-cors").catch(lambda error: None)
actions = {"network": request, "database": lambda: js.indexedDB.open("x"), "storage": lambda: js.localStorage.length}
raise Exception(js.origin, *map(attempt, actions, actions.values()))
"""


@pytest.mark.firefox
def test_the_program_reaches_neither_the_network_nor_storage(pad, site, faults):
    report = pad.open("smooth").find_bug(_PRYING % {"url": site.url})
    assert "('null', 'network refused', 'database refused', 'storage refused')" in report
    assert not any("from-the-sandbox" in path for path in site.requests)
    pad.page.close()
    faults[:] = [fault for fault in faults if "from-the-sandbox" not in fault]  # Firefox reports each refusal.


def test_stop_ends_the_search_and_nothing_runs_without_a_click(pad, site):
    pad.open("smooth").paste("while True: pass", "Your program")
    pad.solve("1 6")
    expect(pad.page.locator("iframe")).to_have_count(0)
    pad.button("Find my bug").click()
    expect(pad.page.locator("#status")).to_contain_text("Trying input 1")
    pad.button("Stop").click()
    expect(pad.reaches("ready").page.locator("iframe")).to_have_count(0)
    assert pad.text() == "1 6"


@pytest.mark.parametrize("puzzle", puzzles.every(), ids=lambda puzzle: puzzle.name)
def test_a_seed_gives_the_same_tests_as_in_a_terminal(pad, puzzle):
    write_pack(puzzle, 42, expected := io.BytesIO())
    pad.open(puzzle.name).page.get_by_label("Seed").fill("42")
    ours, theirs = zipfile.ZipFile(io.BytesIO(pad.download("Download all as a zip"))), zipfile.ZipFile(expected)
    assert [(m.filename, m.CRC) for m in ours.infolist()] == [(m.filename, m.CRC) for m in theirs.infolist()]
    pad.page.get_by_label("Kind").select_option("single")
    pad.button("Load this test").click()
    expect(pad.rows).to_have_count(1)
    assert pad.text() == theirs.read("single.in").decode()
