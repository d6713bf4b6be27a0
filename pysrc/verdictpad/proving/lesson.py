"""What a puzzle's `lesson.py` provides, as `LESSON`. Only the site's build reads it.

In every text, a blank line starts a paragraph and `backticks` mark code.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class WorkedExample:
    task: str
    steps: Sequence[str]
    input: str
    """The picture is that of this input's first query."""


@dataclass(frozen=True, kw_only=True)
class Mistake:
    title: str
    text: str
    input: str
    """A small input that exposes it."""
    edits: Mapping[str, str]
    """What to replace in solver.py, and with what, to make the mistake. The build runs the result on `input`."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    hints: Sequence[str]
    example: WorkedExample
    why: str
    cost: str
    mistakes: Sequence[Mistake]
