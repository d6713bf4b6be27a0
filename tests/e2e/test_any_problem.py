"""The “Any problem” tab: each of its routes once."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.driver import Pad
from tests.support.sets import zipped

STATEMENT = """Largest
Print the largest of n numbers.

Input
The first line has n (1 ≤ n ≤ 100). The second line has n integers a_1, ..., a_n (-1000 ≤ a_i ≤ 1000).

Output
Print the largest.

Sample Input 1
3
4 9 2
Sample Output 1
9

Sample Input 2
2
-5 6
Sample Output 2
6
"""
FORMAT = "n\na[n]\n1 <= n <= 100\n|a| <= 1000\n"
RIGHT = "input()\nprint(max(map(int, input().split())))\n"
WRONG = "input()\nprint(max(0, *map(int, input().split())))\n"
RIGHT_JS = "readline();\nconsole.log(Math.max(...readline().split(' ').map(Number)));\n"
LINK = (Path(__file__).parents[1] / "frozen/link-2-problem.txt").read_text().strip()


def _results(pad):
    return pad.page.locator("#test-rows td:nth-child(2)")


def _status(pad):
    return pad.page.locator("#format-status")


def test_a_first_visit_pays_nothing_for_the_tab(pad, site):
    pad.open("smooth").solve("1 6")
    assert not [path for path in site.requests if re.search("/(tab|problem)-", path)]
    with pad.page.expect_request(re.compile("/tab-")):
        pad.choose("Any problem")


def test_the_example_takes_one_click(started):
    started("smooth").solve("1 6")
    pad = started("any")
    pad.button("Try it").click()
    expect(pad.finding).to_have_attribute("data-result", "bug")
    expect(pad.listing("input")).to_have_text(pad.text())
    expect(pad.page.locator("#input-picture").get_by_role("img")).to_be_visible()
    pad.choose("Smooth!")
    expect(pad.box("Format")).to_be_hidden()
    assert (pad.text(), pad.text("Output to check")) == ("1 6", "")


@pytest.mark.firefox
def test_from_a_statement_to_a_failure_that_is_kept_as_a_test(started):
    pad = started("any")
    pad.paste(STATEMENT, "Problem text")
    expect(_status(pad)).to_contain_text("both samples")
    expect(pad.listing("example 1")).to_be_visible()
    assert pad.run(WRONG) == "pass"
    pad.paste(RIGHT_JS, "Trusted program")
    assert "Wrong answer" in pad.find_bug(WRONG)
    assert (pad.text(), pad.text("Expected output")) == ("1\n-1\n", "-1\n")
    expect(pad.finding.locator("mark")).to_have_text(["-1", "0"])
    assert pad.run() == "bug"
    expect(_results(pad)).to_have_text(["✗ fail", "✓ pass", "✓ pass"])
    assert pad.run(RIGHT) == "pass"
    pad.paste(FORMAT + "a != -1", "Format")
    expect(pad.page.locator("#samples")).to_contain_text("set aside")

    pad.paste(STATEMENT.replace("argest", "ongest").replace("6", "7"), "Problem text")
    expect(pad.box("Format")).to_contain_text("100")
    expect(pad.box("Format")).not_to_contain_text("!=")
    pad.paste(STATEMENT, "Problem text")
    expect(pad.page.locator("#samples button")).to_have_count(3)
    assert pad.text("Format") == FORMAT + "a != -1"


def test_each_step_is_of_use_alone(started):
    pad = started("any")
    pad.paste("2\n3 4\n")
    assert pad.run(RIGHT) == "unchecked"
    expect(pad.listing("your output")).to_have_text("4")
    pad.paste("5", "Expected output")
    assert pad.run() == "bug"
    pad.paste("4", "Expected output")
    pad.button("Add as a sample").click()
    expect(_status(pad)).to_contain_text("reads the sample")
    pad.paste("n\na[n]\n1 <= n <= 1\n|a| <= 9", "Format")
    expect(pad.page.locator("#format-box .line-error")).to_have_text("1 <= n <= 1")
    pad.paste(FORMAT, "Format")
    assert "ZeroDivisionError" in pad.find_bug("input()\nprint(max(x * x // x for x in map(int, input().split())))")
    assert pad.text() == "1\n0\n"


def test_a_pasted_input_is_shrunk_and_a_helper_is_blamed_for_its_own_fault(started):
    pad = started("any")
    for text, box in ((FORMAT, "Format"), (RIGHT, "Trusted program"), (WRONG, "Your program")):
        pad.paste(text, box)
    pad.paste("4 -70 -8 -900 -33")
    pad.button("Shrink it").click()
    expect(pad.finding).to_have_attribute("data-result", "bug")
    assert pad.text() == "1\n-1\n"
    pad.button("Checker").click()
    pad.paste("import sys\nsys.exit(1 / 0)", "Checker")
    pad.find_bug(WRONG)
    expect(pad.finding).to_have_attribute("data-result", "unjudged")
    expect(pad.page.locator("#checker-box .line-error")).to_have_text("sys.exit(1 / 0)")
    pad.paste("", "Checker")
    pad.button("Checker").click()

    pad.button("New problem").click()
    pad.button("Generator").click()
    pad.paste("import sys\nprint(1)\nprint(-1 - int(sys.argv[1]) % 2 * 500)", "Generator")
    pad.paste(RIGHT, "Trusted program")
    assert "Wrong answer" in pad.find_bug(WRONG)
    pad.button("Generator").click()


def test_an_unconfirmed_failure_offers_the_clicks_that_settle_it(started):
    pad = started("any")
    pad.paste(f"{FORMAT}# check: not used: One number is positive.", "Format")
    pad.paste(RIGHT, "Trusted program")
    assert "One number is positive." in pad.find_bug(WRONG)
    expect(pad.finding).to_have_attribute("data-result", "unconfirmed")
    assert (pad.text(), pad.run()) == ("1\n-1\n", "unconfirmed")
    pad.button("This input is valid").click()
    expect(pad.ran).to_have_attribute("data-result", "bug")
    pad.find_bug(WRONG + "\n")
    expect(pad.finding).to_have_attribute("data-result", "bug")

    pad.find_bug("input()\nprint(input().split()[0])")
    pad.button("Add a validator").click()
    expect(pad.box("Validator")).to_be_focused()
    pad.paste("input()\nassert '0' not in input().split()", "Validator")
    pad.button("Find my bug").click()
    expect(pad.finding).to_have_attribute("data-result", "bug")
    assert "0" not in pad.text().split()
    pad.paste("", "Validator")
    pad.button("Validator").click()


def test_a_request_for_help_is_copied_and_its_reply_fills_the_boxes(started):
    pad = started("any")
    pad.paste(STATEMENT, "Problem text")
    expect(_status(pad)).to_contain_text("both samples")
    assert "Print the largest of n numbers." in pad.copied_by("Ask for help: copy a request")
    expect(pad.messages).to_contain_text("contest may forbid")
    parts = {"format": FORMAT, "trusted": RIGHT}
    pad.paste(
        "".join(f"```\n# verdictpad: {name}\n{text}# verdictpad: end\n```\n" for name, text in parts.items()), "Format"
    )
    assert (pad.text("Format"), pad.text("Trusted program")) == (FORMAT, RIGHT)
    assert "Wrong answer" in pad.find_bug(WRONG)


def test_after_a_pass_the_search_can_go_on_until_stop(started):
    pad = started("any")
    pad.paste("n\na[n]\n1 <= n <= 2\n|a| <= 1000", "Format")
    pad.paste(RIGHT_JS, "Trusted program")
    assert "No failure found" in pad.find_bug(RIGHT_JS)
    pad.button("Go on until Stop").click()
    expect(pad.page.locator("#status")).to_contain_text(re.compile(r"Trying input \d{4}"))
    pad.button("Stop").click()
    expect(pad.finding).to_have_attribute("data-result", "pass")
    expect(pad.finding).to_contain_text(re.compile(r"in \d+,\d{3} inputs"))


def test_stop_keeps_the_failure_that_is_being_shrunk(started):
    pad = started("any")
    pad.paste(FORMAT, "Format")
    pad.paste("3\n7 8 9\n")
    pad.paste("if input() == '3':\n    1 / 0\nwhile True:\n    pass", "Your program")
    pad.button("Find my bug").click()
    expect(pad.page.locator("#status")).to_contain_text("shrinking")
    pad.button("Stop").click()
    expect(pad.finding).to_have_attribute("data-result", "bug")
    expect(pad.finding).to_contain_text("ZeroDivisionError")


def test_a_problem_opens_takes_more_samples_and_downloads(started):
    pad = started("any")
    files = {"format.txt": FORMAT, "solver.py": RIGHT, "statement.txt": "Largest\n", "1.in": "1\n5\n", "1.ans": "5\n"}
    pad.choose_files({"largest.zip": zipped({f"largest/{name}": text for name, text in files.items()})})
    expect(pad.box("Trusted program")).to_contain_text("max")
    pad.choose_files({"more.in": b"2\n1 2\n", "more.ans": b"1\n"})
    pad.button("Open more").click()
    pad.paste("2\n", "Expected output")
    pad.button("Save as “more”").click()
    archive = zipfile.ZipFile(io.BytesIO(pad.download("Download problem")))
    held = {Path(name).name: archive.read(name).decode() for name in archive.namelist()}
    assert held == files | {"2.in": "2\n1 2\n", "2.ans": "2\n"}


def test_a_problem_travels_in_a_link_and_survives_a_reload_and_a_second_tab(pad):
    pad.page.goto(pad.url + LINK)
    expect(_status(pad)).to_contain_text("reads the sample")
    boxes = ("Problem text", "Format", "Your program", "Trusted program", "Checker", "Generator", "Input")
    texts = [pad.text(box) for box in boxes]
    assert (all(texts), pad.page.locator("iframe").count()) == (True, 0)
    without_programs = pad.copied_by("Copy link")
    pad.paste("print(0)", "Your program")
    texts[2] = "print(0)"
    pad.page.reload()
    other = Pad(pad.page.context.new_page(), pad.url).open("any", state=None)
    for each in (pad, other):
        expect(each.page.locator("#samples button")).to_have_count(2)
        assert [each.text(box) for box in boxes] == texts
    other.page.goto(without_programs)
    expect(other.box("Trusted program")).not_to_contain_text("sum")
    assert (other.text("Format"), other.text("Your program")) == (texts[1], "print(0)")


def test_a_program_that_fails_a_puzzles_sample_can_be_taken_here(started):
    pad = started("smooth")
    assert pad.run(RIGHT) == "bug"
    pad.ran.get_by_role("button", name="Any problem").click()
    expect(pad.box("Format")).to_be_visible()
    assert (pad.text("Your program"), pad.page.url.endswith("#puzzle=any")) == (RIGHT, True)
