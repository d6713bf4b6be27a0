"""A reason not to blame a program for a failure: the input may be invalid, or its answer may not be the only one."""

from dataclasses import dataclass
from typing import Literal

DoubtReason = Literal[
    "promise", "hunch", "assumption", "generator", "trusted crash", "several answers", "sample end", "accepted"
]


@dataclass(frozen=True)
class FormatChange:
    """A change to the format that settles a doubt for every input."""

    label: str
    format: str
    """The whole new text."""


@dataclass(frozen=True)
class Doubt:
    reason: DoubtReason
    text: str
    change: FormatChange | None = None
