"""python build.py bench [PART…]: prints the tables of docs/performance.md.

python build.py bench drafts PATH…: prints those of docs/drafting.md.
"""

import os
import platform
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import any_problem, classes, drafts, feel, finder, large, running, start
from tests.support.driver import launch

PARTS = {
    "start": start.measure,
    "large": large.measure,
    "feel": feel.measure,
    "running": running.measure,
    "finder": finder.measure,
    "any": any_problem.measure,
    "class": classes.measure,
}

if sys.argv[1:2] == ["drafts"]:
    drafts.score(list(map(Path, sys.argv[2:])))
    sys.exit()
chosen = sys.argv[1:] or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    sys.exit(f"no such part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
with sync_playwright() as playwright:
    browser = launch(playwright, "chromium")
    print(f"Chromium {browser.version}, Python {platform.python_version()}, {os.cpu_count()} cores")
    for name in chosen:
        rows = list(PARTS[name](browser))
        columns = 4 if any(baseline for _, _, baseline, _ in rows) else 2
        print(f"\n{name}:\n")
        for cells in [("what", "Verdictpad", "baseline", "ratio"), ["---"] * 4, *rows]:
            print(f"| {' | '.join(cells[:columns])} |", flush=True)
