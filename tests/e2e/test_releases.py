"""Offline use, new releases, and builds of a changed tree."""

import re

import pytest
from playwright.sync_api import expect

from sitebuild.assemble import DIST
from sitebuild.tools import ROOT
from tests.support import gallery
from tests.support.tree import build, copy_of_tree

GUIDE = (ROOT / "docs/adding-a-puzzle.md").read_text("utf-8")


@pytest.fixture(scope="session")
def with_leap(tmp_path_factory):
    """The site as built after following the guide to adding a puzzle."""
    tree = copy_of_tree(tmp_path_factory.mktemp("leap") / "tree")
    files = re.findall(r"`(pysrc/verdictpad/puzzles/leap/\w+\.py)`\n\n```python\n(.*?)```", GUIDE, re.DOTALL)
    assert len(files) == 3
    for name, source in files:
        (tree / name).parent.mkdir(exist_ok=True)
        (tree / name).write_text(source, "utf-8")
    return build(tree)


def cached(pad):
    expect(pad.body).to_have_attribute("data-offline", "ready")
    return pad


def test_a_fourth_puzzle_is_one_folder(pad, site, with_leap):
    site.folder = with_leap
    pad.open().choose("Leap Years")
    assert pad.solve("2\n1900\n2000\n", "LEAP\nLEAP\n").verdicts() == ["COMMON", "LEAP"]
    expect(pad.comparison).to_contain_text("query 1 (year 1, input line 2)")
    expect(pad.proof).to_contain_text("The solver gives “COMMON” for 1900")
    program = "for _ in range(int(input())): print('COMMON' if int(input()) % 4 else 'LEAP')"
    assert "Wrong answer" in pad.find_bug(program)
    assert pad.text() == "1\n100\n"


def test_two_builds_are_the_same_bytes(tmp_path):
    again = build(copy_of_tree(tmp_path / "elsewhere"), reusing=["micropip"])
    files = [
        {path.relative_to(dist): path.read_bytes() for path in dist.rglob("*") if path.is_file()}
        for dist in (DIST, again)
    ]
    assert sorted(files[0]) == sorted(files[1])
    assert [name for name in files[0] if files[0][name] != files[1][name]] == []


@pytest.mark.firefox
def test_everything_works_offline_after_one_visit(pad, site):
    cached(pad.open("smooth"))
    site.is_down = True
    pad.page.reload()
    assert cached(pad).solve("1 6").verdicts() == ["VICTORY"]
    assert "Wrong answer" in pad.find_bug(gallery.WRONG["smooth"]["one is a defeat"][0])


def test_caching_waits_for_python(pad, site):
    site.held = ".wasm"
    pad.page.goto(site.url, wait_until="commit")
    pad.button("Sample").click()
    pad.page.wait_for_timeout(1500)
    assert not [path for path in site.requests if re.search("service-worker|whole-library|sandbox", path)]


def _look_for_a_release(pad):
    pad.page.evaluate("dispatchEvent(new Event('online'))")


def test_a_new_release_under_an_open_page(pad, site, with_leap):
    site.max_age = 600
    cached(pad.open("smooth")).solve("1 6")
    pad.page.evaluate(
        "Promise.all(['another site', 'verdictpad http://elsewhere/ 1'].map((name) => caches.open(name)))"
    )
    site.folder, site.requests = with_leap, []
    _look_for_a_release(pad)
    expect(pad.button("Reload")).to_be_visible()
    assert not [path for path in site.requests if re.search("pyodide|whole-library", path)]

    pad.page.reload()  # Without the prompt's consent it is still the old release, whole, though the server has lost it.
    assert pad.reaches("done").verdicts() == ["VICTORY"]
    expect(pad.page.locator("#puzzles a")).to_have_count(3)

    pad.button("Reload").click()
    expect(pad.page.locator("#puzzles a")).to_have_count(4)
    assert cached(pad).reaches("done").verdicts() == ["VICTORY"]
    names = pad.page.evaluate("caches.keys()")
    assert (names[:2], len(names)) == (["another site", "verdictpad http://elsewhere/ 1"], 3)
    site.is_down = True
    pad.page.reload()
    pad.choose("Leap Years")
    assert pad.solve("1 4").verdicts() == ["LEAP"]


def test_a_half_deployed_release_is_not_taken(pad, site, with_leap):
    cached(pad.open())
    site.folder, site.spoil = with_leap, {"index.html": lambda content: (DIST / "index.html").read_bytes()}
    outcome = pad.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing;
            return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(worker.state)));
        }"""
    )
    assert outcome == "redundant"
    expect(pad.button("Reload")).to_have_count(0)
