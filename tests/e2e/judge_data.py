"""The judges' own data, which the repository may not hold, in the built page.

Not collected by default. Run it as: VERDICTPAD_JUDGE_DATA=FOLDER python build.py test tests/e2e/judge_data.py,
where FOLDER holds PUZZLE/NAME.in beside PUZZLE/NAME.out.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

INPUTS = sorted(Path(os.environ["VERDICTPAD_JUDGE_DATA"]).glob("*/*.in"))
assert INPUTS


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_the_page_agrees_with_the_judge(started, path):
    answer = path.with_suffix(".out")
    pad = started(path.parent.name)
    pad.page.set_input_files("#input-file", path)
    assert pad.reaches("done").download().splitlines() == answer.read_bytes().splitlines()
    pad.page.set_input_files("#output-file", answer)
    expect(pad.comparison).to_have_attribute("data-result", "match")
