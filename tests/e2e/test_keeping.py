"""Links and documents."""

import base64
import json
import random
import re
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.driver import Pad

FROZEN = Path(__file__).parents[1] / "frozen"
LINK = (FROZEN / "link-1.txt").read_text().strip()
BOXES = ("Input", "Output to check", "Your program")
DRAFT_KEY = "verdictpad:/some/repo/:draft:smooth"


def link_to(**shared):
    data = base64.urlsafe_b64encode(zlib.compress(json.dumps(shared).encode())).decode().rstrip("=")
    return f"#puzzle=bo&v=1&data={data}"


@pytest.mark.firefox
def test_a_link_shows_the_same_thing_to_someone_else(pad, visit):
    pad.open("smooth").solve("2\n6\n7\n", "DEFEAT\nDEFEAT")
    pad.paste("print('secret')", "Your program")
    pad.rows.nth(1).click()
    assert pad.page.url.endswith("#puzzle=smooth")
    pad.button("Copy link").click()
    expect(pad.page).to_have_url(re.compile("&v=1&data="))
    link = pad.page.evaluate("location.href")
    data = link.partition("data=")[2]
    shared = json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "==")))
    assert shared == {"input": "2\n6\n7\n", "output": "DEFEAT\nDEFEAT", "query": 2}
    other = visit()
    other.page.goto(link)
    assert other.reaches("done").verdicts() == ["VICTORY", "DEFEAT"]
    expect(other.proof).to_contain_text("Query 2")
    assert other.solve("1 8").page.evaluate("location.hash") == "#puzzle=smooth"


def test_a_link_of_format_1_opens_whole_and_apart_from_the_visitors_own(pad):
    pad.open("bo").solve("1\n2 9 9\n")
    pad.page.goto(pad.url + LINK)
    expect(pad.proof).to_contain_text("Query 3")
    assert (pad.text(), pad.text("Output to check")) == ("Sample — 样例\n3\n1 5 5\n3 5 5\n4 5 5\n", "G\nG\nB\n")
    pad.page.reload()
    pad.reaches("done").paste("edited")
    pad.choose("Life Winner Bo")
    assert (pad.text(), pad.text("Output to check")) == ("1\n2 9 9\n", "")


def test_a_link_of_format_2_opens_whole_in_its_own_tab_and_runs_nothing(pad):
    pad.open("bo").solve("1\n2 9 9\n").paste("print('mine')", "Your program")
    other = Pad(pad.page.context.new_page(), pad.url)
    other.page.set_viewport_size({"width": 360, "height": 740})
    other.page.goto(pad.url + (FROZEN / "link-2.txt").read_text().strip())
    for _ in range(2):
        expect(other.comparison).to_contain_text("missing")
        expect(other.comparison).to_be_in_viewport(ratio=0.98)
        texts = [other.text(name) for name in BOXES]
        assert texts == ["1\n3 2 2\n", "", "# 骑士\nfor _ in range(int(input())):\n    print('G')\n"]
        expect(other.page.locator("iframe")).to_have_count(0)
        other.page.reload()
    assert [pad.text(name) for name in BOXES] == ["1\n2 9 9\n", "", "print('mine')"]
    other.button("Back to your own").press("Enter")
    assert other.text("Your program") == "print('mine')"
    expect(other.button("Solve")).to_be_focused()


def test_each_link_says_what_it_holds(started):
    pad = started("smooth")
    note = pad.page.locator("#link-note")
    pad.paste("print('mine')", "Your program")
    assert "&v=1&" in pad.copied_by("Copy link")
    expect(note).to_contain_text("no program")
    pad.choose_files({"input.txt": b"1 6"})
    pad.reaches("done").choose_files({"output.txt": b""}, "#output-file")
    expect(pad.comparison).to_have_attribute("data-result", "differ")
    link = pad.copied_by("Copy link with program")
    expect(note).to_contain_text(re.compile("your program.*input.*output"))
    shared = json.loads(zlib.decompress(base64.urlsafe_b64decode(link.partition("&v=2&data=")[2] + "==")))
    assert (shared["program"], shared["input"], shared["hasOutput"]) == ("print('mine')", "1 6", True)


def test_bad_links_get_a_message_and_leave_the_draft(pad):
    pad.open("bo").solve("1\n2 9 9\n")
    links = {
        LINK[:-4]: "cut off",
        LINK.replace("v=1", "v=3"): "does not know",
        link_to(input=" " * 5_000_000, output=""): "more text than a link may",
        link_to(input=5, output=""): "damaged",
        LINK + "A" * 40_000: "more text than a link may",
        "#puzzle=bo&v=1": "cut off",
    }
    for link, message in links.items():
        pad.page.goto(pad.url + link)
        expect(pad.messages).to_contain_text(message)
        assert pad.text() == "1\n2 9 9\n"
    pad.page.goto(pad.url + LINK.replace("=bo", "=chess"))
    expect(pad.messages).to_contain_text("lacks: “chess”")


def test_an_input_too_long_for_a_link(started):
    rng = random.Random(0)
    pad = started("smooth")
    pad.solve("5000 " + " ".join(str(rng.getrandbits(52)) for _ in range(5000)))
    pad.button("Copy link").click()
    expect(pad.messages).to_contain_text("too long for a link")
    assert pad.page.url.endswith("#puzzle=smooth")


@pytest.mark.firefox
def test_the_boxes_survive_a_change_of_puzzle_and_a_reload(pad):
    pad.open("smooth").solve("1 6", "DEFEAT")
    pad.paste("pass", "Your program")
    pad.page.get_by_label("Language").select_option(label="JavaScript")
    pad.choose("Life Winner Bo")
    assert (pad.text(), pad.verdicts()) == ("", [])
    pad.paste("1 3 5 5")
    pad.page.reload()
    assert pad.reaches("done").verdicts() == ["D"]
    pad.choose("Smooth!")
    assert [pad.text(name) for name in BOXES] == ["1 6", "DEFEAT", "pass"]
    expect(pad.page.get_by_label("Language")).to_have_value("javascript")


def _statement(title, most=100):
    return f"{title}\nInput\nOne integer n (1 ≤ n ≤ {most}).\n\nSample Input 1\n3\nSample Output 1\n3\n"


def _listed(pad):
    pad.button("Problems").click()
    return pad.page.locator("#problem-list .title")


def test_three_problems_of_a_contest_stay_apart(pad):
    boxes = ("Your program", "Trusted program", "Checker", "Input")
    first = ["print(input())  # A", "print(int(input()))  # A", "pass  # A", "7"]
    pad.open("any").paste(_statement("A"), "Problem text")
    pad.button("Checker").click()
    for text, box in zip(first, boxes, strict=True):
        pad.paste(text, box)
    assert pad.run() == "pass"
    pad.paste("", "Problem text")
    pad.box("Problem text").press("ControlOrMeta+z")
    pad.copied_by("Copy link")
    pad.page.reload()
    expect(pad.page.locator("#samples button")).to_have_count(1)
    assert [pad.text(box) for box in ("Problem text", *boxes)] == [_statement("A"), *first]

    pad.paste("print('B')", "Your program")
    pad.paste(_statement("B"), "Problem text")
    pad.box("Your program").press("ControlOrMeta+z")
    assert [pad.text(box) for box in boxes] == ["print('B')", "", "", ""]
    pad.paste(_statement("B", 1234), "Problem text")
    expect(pad.box("Format")).to_contain_text("1234")
    pad.paste(_statement("A"), "Problem text")
    pad.box("Your program").press("ControlOrMeta+z")
    assert [pad.text(box) for box in boxes] == first

    expect(_listed(pad)).to_have_text(["A", "B", "B"])
    expect(pad.button("A")).to_be_focused()
    assert pad.accessibility_faults() == []
    for key in ("End", "Tab", "Enter", *"Easy", "Enter", "ArrowUp", "Tab", "Tab", "Enter"):
        pad.page.keyboard.press(key)
    expect(pad.page.locator("#problem-list .title")).to_have_text(["A", "Deleted “B”.", "Easy"])
    for key in ("Enter", "ArrowDown", "Enter"):
        pad.page.keyboard.press(key)
    assert (pad.text("Problem text"), pad.text("Your program")) == (_statement("B"), "print('B')")
    expect(_listed(pad)).to_have_count(3)


def test_a_program_that_was_pasted_over_is_in_reach_after_a_reload(pad):
    pad.open("smooth")
    for text in ("print(1)", "print(2)", "print(3)"):
        pad.paste(text, "Your program")
    pad.page.reload()
    pad.box("Your program").press("ControlOrMeta+z")
    assert pad.text("Your program") == "print(2)"
    pad.page.get_by_label("Earlier program texts").select_option("1 line: print(1)")
    assert pad.text("Your program") == "print(1)"


def test_the_earlier_problems_of_an_old_draft_are_listed(pad):
    draft = (FROZEN / "draft-1-contest.txt").read_text("utf-8")
    pad.page.add_init_script(f"localStorage[{DRAFT_KEY.replace('smooth', 'any')!r}] ??= {json.dumps(draft)}")
    expect(_listed(pad.open("smooth", state=None))).to_have_text(["Cherries", "Bananas", "Apples"])
    pad.button("Bananas").click()
    pad.page.reload()
    assert (pad.text(), pad.text("Your program")) == ("bananas input", "c bananas")


def test_a_draft_of_format_1_opens_whole(pad):
    draft = (FROZEN / "draft-1.txt").read_text("utf-8")
    pad.page.add_init_script(f"localStorage.setItem({DRAFT_KEY!r}, {json.dumps(draft)})")
    pad.open("smooth", "done")
    texts = [pad.text(name) for name in BOXES]
    assert texts == ["2\n6\n7\n", "VICTORY\nVICTORY\n", "print('é')\n"]
    pad.button("Undo").click()
    assert pad.text() == "1\n49\n"


def test_a_sample_is_undone_by_the_keyboard_too(started):
    pad = started("smooth")
    pad.solve("1 49")
    pad.button("Sample").click()
    pad.box().press("ControlOrMeta+z")
    assert pad.text() == "1 49"


def test_tabs_follow_each_other(pad):
    pad.open("smooth").solve("1 49")
    other = Pad(pad.page.context.new_page(), pad.url).open("smooth", state=None)
    for box, text in zip(BOXES, ("1 6", "DEFEAT", "pass"), strict=True):
        other.paste(text, box)
    other.page.goto("about:blank")
    expect(pad.box("Your program")).to_have_text("pass")
    pad.button("Sample").click()
    pad.button("Bring it back").click()
    assert [pad.text(box) for box in BOXES] == ["1 6", "DEFEAT", "pass"]
    pad.button("Redo").click()
    assert pad.reaches("done").text().startswith("10\n1\n")


def test_back_over_ones_own_link_leaves_newer_text(started):
    pad = started("bo").solve("1 1 5 5")
    pad.button("Copy link").click()
    expect(pad.page).to_have_url(re.compile("&data="))
    pad.choose("Risk")
    pad.choose("Life Winner Bo")
    pad.solve("1 3 5 5").page.evaluate("history.go(-2)")
    expect(pad.page).to_have_url(re.compile("#puzzle=bo$"))
    assert pad.text() == "1 3 5 5"


@pytest.mark.parametrize("after", [".", ")", "),", "%22"])
def test_a_link_at_the_end_of_a_sentence_opens(started, after):
    pad = started()
    pad.page.goto(pad.url + link_to(input="1 3 5 5", output="") + after)
    assert pad.reaches("done").verdicts() == ["D"]


def test_a_reload_asks_before_it_loses_text_and_never_restores_half_a_pair(pad):
    pad.open("smooth").solve("1 6", "VICTORY").page.reload()
    pad.solve("1" + "\n" * 500_000 + "7")
    expect(pad.messages).to_contain_text("will not survive a reload")
    pad.box("Output to check").press_sequentially("DEFEAT")
    expect(pad.messages).to_contain_text("will not survive a reload")
    asked = []
    pad.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    pad.page.reload()
    assert pad.reaches("done").verdicts() == ["VICTORY"]
    assert (asked, pad.text(), pad.text("Output to check")) == (["beforeunload"], "1 6", "VICTORY")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        f"localStorage.setItem({DRAFT_KEY!r}, '{{\"version\": 3}}')",
    ],
    ids=["blocked", "full", "from a later release"],
)
def test_storage_that_cannot_be_used_breaks_nothing(pad, script):
    pad.page.add_init_script(script)
    assert pad.open("smooth").solve("1 6").verdicts() == ["VICTORY"]
    expect(pad.messages).to_contain_text("will not survive a reload")
    pad.choose("Risk")
    pad.choose("Smooth!")
    assert pad.text() == "1 6"


def test_markup_stays_text_and_scripts_get_no_exception(pad):
    markup = "<img src=x onerror=alert()>"
    pad.page.goto(pad.url + link_to(input=markup, output=markup))
    expect(pad.messages).to_contain_text("<img")
    pad.solve("1 1 5 5", markup)
    expect(pad.comparison).to_contain_text(markup)
    pad.choose_files({f"{markup}.in": b"1 1 5 5", "b.in": b"0"})
    expect(pad.page.locator("#tests")).to_contain_text(markup)
    pad.choose_files({markup: b"\0" * 99})
    expect(pad.page.locator("#input-box .attachment")).to_contain_text(markup)
    pad.page.goto(f"{pad.url}#puzzle={markup}")
    expect(pad.messages).to_contain_text("<img src")
    expect(pad.page.locator("main img:not(.cm-widgetBuffer)")).to_have_count(0)
    inject = "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))"
    assert pad.page.evaluate(f"() => {{ {inject}; return window.ran }}") is None
