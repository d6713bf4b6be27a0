"""Going from one release to the next. A single changed build stands for the next release in every test."""

import base64
import hashlib
import json
import re

import pytest
from playwright.sync_api import expect

from sitebuild.assemble import DIST
from sitebuild.tools import ROOT
from tests.support import gallery_cpp
from tests.support.guide import NEW_PROBLEM, NEW_PUZZLE, follow_the_guide
from tests.support.offline import cached
from tests.support.tree import build, copy_of_tree

pytestmark = [pytest.mark.offline, pytest.mark.slow]

FROZEN = ROOT / "tests/frozen"


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The site with the puzzle of the guide added, under another name in case this tree has that puzzle already."""
    tree = copy_of_tree(tmp_path_factory.mktemp("next") / "tree")
    follow_the_guide(tree / "pysrc/verdictpad/puzzles")
    return build(tree)


def _new_puzzle(pad):
    return pad.page.get_by_role("link", name=NEW_PUZZLE)


def _look_for_a_release(pad):
    pad.page.evaluate("dispatchEvent(new Event('online'))")


def test_another_puzzle_is_one_folder(pad, site, next_release):
    site.folder = next_release
    pad.open().choose(NEW_PUZZLE)
    assert pad.solve("2\n1900\n2000\n", "LEAP\nLEAP\n").verdicts() == ["COMMON", "LEAP"]
    expect(pad.comparison).to_contain_text("query 1")
    expect(pad.proof).to_contain_text("The solver gives “COMMON” for 1900")
    program = "for _ in range(int(input())): print('COMMON' if int(input()) % 4 else 'LEAP')"
    assert "Wrong answer" in pad.find_bug(program)
    assert pad.text() == "1\n100\n"


def test_another_problem_is_one_folder(pad, site, next_release):
    site.folder = next_release
    pad.open().choose(NEW_PROBLEM)
    assert pad.solve("3\n1 2 2\n", "3\n").verdicts() == ["2"]
    expect(pad.comparison).to_have_attribute("data-result", "differ")
    assert "Wrong answer" in pad.find_bug("input(); print(min(3, len(input().split())))")
    assert pad.text() == "2\n0 0\n"
    assert "longest" not in pad.page.evaluate("JSON.stringify(localStorage)")
    pad.choose_files({"1.in": b"1 5", "1.ans": b"1", "2.in": b"1 5", "2.out": b"2"})
    expect(pad.page.locator("#test-rows td:nth-child(2)")).to_have_text(["✗ differ", "✓ match"])
    pad.unfold("Tricky tests")
    assert b"largest.ans" in pad.download("Download all as a zip")


def test_a_new_release_under_an_open_page(pad, site, next_release):
    site.max_age = 600
    cached(pad.open("smooth")).solve("1 6")
    others = ["another site", "verdictpad http://elsewhere/ 1"]
    pad.page.evaluate("async (names) => { for (const name of names) await caches.open(name) }", others)

    # A server that has the new service worker, but still the old page.
    site.folder, site.spoil = next_release, {"index.html": lambda content: (DIST / "index.html").read_bytes()}
    site.requests = []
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

    site.spoil = {}
    _look_for_a_release(pad)
    expect(pad.button("Reload")).to_be_visible()
    assert not [path for path in site.requests if re.search("pyodide|whole-library", path)]

    pad.page.reload()  # Until Reload is pressed it is the old release, whole, though the server has lost it.
    assert pad.reaches("done").verdicts() == ["VICTORY"]
    expect(_new_puzzle(pad)).to_have_count(0)

    pad.button("Reload").click()
    expect(_new_puzzle(pad)).to_be_visible()
    assert cached(pad).reaches("done").verdicts() == ["VICTORY"]
    assert pad.page.evaluate("caches.keys()")[1:] == others
    in_cache = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({url}) => url)"
    paths = pad.page.evaluate(in_cache)
    assert all((next_release / path.removeprefix(site.url).partition("?")[0]).exists() for path in paths)
    site.is_down = True
    pad.page.reload()
    pad.choose(NEW_PUZZLE)
    assert pad.solve("1 4").verdicts() == ["LEAP"]


def test_retry_after_a_deploy_during_the_first_load(pad, site, next_release):
    site.held = ".whl"
    pad.open("smooth", state="loading").paste("1 6")
    site.folder = next_release
    site.release.set()
    expect(pad.reaches("error").messages).to_contain_text("404")
    pad.button("Retry").click()
    expect(_new_puzzle(pad)).to_be_visible()
    assert pad.reaches("done").verdicts() == ["VICTORY"]


def test_a_page_that_is_newer_than_its_service_worker_claims_no_new_version(pad, site, next_release):
    cached(pad.open()).page.evaluate("async () => caches.delete((await caches.keys())[0])")
    site.folder = next_release
    pad.page.reload()
    expect(cached(pad).button("Reload")).to_have_count(0)
    site.is_down = True
    pad.page.reload()
    expect(_new_puzzle(pad)).to_be_visible()


def test_the_compiler_is_fetched_once_even_before_caching_and_across_releases(pad, site, next_release):
    site.held = "service-worker"
    pad.open("smooth").find_bug(gallery_cpp.C_FORGETTING_FIVE)
    site.release.set()
    cached(pad)
    site.folder = next_release
    _look_for_a_release(pad)
    pad.button("Reload").click()
    expect(_new_puzzle(pad)).to_be_visible()
    cached(pad)
    site.is_down = True
    assert "Wrong answer" in pad.find_bug(gallery_cpp.C_FORGETTING_FIVE + "\n")
    parts = [path for path in site.requests if "/parts/" in path]
    assert len(parts) == len(set(parts)) > 1


def test_a_visitor_of_the_first_release_arrives_with_their_drafts(pad, site, tmp_path):
    """The service worker and the draft are the first release's own, and the script does what its page did."""
    (tmp_path / "index.html").write_bytes(page := b'<title>The first release</title><link rel="icon" href="data:,">')
    integrity = f"sha256-{base64.b64encode(hashlib.sha256(page).digest()).decode()}"
    release = json.dumps({"version": "1", "files": {"index.html": integrity}})
    logic = (FROZEN / "service-worker-1.js").read_text("utf-8")
    (tmp_path / "service-worker.js").write_text(f"const RELEASE = {release};\n{logic}", "utf-8")
    site.folder, site.max_age = tmp_path, 600
    pad.open("smooth", state=None).page.evaluate(
        """async (draft) => {
            localStorage.setItem(`verdictpad:${location.pathname}:draft:smooth`, draft);
            await navigator.serviceWorker.register("service-worker.js", {updateViaCache: "none"});
            await navigator.serviceWorker.ready;
        }""",
        (FROZEN / "draft-1.txt").read_text("utf-8"),
    )
    site.folder = DIST
    pad.page.reload()
    expect(pad.page).to_have_title("The first release")
    pad.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
            registration.waiting.postMessage("take over");
            await new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
        }"""
    )
    pad.page.reload()
    assert cached(pad).reaches("done").verdicts() == ["VICTORY", "DEFEAT"]
    assert pad.text("Your program") == "print('é')\n"
    expect(pad.button("Reload")).to_have_count(0)
