"""What `results` replies with. A first verdict waits for this module, so its classes leave out unused methods."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from verdictpad.checking.comparison import Result
from verdictpad.messages import Message, Place
from verdictpad.solution import WholeSample

if TYPE_CHECKING:
    from verdictpad.proving.figure import Scene


@dataclass(eq=False, repr=False)
class Preview:
    text: str
    is_whole: bool
    is_test_set: bool


@dataclass(eq=False, repr=False)
class Excerpt:
    start: Place
    text: str


@dataclass(eq=False, repr=False)
class Compared:
    result: Result
    summary: str
    detail: str
    first: int | None
    has_several: bool
    """Whether more than one verdict is wrong or missing."""


@dataclass(eq=False, repr=False)
class Solved:
    count: int
    last_line: int
    messages: list[Message]
    whole_sample: WholeSample | None
    comparison: Compared | None


@dataclass(eq=False, repr=False)
class VerdictRow:
    number: int
    place: Place
    label: str
    verdict: str
    given: str | None
    """What the output has here; None if there is no output."""
    differs: bool


@dataclass(eq=False, repr=False)
class Explanation:
    row: VerdictRow
    text: str
    scene: "Scene"


@dataclass(eq=False, repr=False)
class SmallInput:
    text: str
    caveat: str
