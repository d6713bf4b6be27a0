"""Whole problems, each with a right program and wrong ones, on the “Any problem” tab of the built page.

Not collected by default. Run it as: VERDICTPAD_PROBLEMS=FOLDER python build.py test tests/e2e/problem_folders.py,
where FOLDER holds problems' folders. Each also has right.*, wrong-*.*, and validate.py, which reads an input and
exits with 0 if it is valid.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

PROGRAMS = sorted(
    path for pattern in ("*/right.*", "*/wrong-*") for path in Path(os.environ["VERDICTPAD_PROBLEMS"]).glob(pattern)
)
assert PROGRAMS


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_wrong_program_fails_on_a_valid_input_and_a_right_one_passes(started, program):
    pad = started("any")
    pad.page.set_input_files("#folder-files", program.parent)
    expect(pad.page.locator("#format-status")).to_have_attribute("data-result", "pass")
    report = pad.find_bug(program.read_text("utf-8"))
    print(report)
    assert pad.finding.get_attribute("data-result") == ("pass" if program.stem == "right" else "bug")
    if program.stem != "right":
        validate = [sys.executable, program.with_name("validate.py")]
        subprocess.run(validate, input=pad.download("Download input"), check=True)
