import re

import pytest
from playwright.sync_api import expect

from verdictpad import puzzles


@pytest.mark.firefox
@pytest.mark.parametrize(
    ("name", "query", "words"),
    [
        ("risk", 2, "-7 × (1, 2) + 7 × (2, 1)"),
        ("bo", 3, "Bo keeps the draw"),
        ("smooth", 10, "10 → 2 bananas → 1 apple"),
    ],
)
def test_selecting_a_verdict_shows_its_proof(pad, name, query, words):
    pad.open(name).solve(puzzles.named(name).sample)
    pad.rows.nth(query - 1).click()
    expect(pad.proof).to_contain_text(words)
    expect(pad.proof.get_by_role("img").first).to_have_accessible_name(re.compile(r"\w+ \w+"))


def test_the_first_wrong_query_opens_and_can_be_copied_as_a_small_input(pad):
    pad.open().solve("1\n3\n1 2\n4 8\n2 1\n2\n0 0\n100 0\n", "kerkerknight rules\n" * 2)
    expect(pad.proof).to_contain_text("Every move keeps x + y a multiple of 3")
    pad.button("Copy as a small input").click()
    expect(pad.button("Copy as a small input")).to_have_class(re.compile("confirmed"))
    assert pad.page.evaluate("navigator.clipboard.readText()") == "1\n2\n1 2\n2 1\n1\n100 0\n"


def _game(pad, board):
    pad.open("bo").solve(f"1\n{board}\n").rows.first.click()
    return pad.proof.locator(".status")


@pytest.mark.firefox
def test_a_game_by_mouse_with_undo(pad):
    status = _game(pad, "2 3 4")
    picks = pad.proof.locator(".drawing .pick")
    picks.first.click(force=True)
    expect(status).to_have_text("G moved to (2, 3). Your turn. Every move now loses.")
    pad.button("Undo move").click()
    expect(picks).to_have_count(5)
    picks.nth(2).click(force=True)
    expect(status).to_contain_text("G moved to (2, 2). Your turn. You can still win.")
    pad.proof.get_by_label("Square to move to").select_option(label="(2, 3)")
    pad.button("Move").click()
    expect(status).to_contain_text("G moved to (3, 3)")
    pad.button("Play a best move").click()
    expect(status).to_have_text("You moved to (3, 4). You win!")


def test_a_game_by_keyboard(pad):
    status = _game(pad, "1 2 4")
    board = pad.proof.get_by_role("img")
    board.press("ArrowUp")
    board.press("Enter")
    expect(status).to_contain_text("G moved to (2, 2)")
    expect(board).to_be_focused()
    pad.page.keyboard.press("Enter")
    expect(status).to_have_text("G moved to (2, 4). You lose.")
    expect(pad.button("Undo move")).to_be_focused()


def test_a_huge_board_can_be_played_exactly(pad):
    status = _game(pad, f"2 {10**30} {10**30}")
    pad.button("Play as G").click()
    expect(status).to_contain_text("Bo moved to (2, 1). Your turn. You can still win.")
    pad.button("Play a best move").click()
    expect(status).to_contain_text("Bo moved to (3, 2)")


def test_a_typed_mistake_takes_over_from_an_earlier_selection(pad):
    pad.open("bo").solve("2\n1 5 5\n3 5 5\n").rows.first.click()
    expect(pad.proof).to_contain_text("Query 1")
    pad.box("Output to check").press_sequentially("G G")
    expect(pad.proof).to_contain_text("Query 2")
