"""The main routes through the page. What does not depend on the engine is tested in tests/e2e."""

import pytest

from sitebuild.tools import ROOT
from tests.support import gallery, gallery_cpp, gallery_js, pastes

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.

FORGETTING_FIVE = {
    "Python": gallery.SMOOTH.replace("2, 3, 5", "2, 3"),
    "JavaScript": gallery_js.SMOOTH.replace("2, 3, 5", "2, 3"),
    "C": gallery_cpp.C_FORGETTING_FIVE,
    "C++": gallery_cpp.SMOOTH.replace("2, 3, 5", "2, 3"),
}


def test_each_large_file_is_fetched_once(pad, site):
    pad.wait_for("body[data-offline=ready]")
    large = [name for name in site.requests if name.startswith(("assets/pyodide-", "assets/library-"))]
    assert len(large) == len(set(large)) == 3


def test_solving_checking_and_a_proof(pad):
    assert pad.open("risk").solve(pastes.CLEAN).verdicts() == pastes.VERDICTS
    pad.paste(pastes.OUTPUT, "Output to check")
    pad.wait_for("#comparison[data-result=match]")
    pad.paste("kerkerknight rules\n" * 3, "Output to check")
    pad.wait_for("#comparison[data-result=differ]").wait_for("#proof svg")
    assert "query 3" in pad.texts("#comparison")[0]
    pad.until(lambda: "(1, 0)" in pad.texts("#proof")[0])


def test_copying_and_a_link(pad):
    pad.open("bo").solve("2\n3 5 5\n4 5 5\n")
    assert pad.copied_by("Copy verdicts") == "D\nB\n"
    assert pad.copied_by("Copy input") == "2\n3 5 5\n4 5 5\n"
    assert pad.copied_by("Copy as a small input").split() == ["1", "3", "5", "5"]
    link = pad.copied_by("Copy link")
    pad.solve("1 1 5 5")
    pad.browser.get("about:blank")
    pad.browser.get(link)
    assert pad.wait_for("body[data-state=done]").verdicts() == ["D", "B"]

    pad.browser.get(pad.url + (ROOT / "tests/frozen/link-1.txt").read_text().strip())
    pad.until(lambda: len(pad.verdicts()) == 3)


@pytest.mark.parametrize("language", FORGETTING_FIVE)
def test_a_search(pad, language):
    result, report = pad.open("smooth").find_bug(FORGETTING_FIVE[language])
    assert result == "bug", report
    pad.until(lambda: pad.verdicts() == ["VICTORY"])
    assert pad.texts("[aria-label=Input] .cm-line")[:2] == ["1", "5"]
