"""What a newcomer sees, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

import verdictpad
from tests.support import gallery
from tests.support.calls import run_here
from verdictpad import puzzles

FEATURED = next(puzzle for puzzle in puzzles.every() if puzzle.featured)
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 740}
on_both_screens = pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.98)


def test_the_example_is_there_before_python_and_one_click_takes_it(visit, site):
    site.held = ".wasm"
    pad = visit(viewport=LAPTOP)
    pad.page.goto(site.url, wait_until="commit")
    expected = verdictpad.solve(FEATURED.name, FEATURED.sample).verdicts
    expect(pad.page.locator("#verdicts .verdict")).to_have_text(expected)
    expect(pad.page.locator("#verdicts .meaning")).to_have_text([FEATURED.meanings[each] for each in expected])
    expect(pad.page.get_by_role("heading", name="Example")).to_be_visible()
    in_view(pad.proof.get_by_role("img").first)
    assert (pad.text(), pad.body.get_attribute("data-state")) == ("", "loading")
    site.release.set()
    pad.reaches("ready").rows.nth(1).click()
    expect(pad.proof).to_contain_text("Query 2")
    assert (pad.text(), pad.body.get_attribute("data-state")) == ("", "ready")
    pad.button("Try it").click()
    assert (pad.reaches("done").verdicts(), pad.text()) == (expected, FEATURED.sample)
    expect(pad.proof).to_contain_text("Query 2")

    pad.choose("Smooth!")
    pad.page.goto(site.url)
    expect(pad.page.locator("#puzzles [aria-current]")).to_have_text("Smooth!")
    pad.button("Solve").click()
    assert pad.reaches("done").text() == puzzles.named("smooth").sample


@pytest.mark.parametrize("name", ["risk", "bo", "smooth"])
def test_everything_fits_a_laptop(started, name):
    pad = started(name, **LAPTOP)
    parts = pad.page.locator("#boxes .panel:not(.any-only), #verdicts, #why").all()
    in_view(*parts)
    pad.solve(puzzles.named(name).sample, "?")
    expect(pad.proof).to_contain_text("Query 1")
    in_view(*parts)
    assert pad.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    pad.page.set_viewport_size({"width": 1366, "height": 650})
    in_view(pad.button("Solve"))


@on_both_screens
def test_the_code_and_its_finding_are_in_view_together(started, size):
    pad = started("bo", **size)
    pad.find_bug(gallery.WRONG["bo"]["a stuck knight loses"][0])
    in_view(pad.page.locator("#program-box"), pad.finding)


@on_both_screens
def test_nothing_moves_as_a_box_loses_the_focus(started, size):
    """That happens in the middle of a click, which would then miss its button."""
    pad = started("smooth", **size)
    pad.paste(gallery.SMOOTH, "Your program")
    hint = "getComputedStyle(document.querySelector('#program-box'), '::before').content"
    pad.page.wait_for_function(f"() => {hint}.includes('Esc, then Tab')")
    expect(pad.solve("1 6", "DEFEAT").proof).to_contain_text("Query 1")
    layout = """() => [document.body.offsetHeight, ...Array.from(document.querySelectorAll("button"), (button) =>
        button.offsetHeight && Math.round(button.getBoundingClientRect().top + scrollY))]"""
    for box in ("Input", "Output to check", "Your program"):
        pad.box(box).focus()
        expect(pad.page.locator(".cm-focused")).to_have_count(1)
        before = pad.page.evaluate(layout)
        pad.button("Find my bug").focus()
        expect(pad.page.locator(".cm-focused")).to_have_count(0)
        assert pad.page.evaluate(layout) == before, box


def test_on_a_phone_what_is_asked_for_comes_into_view(started):
    pad = started(**PHONE)
    pad.page.evaluate("scrollTo(0, 0)")
    in_view(pad.rows.first)
    in_view(pad.solve("1 x", state="error").page.locator(".message.error"))
    pad.solve(puzzles.named("risk").sample, "kerbowen rules\n" * 2 + "kerkerknight rules\n")
    in_view(pad.comparison)
    cut_short = (
        "[...document.querySelectorAll('.verdict, .given, .meaning')].some((it) => it.scrollWidth > it.clientWidth)"
    )
    assert not pad.page.evaluate(cut_short)
    pad.page.evaluate("scrollTo(0, 0)")
    pad.rows.nth(1).click()
    in_view(pad.proof.get_by_text("Query 2"), pad.proof.get_by_role("img").first)


def test_on_a_phone_retry_comes_into_view_and_passes_the_focus_on(visit, site):
    site.spoil = {".wasm": lambda content: None}
    pad = visit(viewport=PHONE).open(state="error")
    in_view(pad.button("Retry"))
    pad.button("Retry").press("Enter")
    expect(pad.button("Solve")).to_be_focused()


def test_the_route_for_another_language_takes_one_round_trip(started):
    pad = started("smooth")
    pad.find_bug("public class Main { public static void main(String[] args) { System.out.println(1); } }")
    with pad.page.expect_download() as arrival:
        pad.finding.get_by_role("button", name="Download it").click()
    text = arrival.value.path().read_text()
    assert pad.reaches("done").text() == text
    pad.paste(run_here(gallery.WRONG["smooth"]["one is a defeat"][0], text).output, "Output to check")
    expect(pad.comparison).to_have_attribute("data-result", "differ")
    pad.paste(run_here(gallery.RIGHT["smooth"], text).output, "Output to check")
    expect(pad.comparison).to_have_attribute("data-result", "match")
