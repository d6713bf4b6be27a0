"""Choosing a program's language, and editing it. unit/test_recognising.py has the clues of each language."""

import pytest
from playwright.sync_api import expect

JAVA = "public class Main {\n  public static void main(String args[]) { System.out.println(1); }\n}"


def test_the_menu_follows_the_program(started):
    pad = started()
    chosen = pad.page.get_by_label("Language").locator("option:checked")
    for label, program in (("Java", JAVA), ("Python", "print(int(input()))")):
        pad.paste(program, "Your program")
        expect(chosen).to_have_text(label)


def test_a_language_that_cannot_run_is_named_and_can_be_overridden(started):
    pad = started("smooth")
    assert "cannot run Java." in pad.find_bug(JAVA)
    expect(pad.finding).to_have_attribute("data-result", "unjudged")
    assert "SyntaxError" in pad.find_bug(JAVA, language="Python")


@pytest.mark.firefox
def test_code_is_coloured_and_tab_indents_until_escape(pad, site):
    site.held = ".wasm"  # Editing needs no Python.
    pad.open(state="loading").paste("while True:\npass", "Your program")
    box = pad.box("Your program")
    expect(box.locator(".code-keyword")).to_have_text(["while", "True", "pass"])
    for key in ("Home", "Tab"):
        box.press(key)
    assert pad.text("Your program") == "while True:\n    pass"
    box.press("Escape")
    pad.page.evaluate("{ const now = Date.now; Date.now = () => now() + 60_000; 0 }")  # A slow hand.
    box.press("Tab")
    expect(box).not_to_be_focused()
    assert pad.text("Your program") == "while True:\n    pass"
    box.press("Tab")
    assert pad.text("Your program") == "while True:\n        pass"
