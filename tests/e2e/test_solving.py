import re

import pytest
from playwright.sync_api import expect

import verdictpad
from tests.support import pastes
from verdictpad import puzzles
from verdictpad.generating.kinds import kind_named

BOARDS = "4\n1 5 5\n2 5 5\n3 5 5\n4 5 5\n"


@pytest.mark.firefox
def test_each_puzzle_has_its_statement_and_solves_its_sample(started):
    pad = started()
    for puzzle in puzzles.every():
        pad.choose(puzzle.title)
        expected = verdictpad.solve(puzzle.name, puzzle.sample).verdicts
        expect(pad.unfold("Statement")).to_contain_text(str(puzzle.limits[0]))
        assert pad.unfold("Statement").locator("pre").all_text_contents() == [puzzle.sample, "\n".join([*expected, ""])]
        pad.button("Sample").click()
        pad.reaches("done")
        assert pad.verdicts() == expected
        assert pad.page.url.endswith(f"#puzzle={puzzle.name}")


@pytest.mark.firefox
def test_typing_solves_and_stale_verdicts_go_at_once(started):
    pad = started("smooth")
    pad.box().press_sequentially("1 6")
    expect(pad.rows).to_contain_text(["VICTORY"])
    pad.reaches("done")
    shown_after_an_edit = pad.box().evaluate(
        """(box) => {
            const paste = new Event("paste", {bubbles: true, cancelable: true});
            box.dispatchEvent(Object.assign(paste, {clipboardData: {getData: () => "1"}}));
            return [document.querySelector("#verdicts").textContent, document.body.dataset.state];
        }"""
    )
    assert shown_after_an_edit == ["", "ready"]
    pad.box().press("Control+Enter")
    expect(pad.rows).to_contain_text(["DEFEAT"])
    assert pad.text() == "1 61"


@pytest.mark.firefox
def test_the_three_results_of_a_comparison(started):
    pad = started("bo")
    for output, result in [("", "none"), ("G\nG\nD\nB", "match"), ("g g d b", "layout"), ("G\nB\nD", "differ")]:
        pad.solve(BOARDS, output)
        expect(pad.comparison).to_have_attribute("data-result", result)
    expect(pad.comparison).to_contain_text("1 wrong verdict and 1 missing verdict")
    expect(pad.page.locator("#verdicts .given")).to_have_text(["✓", "✗ B", "✓", "✗ missing"])
    for query in (4, 2):
        pad.button("Next difference").click()
        expect(pad.proof).to_contain_text(f"Query {query}")


@pytest.mark.parametrize("size", [(1366, 768), (360, 740)])
def test_a_long_list_opens_at_the_first_wrong_row(started, size):
    pad = started("bo", *size)
    for wrong in (150, 300, 20):
        pad.solve("300\n" + "1 5 5\n" * 300, "G\n" * (wrong - 1) + "B\n" + "G\n" * (300 - wrong))
        expect(pad.proof).to_contain_text(f"Query {wrong}:")
        expect(pad.page.locator(f"#query-{wrong}")).to_be_in_viewport(ratio=0.95)


def test_a_typed_output_is_not_taken_for_another_encoding(started):
    expect(started("bo").solve("1 1 5 5", "G\0\n\0").comparison).to_have_attribute("data-result", "differ")


def test_a_row_leads_to_its_line(started):
    pad = started("smooth")
    pad.solve("Input\n100\n" + "".join(f"{n}\n" for n in range(1, 101)))
    pad.rows.nth(89).click()
    expect(pad.page.locator(".line-query")).to_have_text("90")
    expect(pad.page.locator(".line-query")).to_be_in_viewport()
    expect(pad.rows.nth(89).locator("span")).to_have_text(
        ["90", "92", "90", "VICTORY", puzzles.named("smooth").meanings["VICTORY"]]
    )


def test_a_row_leads_along_a_long_line_without_moving_the_page(started):
    pad = started("smooth", 360, 500)
    pad.solve(" ".join(map(str, [9000, *range(1, 9001)]))).page.get_by_role("listbox").press("End")
    expect(pad.page.locator(".text-query")).to_have_text("9000")
    expect(pad.box()).not_to_be_in_viewport()
    pad.page.evaluate("scrollTo(0, 0)")
    expect(pad.page.locator(".text-query")).to_be_in_viewport(ratio=0.9)


@pytest.mark.firefox
def test_an_error_is_marked_and_gives_no_verdicts(started):
    pad = started("smooth")
    pad.solve("😀 N: 2 6 7.5", state="error")
    expect(pad.messages).to_contain_text("line 1, column 10: expected the F of row 2, found “7.5”")
    expect(pad.page.locator(".text-error")).to_have_text("7.5")
    assert pad.verdicts() == []
    expect(pad.button("Download verdicts")).to_be_disabled()
    pad.button("Go to line 1").click()
    expect(pad.box()).to_be_focused()


def test_huge_numbers_keep_every_digit_and_get_a_warning(started):
    pad = started("smooth")
    pad.solve(f"2\n{3**40}\n{3**40 + 1}\n")
    expect(pad.rows).to_contain_text([f"{3**40}VICTORY", f"{3**40 + 1}DEFEAT"])
    expect(pad.messages).to_contain_text("1 ≤ F < 2^53 is broken 2 times")


def test_copy_and_download_give_the_judges_output(started):
    pad = started()
    pad.solve(pastes.CLEAN)
    assert pad.download() == pastes.OUTPUT.encode()
    assert pad.copied_by("Copy verdicts") == pastes.OUTPUT


def test_an_input_for_another_puzzle_can_be_taken_there(started):
    pad = started()
    pad.solve(BOARDS, state="error")
    pad.button("Switch to Life Winner Bo").click()
    pad.reaches("done")
    assert pad.verdicts() == list("GGDB")
    assert pad.page.url.endswith("#puzzle=bo")


def test_a_missing_count_is_put_in_by_a_button_and_can_be_undone(started):
    pad = started("bo").solve("1 5 5\n3 5 5\n", state="error")
    pad.messages.get_by_role("button", name=re.compile(r"\b2\b")).first.click()
    assert pad.reaches("done").verdicts() == ["G", "D"]
    pad.button("Undo").click()
    assert pad.text() == "1 5 5\n3 5 5\n"


def test_go_to_takes_the_same_number_twice(started):
    pad = started("bo").solve("200\n" + "1 5 5\n" * 200)
    for _ in range(2):
        pad.page.get_by_label("Go to query").fill("150")
        pad.page.keyboard.press("Enter")
        expect(pad.proof).to_contain_text("Query 150")
        pad.page.locator("#verdicts").press("Home")
        expect(pad.proof).to_contain_text("Query 1:")


def test_any_input_is_copied_and_downloaded_whole(started):
    risk = puzzles.named("risk")
    largest = b"".join(kind_named(risk, "largest").chunks(risk, 0))
    pad = started()
    pad.choose_files({"largest.in": largest.decode().encode("utf-16")})
    expect(pad.reaches("done").page.locator("#input-box")).to_contain_text("Only a part is shown")
    assert pad.download("Download input") == largest
    pad.box().press("ControlOrMeta+a")
    assert pad.copied_by("Copy input", lambda: pad.box().press("ControlOrMeta+c")) == largest.decode()
