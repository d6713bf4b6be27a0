"""A program with what "Find my bug" must say of it."""

import re
from typing import NamedTuple


class Example(NamedTuple):
    puzzle: str
    program: str
    result: str
    says: str = ""
    """A regular expression."""
    input: str | None = None
    """The smallest failing input, where there is only one."""
    output: str = ""
    """Some of what it prints for that input."""


def check(pad, example):
    """Searches in a page that is already open, and holds the finding to the example."""
    pad.open(example.puzzle, state=None)
    pad.paste("")
    report = pad.find_bug(example.program)
    assert pad.finding.get_attribute("data-result") == example.result, report
    assert re.search(example.says, report, re.DOTALL), report
    if example.input is not None or example.result == "unstarted":
        assert pad.text().split() == (example.input or "").split(), report
    assert example.output in pad.text("Output to check"), report
    return report
