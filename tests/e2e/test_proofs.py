import re
from itertools import product

import pytest
from playwright.sync_api import expect

from verdictpad import puzzles

LARGE = {
    "risk": "1 2 9999991 1234567 -7654321 9999973 2 5000000 -5000000 -9999991 -1234567",
    "bo": "6  4 900 1000  1 1000 1000  4 2 1000  3 999 998  2 700 400  4 20 20",
    "smooth": f"3 {9 * 10**15} {2**53 - 1} {7 * 2**50}",
}
# Whatever is outside the panel or, where the page is one screen, below it; and labels that touch each other.
_MISFITS = """async (proof, isOneScreen) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame); // It is refitted to its room.
    const {left, right} = proof.getBoundingClientRect();
    const bottom = isOneScreen ? proof.closest("#results").getBoundingClientRect().bottom + 1 : Infinity;
    const boxes = (what) => [...proof.querySelectorAll(what)].map((node) => [node, node.getBoundingClientRect()]);
    const outside = boxes("svg.drawing, text, button, select, li")
        .filter(([, box]) => box.left < left - 4 || box.right > right + 4 || box.bottom > bottom);
    const labels = boxes(".axis, .note");
    const touching = labels.filter(([node, a]) => labels.some(([other, b]) => other !== node &&
        a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom));
    return [...outside, ...touching].map(([node]) => `${node.tagName}: ${node.textContent}`);
}"""


def _select(pad, query):
    pad.rows.nth(query - 1).click()
    expect(pad.proof).to_contain_text(f"Query {query}:")


def test_selecting_a_verdict_shows_its_proof(started):
    for name, query, words in [
        ("risk", 2, "-7 × (1, 2) + 7 × (2, 1). The moves reduce to the basis u = (1, 2), v = (0, 3)"),
        ("bo", 3, "Bo keeps the draw"),
        ("smooth", 10, "10 → 2 bananas → 1 apple"),
    ]:
        pad = started(name)
        _select(pad.solve(puzzles.named(name).sample), query)
        expect(pad.proof).to_contain_text(words)
        expect(pad.proof.get_by_role("img").first).to_have_accessible_name(re.compile(r"\w+ \w+"))


@pytest.mark.slow
def test_pictures_at_the_judges_sizes_fit_with_legible_labels(started):
    for name, text in LARGE.items():
        pad = started(name)
        for width, query in product((1366, 360), range(1, len(pad.solve(text).verdicts()) + 1)):
            pad.page.set_viewport_size({"width": width, "height": 768})
            _select(pad, query)
            expect(pad.proof.get_by_role("img").first).to_be_visible()
            assert (name, width, query, pad.proof.evaluate(_MISFITS, width == 1366)) == (name, width, query, [])


def test_the_first_wrong_query_opens_and_can_be_copied_as_a_small_input(started):
    pad = started()
    pad.solve("1\n3\n1 2\n4 8\n2 1\n2\n0 0\n100 0\n", "kerkerknight rules\n" * 2)
    expect(pad.proof).to_contain_text("Every move keeps x + y a multiple of 3")
    assert pad.copied_by("Copy as a small input") == "1\n2\n1 2\n2 1\n1\n100 0\n"


def test_a_typed_mistake_takes_over_from_an_earlier_selection(started):
    pad = started("bo")
    _select(pad.solve("2\n1 5 5\n3 5 5\n"), 1)
    pad.box("Output to check").press_sequentially("G G")
    expect(pad.proof).to_contain_text("Query 2")


def _game(pad, board):
    expect(pad.solve(f"1\n{board}\n").proof.locator(".status")).to_contain_text("Play it out")
    return pad.proof.locator(".status")


def test_a_game_by_mouse_with_undo(started):
    pad = started("bo")
    expect(pad.proof.get_by_role("img")).to_be_visible()
    expect(pad.proof.locator("[tabindex], button, select, .pick")).to_have_count(0)  # The example is a still picture.
    status = _game(pad, "2 3 4")
    picks = pad.proof.locator(".drawing .pick")
    picks.nth(3).click(force=True)
    expect(status).to_have_text("G moved to (2, 3). Your turn. Every move now loses.")
    pad.button("Undo move").click()
    expect(picks).to_have_count(5)
    picks.first.click(force=True)
    expect(status).to_contain_text("G moved to (2, 2). Your turn. You can still win.")
    pad.proof.get_by_label("Direction").select_option(label="→ right")
    pad.button("Move").click()
    expect(status).to_contain_text("Your turn. You can still win.")
    expect(picks).to_have_count(1)
    pad.button("Play a best move").click()
    expect(status).to_have_text("You moved to (3, 4). You win!")


@pytest.mark.firefox
def test_games_by_keyboard(started):
    pad = started("bo")
    keyboard = pad.page.keyboard
    status = _game(pad, "1 2 4")
    board = pad.proof.get_by_role("img")
    board.press("ArrowUp")
    board.press("Enter")
    expect(status).to_contain_text("G moved to (2, 2)")
    expect(board).to_be_focused()
    keyboard.press("Enter")
    expect(status).to_have_text("G moved to (2, 4). You lose.")
    expect(pad.button("Undo move")).to_be_focused()

    _game(pad, "4 900 1000")
    squares = pad.proof.get_by_label("Squares", exact=True)
    for unusable in ("900", "0", "1.5", ""):
        squares.fill(unusable)
        squares.press("Enter")
        expect(squares).to_have_js_property("validationMessage", "Choose from 1 to 899 squares.")
    squares.fill("737")
    squares.press("ArrowUp")
    squares.press("Enter")
    expect(status).to_contain_text("Your turn. You can still win.")
    expect(squares).to_be_focused()

    _game(pad, f"2 {10**30} {10**30}")  # Floating point could not count these squares.
    squares.fill(str(10**30 - 2))
    squares.press("Enter")
    expect(status).to_contain_text(f"G moved to ({10**30 - 1}, {10**30 - 1}).")
    pad.button("Undo move").click()
    pad.button("Play as G").click()
    expect(status).to_contain_text("Bo moved to (2, 1). Your turn. You can still win.")


def test_a_phone_shows_whole_board_sizes_and_tabs_for_a_finger(started):
    pad = started("bo").solve("1\n3 1000 1000\n")
    for width in (320, 360, 390, 412, 480):
        pad.look("light", width, 740)
        assert pad.rows.locator(".query").evaluate("(cell) => cell.scrollWidth <= cell.clientWidth"), width
        assert pad.page.locator("#puzzles [aria-current]").bounding_box()["height"] >= 44


def test_a_figure_that_has_no_room_has_no_negative_size(started):
    pad = started("bo").solve("1\n3 1000 1000\n")
    expect(pad.proof).to_contain_text("Query 1")
    pad.page.locator("#why").evaluate("(panel) => { panel.hidden = true }")
    pad.look("light", 360, 740)
    assert pad.proof.locator("svg.drawing").count()
    assert pad.proof.locator('[width^="-"], [height^="-"]').count() == 0
