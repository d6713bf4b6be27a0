"""Errors, warnings and notes, and where in an input they point."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, order=True)
class Place:
    """A stretch of one line. Lines and columns count characters from 1."""

    line: int
    column: int
    length: int = 0

    def after(self, text: str) -> "Place":
        """Where one stands after reading `text` from here."""
        last_break = text.rfind("\n")
        if last_break < 0:
            return Place(self.line, self.column + len(text))
        return Place(self.line + text.count("\n"), len(text) - last_break)

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}"


@dataclass(frozen=True)
class Message:
    level: Literal["error", "warning", "note"]
    text: str
    place: Place | None = None
    hint: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


@dataclass(frozen=True)
class Fix:
    """An edit that would cure an error: `text` in place of the stretch at `place`. `label` offers it, on a button."""

    label: str
    place: Place
    text: str


class InputError(ValueError):
    """What the user gave cannot be used; the message says why, and where."""

    def __init__(self, text: str, place: Place | None = None, hint: str = "") -> None:
        super().__init__(text)
        self.text = text
        self.place = place
        self.hint = hint
        self.notes: list[Message] = []
        """What was skipped before the error, which may well be its cause."""
        self.valid_for: list[str] = []
        """The other puzzles that would accept this input."""
        self.fixes: list[Fix] = []

    @property
    def message(self) -> Message:
        return Message("error", self.text, self.place, self.hint)

    def __str__(self) -> str:
        return str(self.message)
