"""python build.py bench [start] [large] [feel] [finder]: prints the tables of docs/performance.md."""

import os
import platform
import sys

from playwright.sync_api import sync_playwright

from tests.bench import feel, finder, large, start
from tests.support.driver import launch

PARTS = {"start": start.measure, "large": large.measure, "feel": feel.measure, "finder": finder.measure}

chosen = sys.argv[1:] or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    sys.exit(f"no such part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
with sync_playwright() as playwright:
    browser = launch(playwright, "chromium")
    print(f"Chromium {browser.version}, Python {platform.python_version()}, {os.cpu_count()} cores")
    for name in chosen:
        print(f"\n{name}:\n\n| what | Verdictpad | baseline | ratio |\n|---|---|---|---|")
        for row in PARTS[name](browser):
            print(f"| {' | '.join(row)} |", flush=True)
