"""What a runner reports, as a code with its arguments, and the words for each code.

The cause of a crash, and a fault that did not stop the program, are phrases that a finding builds a sentence around.
Everything else is one or more whole sentences.
"""

from dataclasses import dataclass
from typing import NewType

from verdictpad.stress.facts import clang, common, scripts

WORDS = common.WORDS | clang.WORDS | scripts.WORDS
"""By code; `{0}` is the first argument, and `{at}` names the line, if that is known."""

Code = NewType("Code", str)
"""A key of WORDS. The page's types list them all, so a mistyped code fails the type check."""


@dataclass(frozen=True)
class Fact:
    code: Code
    arguments: tuple[str, ...] = ()
    line: int | None = None
    """The line of the program that it is about."""

    def __str__(self) -> str:
        try:
            return WORDS[self.code].format(*self.arguments, at=f" at line {self.line}" if self.line else "")
        except LookupError:  # A program shares its worker with the runner, so it can report what it likes.
            return "an unknown fault"


def fact(code: str, *arguments: object, line: int | None = None) -> Fact:
    return Fact(Code(code), tuple(map(str, arguments)), line)
