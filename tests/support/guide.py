"""The recipes of docs/adding-a-puzzle.md, as they stand there."""

import re

from sitebuild.tools import ROOT

NEW_PUZZLE, NEW_PROBLEM = "Guided Years", "Guided Rise"


def follow_the_guide(puzzles):
    """Writes the folders `guided` and `guided-rise`: other names than the guide's, which a fork may have already."""
    guide = (ROOT / "docs/adding-a-puzzle.md").read_text("utf-8")
    names = {"leap": "guided", "Leap Years": NEW_PUZZLE, "longest-rise": "guided-rise", "Longest Rise": NEW_PROBLEM}
    for old, new in names.items():
        guide = guide.replace(old, new)
    files = re.findall(r"`pysrc/verdictpad/puzzles/(\S+)`\n\n```\w+\n(.*?)```", guide, re.DOTALL)
    assert len(files) == 8
    for name, text in files:
        (puzzles / name).parent.mkdir(exist_ok=True)
        (puzzles / name).write_text(text, "utf-8")
