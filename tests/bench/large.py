"""Full-size Risk in the page and on the command line, beside native C++."""

import filecmp
import subprocess
import sys
import time
from dataclasses import replace
from functools import cache
from pathlib import Path

from sitebuild.tools import ROOT, cached
from tests.bench.measuring import ready_pad, row, seconds_to_open
from verdictpad import puzzles
from verdictpad.generating.kinds import kind_named

RUNS = 3
NATIVE = Path(__file__).with_name("risk.cpp")
FORMS = {"crlf": b"\r\n", "one-line": b" "}


@cache
def workshop():
    """A folder with the inputs, the native program, and its output."""

    def make(folder):
        risk = puzzles.named("risk")
        kind = kind_named(risk, "full-size")
        (folder / "tenth.in").write_bytes(b"".join(replace(kind, draws=10).chunks(risk, 0)))
        (folder / "full.in").write_bytes(text := b"".join(kind.chunks(risk, 0)))
        for form, line_end in FORMS.items():
            (folder / f"{form}.in").write_bytes(text.replace(b"\n", line_end))
        subprocess.run(["c++", "-O2", "-std=c++17", NATIVE, "-o", folder / "native"], check=True)
        _seconds_to_run([folder / "native"], folder / "full.in", folder / "full.ans")

    return cached("bench", [NATIVE, ROOT / "pysrc/verdictpad/puzzles/risk/generators.py"], make)


def _seconds_to_run(command, input_path, output_path):
    with input_path.open("rb") as stdin, output_path.open("wb") as stdout:
        started = time.perf_counter()
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
        return time.perf_counter() - started


def _round(browser, folder):
    """One of everything, so that a slow spell of the machine falls on both sides."""
    figures = {}
    for name, command in {
        "native": [folder / "native"],
        "cli": [sys.executable, "-m", "verdictpad", "solve", "risk"],
    }.items():
        figures[name] = _seconds_to_run(command, folder / "full.in", folder / "scratch.out")
        assert filecmp.cmp(folder / "scratch.out", folder / "full.ans", shallow=False)
    for form in ("full", "tenth", *FORMS):
        with ready_pad(browser) as pad:
            figures[form] = seconds_to_open(pad, folder / f"{form}.in")
            if form != "tenth":
                figures["check"] = seconds_to_open(pad, folder / "full.ans", "#output-file")
                assert pad.comparison.get_attribute("data-result") == "match"
            figures[f"{form} heap"] = pad.page.workers[0].evaluate("heapSize()") / 1e6
    return figures


def measure(browser):
    folder = workshop()
    rounds = [_round(browser, folder) for _ in range(RUNS)]
    runs = {name: [figures[name] for figures in rounds] for name in rounds[0]}
    megabytes = (folder / "full.in").stat().st_size // 10**6
    yield row(f"full-size Risk ({megabytes} MB) in the page, beside C++", runs["full"], runs["native"])
    yield row("the same on the command line", runs["cli"], runs["native"])
    yield row("in the page with CRLF, beside LF", runs["crlf"], runs["full"])
    yield row("in the page on one line, beside LF", runs["one-line"], runs["full"])
    yield row("in the page, beside a tenth of the input", runs["full"], runs["tenth"])
    yield row("checking its 10 million lines of output", runs["check"])
    heap = max(value for figures in rounds for name, value in figures.items() if name.endswith("heap"))
    yield row("the worker's heap after solving and checking, at most", heap, unit="MB", digits=0)
