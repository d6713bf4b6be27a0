"""Programs in the shapes that public reports showed, each with the findings that it may get, in the built page.

Not collected by default. Run it as: VERDICTPAD_WILD_CASES=FOLDER python build.py test tests/e2e/wild_programs.py,
where FOLDER holds programs/PUZZLE-NAME.EXT and programs.json: [{"file": …, "results": […], "says": …}, …].
"""

import json
import os
from pathlib import Path

FOLDER = Path(os.environ["VERDICTPAD_WILD_CASES"])
CASES = json.loads((FOLDER / "programs.json").read_text("utf-8"))
assert CASES


def test_each_program_gets_an_allowed_finding(pad):
    pad.open()
    unexpected = {}
    for case in CASES:
        pad.open(case["file"].split("-")[0], state=None)
        report = pad.find_bug((FOLDER / "programs" / case["file"]).read_text("utf-8"))
        if pad.finding.get_attribute("data-result") not in case["results"] or case.get("says", "") not in report:
            unexpected[case["file"]] = report
    assert unexpected == {}
