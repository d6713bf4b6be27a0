import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support import gallery, gallery_cpp, gallery_js, gallery_python
from tests.support.calls import cli
from tests.support.examples import check
from verdictpad import puzzles


@pytest.mark.firefox
def test_the_failing_case_is_loaded_with_its_proof_and_can_be_undone(started):
    pad = started("bo").solve("1\n1 9 9\n", "mine")
    assert "Wrong answer" in pad.find_bug(gallery.WRONG["bo"]["a stuck knight loses"][0])
    assert (pad.text(), pad.text("Output to check")) == ("1\n3 2 2\n", "G\n")
    expect(pad.proof).to_contain_text("stuck")
    pad.button("Undo").click()
    assert (pad.text(), pad.text("Output to check")) == ("1\n1 9 9\n", "mine")


_GALLERIES = {"Python": gallery_python, "JavaScript": gallery_js, "C++": gallery_cpp}


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(example, id=f"{language}: {name}", marks=[pytest.mark.slow] if index else [])
        for language, programs in _GALLERIES.items()
        for index, (name, example) in enumerate(programs.IN_THE_PAGE.items())
    ],
)
def test_each_program_of_the_gallery_gets_its_finding(started, example):
    """A language's first program shows that its route works. The others sweep the browser's own limits."""
    check(started(), example)


@pytest.mark.offline
def test_the_compiler_survives_a_failed_download_and_stop_and_is_then_kept_offline(pad, site):
    pad.open("smooth").paste(gallery_cpp.SMOOTH, "Your program")
    expect(pad.body).to_have_attribute("data-offline", "ready")
    assert not any("clang" in path or "sysroot" in path for path in site.requests)

    site.spoil["sysroot"] = lambda content: content[:1000]
    pad.button("Find my bug").click()
    expect(pad.finding).to_contain_text("The compiler could not be loaded")
    expect(pad.finding).to_have_attribute("data-result", "none")

    site.spoil, site.held = {}, "sysroot"
    # The first request never ends, so the second search gets further only if Stop has abandoned it.
    for status in (r"Loading the compiler \(2\d MB\)", r"Preparing the C\+\+ library"):
        pad.button("Find my bug").click()
        expect(pad.body).to_contain_text(re.compile(status))
        pad.button("Stop").click()
        pad.reaches("ready")
        site.held = None
    wrong = gallery_cpp.C_FORGETTING_FIVE  # C needs no headers prepared, which is most of a first search.
    assert "Wrong answer" in pad.find_bug(wrong)
    parts = [path for path in site.requests if "/clang-" in path]
    assert len(parts) == len(set(parts)) > 1

    site.is_down = True
    pad.page.reload()
    assert "Wrong answer" in pad.find_bug(wrong + "\n")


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

_PRYING_JS = """
function attempt([name, action]) {
    try { action(); return name + " allowed"; } catch { return name + " refused"; }
}
function network() {
    const xhr = new XMLHttpRequest();
    xhr.open("GET", "%(url)s?from-the-sandbox", false);
    xhr.send();
}
import("%(url)s?from-the-sandbox").catch(() => {});
const actions = {network, database: () => indexedDB.open("x"), storage: () => localStorage.length};
throw [origin, ...Object.entries(actions).map(attempt)].join(", ");
"""


@pytest.mark.firefox
def test_the_program_reaches_neither_the_network_nor_storage(pad, site, faults):
    pad.open("smooth")
    for program in (_PRYING, _PRYING_JS):
        report = pad.find_bug(program % {"url": site.url})
        assert "null, network refused, database refused, storage refused" in report.replace("'", "")
    assert not any("from-the-sandbox" in path for path in site.requests)
    pad.page.close()
    faults[:] = [fault for fault in faults if "from-the-sandbox" not in fault]  # Firefox reports each refusal.


def test_stop_ends_the_search_and_nothing_runs_without_a_click(pad, site):
    pad.open("smooth").paste("while True: pass", "Your program")
    pad.solve("1 6")
    expect(pad.page.locator("iframe")).to_have_count(0)
    pad.button("Find my bug").click()
    expect(pad.body).to_contain_text("Trying input 1")
    pad.button("Stop").click()
    expect(pad.page.locator("iframe")).to_have_count(0)
    assert pad.text() == "1 6"


@pytest.mark.parametrize("puzzle", puzzles.every(), ids=lambda puzzle: puzzle.name)
def test_a_seed_gives_the_same_tests_as_in_a_terminal(started, puzzle, tmp_path):
    cli("pack", puzzle.name, expected := tmp_path / "tests.zip", "--seed", 42)
    pad = started(puzzle.name)
    pad.unfold("Tricky tests").get_by_label("Seed").fill("42")
    ours, theirs = zipfile.ZipFile(io.BytesIO(pad.download("Download all as a zip"))), zipfile.ZipFile(expected)
    assert [(m.filename, m.CRC) for m in ours.infolist()] == [(m.filename, m.CRC) for m in theirs.infolist()]
    pad.page.get_by_label("Kind").select_option("single")
    pad.button("Load this test").click()
    expect(pad.rows).to_have_count(1)
    assert pad.text() == theirs.read("single.in").decode()
    pad.page.get_by_label("Seed").fill("0")
