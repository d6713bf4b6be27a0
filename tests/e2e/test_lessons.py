import inspect

import pytest
from playwright.sync_api import expect

from tests.support.oracles import PUZZLES
from verdictpad import puzzles


def _open_all(lesson):
    expect(lesson.locator("summary")).to_have_count(4)
    for summary in lesson.locator("summary").all():
        summary.click()
    expect(lesson.get_by_role("img")).to_be_visible()
    return lesson


def test_a_lesson_gives_little_away_until_asked_and_its_inputs_load(pad, site):
    pad.open("bo")
    site.spoil = {"lessons": lambda content: content[:100]}
    expect(pad.unfold("Lesson").get_by_role("alert")).to_contain_text("could not be loaded")
    site.spoil = {}
    pad.button("Lesson").click()
    lesson = pad.unfold("Lesson")
    for number in (1, 2, 3):
        expect(lesson.locator("li:visible")).to_have_count(number - 1)
        pad.button(f"Show hint {number} of 3").press("Enter")
    expect(lesson.locator("li:visible").last).to_be_focused()

    _open_all(lesson)
    pad.button("Load this input: Writing 1.618 for the golden ratio").click()
    expect(pad.comparison).to_have_attribute("data-result", "differ")
    assert (pad.text(), pad.text("Output to check"), pad.verdicts()) == ("1\n4 378 611\n", "B\n", ["G"])
    expect(pad.proof).to_contain_text("k = 233")
    expect(pad.proof.get_by_role("img").first).to_be_in_viewport(ratio=0.9)
    pad.unfold("Lesson").get_by_role("button", name="Load this example").click()
    expect(pad.proof).to_contain_text("Bo wins by moving to (4, 4)")
    assert pad.text("Output to check") == ""


def test_each_copied_solver_is_whole_and_runs(started):
    """runners/test_harness.py has each searched for bugs."""
    for puzzle in map(puzzles.named, PUZZLES):
        pad = started(puzzle.name)
        pad.unfold("Lesson").get_by_text("The solver", exact=True).click()
        copied = pad.copied_by("Copy the solver")
        assert copied == inspect.getsource(puzzle.part("solver"))
        assert pad.run(copied) == "pass"


@pytest.mark.parametrize(("theme", "width"), [("light", 360), pytest.param("dark", 1366, marks=pytest.mark.slow)])
def test_axe_finds_nothing_in_an_open_lesson_and_nothing_spills(visit, site, theme, width):
    site.held = ".wasm"  # A lesson needs no Python.
    pad = visit(color_scheme=theme, viewport={"width": width, "height": 768})
    pad.page.goto(site.url, wait_until="commit")
    expect(pad.box()).to_be_visible()
    for name in PUZZLES:
        pad.choose(puzzles.named(name).title)
        lesson = _open_all(pad.unfold("Lesson"))
        pad.button("Show hint 1 of 3").click()
        assert (name, pad.accessibility_faults()) == (name, [])
        spilling = lesson.locator(".lesson, .card").evaluate_all(
            "(nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent)"
        )
        assert (name, spilling) == (name, [])
