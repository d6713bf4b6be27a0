"""Run, and the box that a program is written in."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import gallery

STUCK_KNIGHT = gallery.WRONG["bo"]["a stuck knight loses"][0]
ECHO = "import sys\nprint(repr(sys.stdin.read()), file=sys.stderr)\nprint('G')"


@pytest.mark.firefox
def test_run_takes_the_sample_or_input_and_changes_no_box(started):
    pad = started("bo")
    assert (pad.run(STUCK_KNIGHT), pad.text()) == ("pass", "")
    pad.solve("1 3 2 2", "D").paste(ECHO, "Your program")
    pad.box("Your program").press("Control+Enter")
    expect(pad.ran).to_have_attribute("data-result", "bug")
    for caption, text in {"expected": "D", "your output": "G", "standard error": r"'1\n3 2 2\n'"}.items():
        expect(pad.listing(caption)).to_have_text(text)
    expect(pad.ran).to_contain_text(re.compile(r"\d s"))
    expect(pad.comparison).to_have_attribute("data-result", "differ")
    expect(pad.proof).to_contain_text("stuck")
    assert (pad.text(), pad.text("Output to check"), pad.text("Your program")) == ("1 3 2 2", "D", ECHO)
    pad.button("Solve").click()
    expect(pad.comparison).to_have_attribute("data-result", "match")
    expect(pad.ran).to_be_hidden()


def test_run_marks_the_guilty_line_and_blames_nothing_beyond_the_limits(started):
    pad = started("bo").solve("1 3 2 2")
    assert pad.run("input()\n1 / 0") == "bug"
    expect(pad.page.locator("#program-box .line-error")).to_have_text("1 / 0")
    pad.ran.get_by_role("button", name="line 2").click()
    expect(pad.box("Your program")).to_be_focused()
    assert pad.solve("1 3 2000 2000").run() == "unjudged"
    assert pad.solve("1 3 2 x", state="error").run() == "none"
    expect(pad.messages.locator(".message.error")).to_be_visible()


def test_run_takes_an_open_set_and_shows_failures_first(started):
    pad = started("bo").solve("1 1 5 5", "G")
    pad.choose_files({"a.in": b"1 1 5 5", "a.ans": b"G", "b.in": b"1 3 2 2", "b.ans": b"D"})
    results = pad.page.locator("#test-rows td:nth-child(2)")
    expect(results).to_have_text(["✓ match"] * 2)
    expect(pad.comparison).to_have_attribute("data-result", "none")
    assert pad.run(STUCK_KNIGHT) == "bug"
    expect(results).to_have_text(["✗ fail", "✓ pass"])
    expect(pad.listing("input")).to_have_text("1 3 2 2")
    pad.button("a").click()
    expect(pad.listing("input")).to_have_text("1 1 5 5")
    pad.button("b").click()
    pad.ran.get_by_role("button", name="Input").click()
    expect(pad.box()).to_have_text("1 3 2 2")
    assert pad.reaches("done").verdicts() == ["D"]


def test_a_search_tries_input_first_and_a_pass_stands_alone(started):
    planted = "import io, sys\ntext = sys.stdin.read()\nassert '987654' not in text\nsys.stdin = io.StringIO(text)\n"
    pad = started("smooth").solve("1 987654", "VICTORY")
    assert "AssertionError" in pad.find_bug(planted + gallery.RIGHT["smooth"])
    pad.solve("1 6", "DEFEAT")
    expect(pad.finding).to_be_hidden()
    pad.button("Show the last finding").click()
    expect(pad.box()).to_contain_text("987654")
    pad.solve("1 6", "DEFEAT").find_bug("int main( {", language="Python")
    expect(pad.comparison).to_have_attribute("data-result", "none")


def test_a_program_has_room_and_the_statement_stays_in_view(started):
    pad = started("bo", 1366, 768)
    pad.unfold("Statement")
    pad.paste("\n".join(f"x = {number}" for number in range(1, 41)), "Your program")
    pad.box("Your program").press("ControlOrMeta+Home")
    lines = pad.box("Your program").locator(".cm-line")
    for part in (lines.nth(19), pad.button("Run"), pad.page.locator("#statement")):
        expect(part).to_be_in_viewport(ratio=0.98)
    expect(pad.page.locator("#statement a")).to_have_attribute("href", re.compile("5754"))
    pad.button("Enlarge").click()
    for part in (lines.nth(29), pad.box()):
        expect(part).to_be_in_viewport(ratio=0.98)
    pad.button("Enlarge").click()


def test_brackets_comments_find_and_download(started):
    pad = started("bo")
    pad.paste("#include <vector>\n", "Your program")
    box = pad.box("Your program")
    expect(box.locator(".code-keyword")).to_be_visible()
    box.press_sequentially("f(a[1")
    box.press("ControlOrMeta+/")
    with pad.page.expect_download() as arrival:
        pad.button("Download program").click()
    assert arrival.value.suggested_filename == "bo.cpp"
    assert arrival.value.path().read_text() == "#include <vector>\n// f(a[1])"
    box.press("ControlOrMeta+f")
    pad.page.keyboard.type("vec")
    expect(box.locator(".cm-searchMatch")).to_have_text("vec")
    pad.page.keyboard.press("Escape")
    expect(box).to_be_focused()
    runnable = pad.page.get_by_label("Language").locator("optgroup").first.locator("option")
    expect(runnable).to_have_text(["Python", "C", "C++", "JavaScript"])


def test_lines_with_no_paste_event_are_not_put_in_by_the_browser(started):
    """The browser takes 17 s over a thousand lines, and fires an input event when it does."""
    pad = started("bo").solve("900\n" + "1 5 5\n" * 900)
    pad.box().evaluate("(box) => box.addEventListener('input', () => { box.dataset.slow = 'yes' }, {once: true})")
    pad.box().fill("1000\n" + "3 5 5\n" * 1000)
    expect(pad.page.locator("#count")).to_have_text("1,000")
    assert pad.box().get_attribute("data-slow") is None


def test_on_a_phone_a_typed_output_shows_its_result_and_an_error_comes_before_notes(started):
    pad = started("bo", 360, 740).solve("2 1 5 5 3 5 5")
    pad.box("Output to check").press_sequentially("G B")
    expect(pad.page.locator("#output-result")).to_contain_text("Differs")
    expect(pad.page.locator("#output-result")).to_be_in_viewport()
    expect(pad.rows.nth(1).locator(".line")).to_be_visible()
    pad.solve("Sample input\n2\n1 5 5\n3 5 x", "", state="error")
    expect(pad.messages.locator(".message").first).to_contain_text("Error")
