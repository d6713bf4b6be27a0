"""The page's state has no DOM, so its tests, in page/, run under Node."""

import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("page").glob("*.test.js")), ids=lambda path: path.name)
def test_under_node(path):
    done = subprocess.run(["node", "--test-reporter=tap", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "\n# pass 0" not in done.stdout
