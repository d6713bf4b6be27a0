"""A contest package in the page."""

import re

from playwright.sync_api import expect

from tests.support.packages import ALSO_RIGHT, KATTIS, write_package


def test_a_package_opens_as_a_problem_that_its_own_programs_judge(pad, tmp_path):
    pad.open("any").page.set_input_files("#input-file", write_package(tmp_path / "parts.zip", KATTIS))
    expect(pad.page.locator("#messages")).to_contain_text("accepted/a.py as the trusted program")
    expect(pad.page.locator("#messages")).to_contain_text("C.java")
    expect(pad.box("Problem text")).to_contain_text("Two Parts")
    assert pad.run(ALSO_RIGHT) == "pass"
    expect(pad.page.locator("#test-rows tr")).to_have_text([re.compile("sample/1"), re.compile("secret/large/1")])
    pad.button("Check all").click()
    wrong, right = (pad.page.locator(f"#class tr[data-result={result}]") for result in ("bug", "pass"))
    expect(wrong).to_contain_text(re.compile("seven.py.*wrong answer"))
    expect(right).to_contain_text(re.compile("b.py3.*accepted"))
    pad.reaches("done")
    wrong.click()
    expect(pad.finding).to_contain_text("The checker says: the parts are amiss")


def test_an_interactive_package_is_refused_and_changes_nothing(started, tmp_path):
    pad = started("any")
    pad.paste("Mine", "Problem text")
    folder = write_package(tmp_path / "parts", KATTIS | {"problem.yaml": "type: interactive"})
    pad.page.set_input_files("#folder-files", folder)
    expect(pad.page.locator("#messages")).to_contain_text("its problem is interactive")
    expect(pad.box("Problem text")).to_have_text("Mine")
