"""Programs in the shapes that public reports showed, each with the findings that it may get, in the built page.

Not collected by default. Run it as: VERDICTPAD_WILD_CASES=FOLDERS python build.py test tests/e2e/wild_programs.py,
where each holds programs/PUZZLE-NAME.EXT and programs.json: [{"file": …, "results": […], "says": …}, …].
"""

import json
import os
from pathlib import Path

import pytest

FOLDERS = map(Path, os.environ["VERDICTPAD_WILD_CASES"].split(os.pathsep))
CASES = [(folder, case) for folder in FOLDERS for case in json.loads((folder / "programs.json").read_text("utf-8"))]
assert CASES


@pytest.mark.parametrize(("folder", "case"), CASES, ids=[case["file"] for _, case in CASES])
def test_each_program_gets_an_allowed_finding(started, folder, case):
    pad = started(case["file"].split("-")[0])
    report = pad.find_bug((folder / "programs" / case["file"]).read_text("utf-8"))
    assert pad.finding.get_attribute("data-result") in case["results"], report
    assert case.get("says", "") in report
