import pytest
from playwright.sync_api import expect

from tests.support import pastes


def main_states(pad, site):
    site.held = ".wasm"
    pad.page.goto(site.url, wait_until="commit")
    expect(pad.box()).to_be_visible()
    yield "loading"
    site.release.set()
    pad.reaches("ready").choose("Risk")
    expect(pad.unfold("Lesson").locator("pre").first).to_be_attached()
    yield "lesson"
    pad.unfold("Tricky tests")
    yield "tricky tests"
    pad.unfold("Statement")
    pad.solve("Input\n" + pastes.with_word("1\u200b1"), state="error")
    yield "error"
    pad.solve(pastes.with_word(str(10**50)), "kerbowen rules\nkerbowen rules\n")
    yield "differ"
    pad.solve(pastes.CLEAN, pastes.OUTPUT.upper())
    yield "layout"
    pad.choose("Life Winner Bo")
    pad.solve("60\n" + "4 900 1000\n" * 60, "B\n" * 60)
    pad.button("Play a best move").click()
    expect(pad.button("Undo move")).to_be_visible()
    yield "game"
    pad.choose("Smooth!")
    pad.choose_files({"a-rather-long-name.in": b"1 60", "a-rather-long-name.ans": b"VICTORY", "b.in": b"x"})
    pad.button("a-rather-long-name").click()
    pad.rows.first.click()
    expect(pad.proof).to_contain_text("watermelon")
    yield "tests"
    assert "Traceback" in pad.find_bug("input()\nprint(1 / 0)")
    pad.finding.get_by_text("Details").click()
    yield "bug found"
    assert pad.run("import sys\nprint(input(), file=sys.stderr)\nprint('DEFEAT')") == "bug"
    pad.box("Your program").press("ControlOrMeta+f")
    yield "a set was run"
    pad.find_bug("fn main() { println!(); }")
    yield "another language"
    pad.choose("Any problem")
    expect(pad.button("Try it")).to_be_enabled()
    yield "an empty problem"
    pad.button("Try it").click()
    expect(pad.page.locator("#input-picture")).to_be_visible()
    yield "a problem's finding"
    for part in ("Reference", "Checker"):
        pad.button(part).click()
    pad.paste("n\nm <= 5", "Format")
    expect(pad.page.locator("#format-box .line-error")).to_be_attached()
    yield "an error in a format"


# Each step is taken in the last look of a tour. A 1280 × 800 window at 200% zoom lays out as 640 × 400.
TOURS = [
    pytest.param([("dark", 1280, 800), ("light", 360, 740)], id="phone"),
    pytest.param([("light", 1280, 800), ("dark", 640, 400)], id="zoomed"),
]
_CUT_OFF = """[...document.querySelectorAll("html, .panel, .message")]
    .filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.id || node.tagName)"""


@pytest.mark.slow
@pytest.mark.parametrize("looks", TOURS)
def test_axe_finds_nothing_and_the_layout_holds(pad, site, looks):
    for state in main_states(pad, site):
        for look in looks:
            pad.look(*look)
            assert (state, look, pad.accessibility_faults(), pad.page.evaluate(_CUT_OFF)) == (state, look, [], [])


@pytest.mark.firefox
def test_by_keyboard_alone_with_results_announced(pad):
    keyboard = pad.open("smooth").page.keyboard

    def tab_to(control):
        for _ in range(30):
            keyboard.press("Tab")
            if control.evaluate("(node) => node === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {control}")

    tab_to(pad.box())
    keyboard.type("2 6 7")
    tab_to(pad.box("Output to check"))
    keyboard.type("VICTORY VICTORY")
    keyboard.press("Control+Enter")
    expect(pad.reaches("done").page.locator("#announcer[aria-live]")).to_contain_text("Differs: 1 wrong")
    tab_to(pad.button("Find my bug"))
    tab_to(pad.page.get_by_role("listbox"))
    keyboard.press("ArrowUp")
    expect(pad.page.get_by_role("option", selected=True).filter(has_text="VICTORY")).to_have_id("query-1")
    expect(pad.proof).to_contain_text("watermelon")
    pad.page.get_by_role("listbox").press("Enter")
    expect(pad.box()).to_be_focused()
