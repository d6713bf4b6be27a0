"""Real contest packages in the built page: each is opened as it is, and its submissions are checked.

Not collected by default. Run it as: VERDICTPAD_PACKAGES=FOLDER python build.py test tests/e2e/contest_packages.py -s,
where FOLDER holds the packages' folders. It prints each table.
"""

import csv
import io
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

PACKAGES = sorted(path.parent for path in Path(os.environ["VERDICTPAD_PACKAGES"]).glob("*/problem.yaml"))
assert PACKAGES
HOUR_MS = 3_600_000


@pytest.mark.parametrize("package", PACKAGES, ids=lambda path: path.name)
def test_no_accepted_submission_is_blamed(pad, package):
    pad.open("any").page.set_input_files("#folder-files", package)
    expect(pad.messages).to_contain_text("Taken from the package")
    pad.button("Check all").click()
    pad.reaches("running")
    expect(pad.body).not_to_have_attribute("data-state", "running", timeout=HOUR_MS)
    rows = list(csv.DictReader(io.StringIO(pad.download("Download table").decode("utf-8-sig"))))
    for row in rows:
        print(package.name, row["name"], row["result"], row["finding"], repr(row["input"][:60]), sep=" | ")
    assert all(row["result"] for row in rows)
    accepted = [row for row in rows if row["expected verdict"] == "accepted"]
    assert [row["name"] for row in accepted if row["result"] in ("bug", "unstarted")] == []
