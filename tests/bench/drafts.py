"""python build.py bench drafts PATH…: scores drafting on real statements, which the repository may not hold.

A file has one JSON object a line, with a statement's `name` and its `html` or `plain` text, or both, and any sample
`inputs` that are not in that text. It may be packed with xz.

A folder has a folder for each pair of programs, with statement.html or statement.md, wrong.py and right.py.
"""

import json
import lzma
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from verdictpad.drafting.draft import Draft, Sample, draft
from verdictpad.format.parsing.lines import settings_of
from verdictpad.statement.copies import from_html, from_text

SECONDS_PER_SEARCH = 30


def score(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir():
            _score_programs(path)
        else:
            _score_statements(path)


def _score_statements(path: Path) -> None:
    with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as lines:
        copies = list(map(json.loads, lines))
    for route, read in (("html", from_html), ("plain", from_text)):
        given = ((copy[route], list(map(Sample, copy.get("inputs", ())))) for copy in copies if route in copy)
        outcomes = Counter(_outcome(draft(read(text), samples)) for text, samples in given)
        del outcomes["interactive"]
        for outcome, count in sorted(outcomes.items()):
            print(f"| {path.name} | {route} | {outcome} | {count} of {outcomes.total()} |", flush=True)


def _outcome(drafted: Draft) -> str:
    if drafted.reason:
        return "interactive" if "interactive" in drafted.reason else "no layout"
    checks = settings_of(drafted.format).checks
    if not checks:
        return "nothing to check"
    return "only a checker is asked for" if all(each.startswith("several") for each in checks) else "something to check"


def _score_programs(folder: Path) -> None:
    """Prints each failing input, because only a reader of the statement can say whether it is valid."""
    outcomes: Counter[str] = Counter()
    for pair in sorted(folder.iterdir()):
        outcome, failing = _search(pair.resolve())
        outcomes[outcome] += 1
        print(json.dumps({"name": pair.name, "outcome": outcome, "input": failing[:500]}), flush=True)
    for outcome, count in outcomes.most_common():
        print(f"| {folder.name} | {outcome} | {count} of {outcomes.total()} |")


def _search(pair: Path) -> tuple[str, str]:
    """How `verdictpad stress` ends with the draft as it is, and its failing input."""
    drafted = draft(from_text(next(pair.glob("statement.*")).read_text("utf-8")))
    if drafted.reason:
        return _outcome(drafted), ""
    with tempfile.TemporaryDirectory() as problem:
        Path(problem, "format.txt").write_text(drafted.format, "utf-8")
        for number, sample in enumerate(drafted.samples, 1):
            Path(problem, f"{number}.in").write_text(sample.input, "utf-8")
            Path(problem, f"{number}.ans").write_text(sample.output, "utf-8")
        options = ["--budget", str(SECONDS_PER_SEARCH), "--trusted", f'"{sys.executable}" "{pair / "right.py"}"']
        stress = [sys.executable, "-m", "verdictpad", "stress", problem, *options]
        ended = subprocess.run([*stress, "--", sys.executable, pair / "wrong.py"], capture_output=True, text=True)
    if "Traceback" in ended.stderr and not ended.stdout:
        return "stopped", ""
    if ended.returncode != 1:
        return "stopped" if ended.returncode else "nothing found", ""
    return "unconfirmed" if ended.stderr.startswith("Unconfirmed") else "bug", ended.stdout
